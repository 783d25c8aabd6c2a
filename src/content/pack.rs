//! Where files come from: a pack's folder first, then the game's own.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::finding::{Code, Faults, Finding};
use super::name::Name;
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
}

/// A listing of every file, by its lower-case path. Only what is listed is ever read, which is
/// what keeps a pack inside its folder.
#[derive(Clone, Debug)]
pub struct Pack(BTreeMap<String, Origin>);

impl Pack {
    pub fn built_in() -> Self {
        let mut pack = Self(BTreeMap::new());
        for (top, dir) in &BUILT_IN {
            pack.list_built_in(top, dir);
        }
        pack
    }

    /// The built-in game with the files under `folder` laid over it.
    pub fn in_folder(folder: &Path) -> Self {
        let mut pack = Self::built_in();
        pack.list_disk("", folder, 0);
        pack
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
        self.0.insert(path.to_lowercase(), Origin::Disk(file.to_owned()));
        self
    }

    fn list_built_in(&mut self, top: &str, dir: &Dir<'static>) {
        for file in dir.files() {
            let path = format!("{top}/{}", file.path().display());
            self.0.insert(path.replace('\\', "/"), Origin::BuiltIn(file.contents()));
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
                    self.0.insert(format!("{prefix}{name}"), Origin::Disk(entry.path()));
                }
                Ok(kind) if kind.is_dir() && depth < DEEPEST_FOLDER => {
                    self.list_disk(&format!("{prefix}{name}/"), &entry.path(), depth + 1);
                }
                _ => {}
            }
        }
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    pub fn is_built_in(&self, path: &str) -> bool {
        matches!(self.0.get(path), Some(Origin::BuiltIn(_)))
    }

    /// What messages call the file at `path`.
    pub fn label(&self, path: &str) -> String {
        match self.0.get(path) {
            Some(Origin::Disk(file)) => file.display().to_string(),
            _ => path.to_owned(),
        }
    }

    pub fn bytes(&self, path: &str) -> Result<Cow<'static, [u8]>, Faults> {
        let limit_mb = if path.ends_with(".toml") { TEXT_LIMIT_MB } else { MEDIA_LIMIT_MB };
        match self.0.get(path) {
            Some(Origin::BuiltIn(bytes)) => Ok(Cow::Borrowed(bytes)),
            Some(Origin::Disk(file)) => Ok(source::read(file, limit_mb)?.into()),
            None => Err(Finding::about(path, Code::Unreadable, "the pack has no such file").into()),
        }
    }

    pub fn source(&self, path: &str) -> Result<Source, Faults> {
        Ok(Source::new(self.label(path), &self.bytes(path)?))
    }

    /// The names of the files of one extension under `folder`, at any depth, in order.
    pub fn names(&self, folder: &str, extension: &str) -> Vec<Name> {
        let (prefix, suffix) = (format!("{folder}/"), format!(".{extension}"));
        let mut names: Vec<Name> = (self.0.keys())
            .filter_map(|path| path.strip_prefix(&prefix)?.strip_suffix(&suffix))
            .filter_map(|stem| Name::try_from(stem.to_owned()).ok())
            .collect();
        names.sort();
        names
    }
}
