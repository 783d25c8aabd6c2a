//! Where files come from: a pack's folder first, then the game's own.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::built_in;
use super::faults::Faults;
use super::finding::{Code, Finding};
use super::layout::CAMPAIGN_FILE;
use super::limits::{MEDIA_LIMIT_MB, TEXT_LIMIT_MB, read_within};
use super::source::Source;
use crate::content::basics::Name;

const DEEPEST_FOLDER: u32 = 4;

/// Where a file's bytes are.
#[derive(Clone, Debug)]
enum Whereabouts {
    BuiltIn(&'static [u8]),
    Disk(PathBuf),
    /// Kept in a save.
    Saved(String),
    /// A save's pack had it, and no longer does.
    Lost,
}

/// A listing of every file, by its lower-case path. Only what is listed is ever read, which is
/// what keeps a pack inside its folder.
#[derive(Clone, Debug)]
pub struct Pack {
    files: BTreeMap<String, Whereabouts>,
    pub folder: Option<PathBuf>,
}

impl Pack {
    pub fn built_in() -> Self {
        let files = built_in::all().into_iter().map(|(path, bytes)| (path, Whereabouts::BuiltIn(bytes)));
        Self { files: files.collect(), folder: None }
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
        if pack.is_built_in(CAMPAIGN_FILE) {
            let message =
                format!("this folder is not a pack: it has no `{CAMPAIGN_FILE}`; `broodcall new` starts one");
            return Err(Finding::about(&folder.display().to_string(), Code::Unreadable, message).into());
        }
        Ok(pack)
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
        self.files.insert(path.to_lowercase(), Whereabouts::Disk(file.to_owned()));
        self
    }

    /// Takes out every file whose path begins with `prefix`.
    pub(in crate::content) fn remove_under(&mut self, prefix: &str) {
        self.files.retain(|path, _| !path.starts_with(prefix));
    }

    pub(in crate::content) fn add_saved(&mut self, path: String, text: String) {
        self.files.insert(path, Whereabouts::Saved(text));
    }

    /// Lists a file that a save needs, so that if it has gone, reading it says so.
    pub(in crate::content) fn require(&mut self, path: String) {
        self.files.entry(path).or_insert(Whereabouts::Lost);
    }

    fn list_disk(&mut self, prefix: &str, folder: &Path, depth: u32) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let belongs = depth > 0 || built_in::FOLDERS.contains(&name.as_str());
            if !belongs || name.starts_with('.') {
                continue;
            }
            // A symbolic link is neither file nor folder here, so it is never followed.
            match entry.file_type() {
                Ok(kind) if kind.is_file() => {
                    self.files.insert(format!("{prefix}{name}"), Whereabouts::Disk(entry.path()));
                }
                Ok(kind) if kind.is_dir() && depth < DEEPEST_FOLDER => {
                    self.list_disk(&format!("{prefix}{name}/"), &entry.path(), depth + 1);
                }
                _ => {}
            }
        }
    }

    /// Every path in the pack, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn files_on_disk(&self) -> impl Iterator<Item = &Path> {
        self.files.values().filter_map(|whereabouts| match whereabouts {
            Whereabouts::Disk(file) => Some(file.as_path()),
            _ => None,
        })
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    pub fn is_built_in(&self, path: &str) -> bool {
        matches!(self.files.get(path), Some(Whereabouts::BuiltIn(_)))
    }

    /// What messages call the file at `path`.
    pub fn label(&self, path: &str) -> String {
        match self.files.get(path) {
            Some(Whereabouts::Disk(file)) => file.display().to_string(),
            _ => path.to_owned(),
        }
    }

    pub fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, Faults> {
        let limit_mb = if path.ends_with(".toml") { TEXT_LIMIT_MB } else { MEDIA_LIMIT_MB };
        match self.files.get(path) {
            Some(Whereabouts::BuiltIn(bytes)) => Ok(Cow::Borrowed(bytes)),
            Some(Whereabouts::Disk(file)) => Ok(read_within(file, File::open(file), limit_mb)?.into()),
            Some(Whereabouts::Saved(text)) => Ok(text.as_bytes().into()),
            Some(Whereabouts::Lost) => {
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
        let prefix = format!("{folder}/");
        let suffix = format!(".{extension}");
        let mut names: Vec<Name> = self
            .paths()
            .filter_map(|path| path.strip_prefix(&prefix)?.strip_suffix(&suffix))
            .filter_map(|stem| Name::try_from(stem.to_owned()).ok())
            .collect();
        names.sort();
        names
    }
}
