//! Where files come from: a pack's folder first, then the game's own.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::campaign::Campaign;
use super::finding::{Code, Faults, Finding};
use super::name::Name;
use super::rules::Rules;
use super::source::{self, Source, TEXT_LIMIT_MB};

static BUILT_IN: [(&str, Dir); 3] = [
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/levels")),
    ("sprites", include_dir!("$CARGO_MANIFEST_DIR/sprites")),
    ("sounds", include_dir!("$CARGO_MANIFEST_DIR/sounds")),
];
const MEDIA_LIMIT_MB: u64 = 96;
const DEEPEST_FOLDER: u32 = 4;

/// The kinds of picture and sound that a level or rule can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Media {
    Texture,
    #[strum(to_string = "creature sheet")]
    Creature,
    #[strum(to_string = "thing sheet")]
    Thing,
    #[strum(to_string = "effect sheet")]
    Effect,
    #[strum(to_string = "weapon sheet")]
    Weapon,
    Sound,
    Music,
}

impl Media {
    pub fn folder(self) -> &'static str {
        match self {
            Self::Texture => "sprites/textures",
            Self::Creature => "sprites/creatures",
            Self::Thing => "sprites/things",
            Self::Effect => "sprites/effects",
            Self::Weapon => "sprites/weapons",
            Self::Sound => "sounds",
            Self::Music => "sounds/music",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Sound => "wav",
            Self::Music => "mod",
            _ => "png",
        }
    }

    pub fn path(self, name: &Name) -> String {
        format!("{}/{name}.{}", self.folder(), self.extension())
    }
}

#[derive(Clone, Debug)]
enum Origin {
    BuiltIn(&'static [u8]),
    Disk(PathBuf),
    /// Kept in a save.
    Held(String),
    /// A save's pack had it, and no longer does.
    Lost,
}

/// What a save needs of its pack: the rules as they were, and where the art is.
#[derive(Serialize, Deserialize)]
pub struct PackSnapshot {
    rules: BTreeMap<String, String>,
    folder: Option<String>,
    own_media: Vec<String>,
}

/// A listing of every file, by its lower-case path. Only what is listed is ever read, which is
/// what keeps a pack inside its folder.
#[derive(Clone, Debug)]
pub struct Pack {
    files: BTreeMap<String, Origin>,
    pub folder: Option<PathBuf>,
}

impl Pack {
    pub fn built_in() -> Self {
        let mut pack = Self { files: BTreeMap::new(), folder: None };
        for (top, dir) in &BUILT_IN {
            pack.list_built_in(top, dir);
        }
        pack
    }

    /// The built-in game with the files under `folder` laid over it.
    pub fn in_folder(folder: &Path) -> Self {
        let mut pack = Self::built_in();
        pack.list_disk("", folder, 0);
        pack.folder = std::path::absolute(folder).ok();
        pack
    }

    /// As [`in_folder`](Self::in_folder), for a folder that must have a campaign of its own.
    pub fn open(folder: &Path) -> Result<Self, Faults> {
        let pack = Self::in_folder(folder);
        if pack.is_built_in(Campaign::FILE) {
            let message = format!(
                "this folder is not a pack: it has no `{}`; `broodcall new` starts one",
                Campaign::FILE
            );
            return Err(Finding::about(&folder.display().to_string(), Code::Unreadable, message).into());
        }
        Ok(pack)
    }

    pub fn snapshot(&self, rules: &Rules) -> PackSnapshot {
        let own = self.files.iter().filter(|(_, origin)| !matches!(origin, Origin::BuiltIn(_)));
        PackSnapshot {
            rules: rules.texts.clone(),
            folder: self.folder.as_ref().map(|folder| folder.display().to_string()),
            own_media: own
                .map(|(path, _)| path.clone())
                .filter(|path| !path.starts_with("levels/"))
                .collect(),
        }
    }

    /// The pack of a save. It has exactly the saved rules, since the world refers to them by their order.
    pub fn from_snapshot(snapshot: PackSnapshot) -> Self {
        let mut pack =
            snapshot.folder.map_or_else(Self::built_in, |folder| Self::in_folder(Path::new(&folder)));
        pack.files.retain(|path, _| !path.starts_with("levels/rules/"));
        pack.files.extend(snapshot.rules.into_iter().map(|(path, text)| (path, Origin::Held(text))));
        for path in snapshot.own_media {
            pack.files.entry(path).or_insert(Origin::Lost);
        }
        pack
    }

    /// Every path in the pack, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn files_on_disk(&self) -> impl Iterator<Item = &Path> {
        self.files.values().filter_map(|origin| match origin {
            Origin::Disk(file) => Some(file.as_path()),
            _ => None,
        })
    }

    /// The pack that a file belongs to: the nearest above it with a `levels/campaign.toml`.
    pub fn holding(file: &Path) -> Self {
        let file = std::path::absolute(file).unwrap_or_default();
        let is_levels = |folder: &&Path| folder.ends_with("levels") && folder.join("campaign.toml").is_file();
        match file.ancestors().find(is_levels).and_then(Path::parent) {
            Some(root) => Self::in_folder(root),
            None => Self::built_in(),
        }
    }

    /// Lays one file over the pack, as if it were at `path`.
    pub fn with(mut self, path: &str, file: &Path) -> Self {
        self.files.insert(path.to_lowercase(), Origin::Disk(file.to_owned()));
        self
    }

    fn list_built_in(&mut self, top: &str, dir: &Dir<'static>) {
        for file in dir.files() {
            let path = format!("{top}/{}", file.path().display());
            self.files.insert(path.replace('\\', "/"), Origin::BuiltIn(file.contents()));
        }
        for inner in dir.dirs() {
            self.list_built_in(top, inner);
        }
    }

    fn list_disk(&mut self, prefix: &str, folder: &Path, depth: u32) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let belongs = depth > 0 || BUILT_IN.iter().any(|(top, _)| *top == name);
            // A symbolic link is neither file nor folder here, so it is never followed.
            match entry.file_type() {
                _ if !belongs || name.starts_with('.') => {}
                Ok(kind) if kind.is_file() => {
                    self.files.insert(format!("{prefix}{name}"), Origin::Disk(entry.path()));
                }
                Ok(kind) if kind.is_dir() && depth < DEEPEST_FOLDER => {
                    self.list_disk(&format!("{prefix}{name}/"), &entry.path(), depth + 1);
                }
                _ => {}
            }
        }
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    pub fn is_built_in(&self, path: &str) -> bool {
        matches!(self.files.get(path), Some(Origin::BuiltIn(_)))
    }

    /// What messages call the file at `path`.
    pub fn label(&self, path: &str) -> String {
        match self.files.get(path) {
            Some(Origin::Disk(file)) => file.display().to_string(),
            _ => path.to_owned(),
        }
    }

    pub fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, Faults> {
        let limit_mb = if path.ends_with(".toml") { TEXT_LIMIT_MB } else { MEDIA_LIMIT_MB };
        match self.files.get(path) {
            Some(Origin::BuiltIn(bytes)) => Ok(Cow::Borrowed(bytes)),
            Some(Origin::Disk(file)) => Ok(source::read(file, limit_mb)?.into()),
            Some(Origin::Held(text)) => Ok(text.as_bytes().into()),
            Some(Origin::Lost) => {
                let folder = self.folder.clone().unwrap_or_default();
                let message =
                    format!("the save needs this file, and it is no longer in {}", folder.display());
                Err(Finding::about(path, Code::Unreadable, message).into())
            }
            None => Err(Finding::about(path, Code::Unreadable, "the pack has no such file").into()),
        }
    }

    pub fn source(&self, path: &str) -> Result<Source, Faults> {
        Ok(Source::new(self.label(path), &self.bytes(path)?))
    }

    /// The names of the files of one extension under `folder`, at any depth, in order.
    pub fn names(&self, folder: &str, extension: &str) -> Vec<Name> {
        let (prefix, suffix) = (format!("{folder}/"), format!(".{extension}"));
        let mut names: Vec<Name> = (self.files.keys())
            .filter_map(|path| path.strip_prefix(&prefix)?.strip_suffix(&suffix))
            .filter_map(|stem| Name::try_from(stem.to_owned()).ok())
            .collect();
        names.sort();
        names
    }
}
