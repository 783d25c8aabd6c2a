//! Where files come from: a pack's folder or zip first, then the game's own.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::archive::is_a_zip;
use super::built_in;
use super::faults::Faults;
use super::finding::{Code, Finding};
use super::layout::{CAMPAIGN_FILE, Kind, Media};
use super::limits::{MEGABYTE, limit_mb_of, over_the_limit, read_within};
use super::listing::{Listing, only_folder_in};
use super::source::Source;
use super::whereabouts::{Stream, Whereabouts};
use crate::content::basics::Name;

/// A listing of every file, by its lower-case path. Only what is listed is ever read, which is
/// what keeps a pack inside its folder.
#[derive(Clone, Debug)]
pub struct Pack {
    files: BTreeMap<String, Whereabouts>,
    /// All that was found in its folder or zip, whether or not the game reads it.
    own: Arc<Listing>,
    /// That folder or zip.
    pub root: Option<PathBuf>,
}

impl Pack {
    /// It is listed once, when it is first wanted. A browser has its files by then.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Pack> = LazyLock::new(|| {
            let files = built_in::all().into_iter().map(|(path, bytes)| (path, Whereabouts::BuiltIn(bytes)));
            Pack { files: files.collect(), own: Arc::default(), root: None }
        });
        &BUILT_IN
    }

    /// The built-in game with the files under `folder` laid over it.
    pub fn in_folder(folder: &Path) -> Self {
        Self::of(Listing::of_folder(folder), folder)
    }

    /// The same for a folder or a zip. One that cannot be read has no files of its own.
    pub fn at(root: &Path) -> Self {
        if is_a_zip(root) {
            Self::of(Listing::of_zip(root).unwrap_or_default(), root)
        } else {
            Self::in_folder(root)
        }
    }

    /// As [`at`](Self::at), for one that must have a campaign of its own.
    pub fn open(root: &Path) -> Result<Self, Faults> {
        if is_a_zip(root) {
            return Ok(Self::of(Listing::of_zip(root)?, root));
        }
        let folders = [Some(root.to_owned()), only_folder_in(root)].into_iter().flatten();
        let mut packs = folders.map(|folder| Self::in_folder(&folder));
        packs.find(|pack| !pack.is_built_in(CAMPAIGN_FILE)).ok_or_else(|| {
            let message =
                format!("this folder is not a pack: it has no `{CAMPAIGN_FILE}`; `broodcall new` starts one");
            Finding::about(&root.display().to_string(), Code::Unreadable, message).into()
        })
    }

    fn of(own: Listing, root: &Path) -> Self {
        let mut files = Self::built_in().files.clone();
        let in_a_folder = own.files.iter().filter(|(path, _)| path.contains('/'));
        files.extend(in_a_folder.map(|(path, whereabouts)| (path.clone(), whereabouts.clone())));
        // A browser has no working folder.
        let root = std::path::absolute(root).unwrap_or(root.to_owned());
        Self { files, own: Arc::new(own), root: Some(root) }
    }

    /// The pack that a file belongs to: the nearest above it with a `levels/campaign.toml`.
    pub fn holding(file: &Path) -> Self {
        Self::root_above(file, &["levels"])
            .map_or_else(|| Self::built_in().clone(), |root| Self::in_folder(&root))
    }

    /// The folder of the pack that has `file` under one of its `folders`.
    pub fn root_above(file: &Path, folders: &[&str]) -> Option<PathBuf> {
        let file = std::path::absolute(file).ok()?;
        let is_one_of_them = |folder: &&Path| {
            folder
                .file_name()
                .is_some_and(|name| folders.iter().any(|wanted| name.eq_ignore_ascii_case(wanted)))
        };
        let mut roots = file.ancestors().filter(is_one_of_them).filter_map(Path::parent);
        roots.find(|root| Listing::of_folder(root).files.contains_key(CAMPAIGN_FILE)).map(Path::to_owned)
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

    /// Every path in the pack, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// Those that are not built in, with any at its top, such as a README.
    pub fn own_paths(&self) -> impl Iterator<Item = &str> {
        self.own.files.keys().map(String::as_str)
    }

    /// Each of its other folders, by name, and what messages call it.
    pub fn other_folders(&self) -> &BTreeMap<String, String> {
        &self.own.other_folders
    }

    /// A warning for each file that it has no path for.
    pub fn left_out(&self) -> &[Finding] {
        &self.own.left_out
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

    /// Whether a file of its own is in the place of a built-in one.
    pub fn replaces(&self, path: &str) -> bool {
        self.own.files.contains_key(path) && Self::built_in().has(path)
    }

    /// The path of a picture or sound, in whichever of its formats it is. The pack's own comes first.
    pub fn find(&self, media: Media, stem: &str) -> Option<String> {
        let paths =
            media.extensions().iter().map(|extension| format!("{}/{stem}.{extension}", media.folder()));
        paths.filter(|path| self.has(path)).min_by_key(|path| self.is_built_in(path))
    }

    fn whereabouts(&self, path: &str) -> Option<&Whereabouts> {
        self.files.get(path).or(self.own.files.get(path))
    }

    /// What messages call the file at `path`.
    pub fn label(&self, path: &str) -> String {
        self.whereabouts(path).and_then(Whereabouts::label).unwrap_or_else(|| path.to_owned())
    }

    pub fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, Faults> {
        match self.whereabouts(path) {
            Some(Whereabouts::BuiltIn(bytes)) => Ok(Cow::Borrowed(bytes)),
            Some(Whereabouts::Disk(file)) => {
                Ok(read_within(file, File::open(file), limit_mb_of(path))?.into())
            }
            Some(Whereabouts::Zipped(file)) => Ok(file.bytes(limit_mb_of(path))?.into()),
            Some(Whereabouts::Saved(text)) => Ok(text.as_bytes().into()),
            Some(Whereabouts::Lost) => {
                let root = self.root.clone().unwrap_or_default();
                let message = format!(
                    "the save needs this file, and it is no longer in {}; put that back",
                    root.display()
                );
                Err(Finding::about(path, Code::Unreadable, message).into())
            }
            None => Err(Finding::about(path, Code::Unreadable, "the pack has no such file").into()),
        }
    }

    /// One that is on the disk stays there.
    pub fn stream(&self, path: &str) -> Result<Stream, Faults> {
        let Some(Whereabouts::Disk(file)) = self.whereabouts(path) else {
            return Ok(Stream::Memory(self.bytes(path)?.into()));
        };
        let limit_mb = limit_mb_of(path);
        if file.metadata().is_ok_and(|about| about.len() > limit_mb * MEGABYTE) {
            return Err(over_the_limit(&self.label(path), limit_mb).into());
        }
        Ok(Stream::Disk(file.clone()))
    }

    pub fn source(&self, path: &str) -> Result<Source, Faults> {
        Ok(Source::new(self.label(path), &self.bytes(path)?))
    }

    /// The names of the files with any of `extensions` under `folder`, at any depth, in order.
    pub fn names_under(&self, folder: &str, extensions: &[&str]) -> Vec<Name> {
        let prefix = format!("{folder}/");
        let from_there = self.files.range(prefix.clone()..).map_while(|(path, _)| path.strip_prefix(&prefix));
        let mut names: Vec<Name> = from_there
            .filter_map(|file| file.rsplit_once('.').filter(|(_, extension)| extensions.contains(extension)))
            .filter_map(|(stem, _)| Name::of_a_file(stem))
            .collect();
        names.sort();
        names.dedup();
        names
    }

    pub fn names(&self, kind: impl Into<Kind>) -> Vec<Name> {
        let kind = kind.into();
        let mut names = self.names_under(kind.folder(), kind.extensions());
        if kind == Media::Sound.into() {
            names.retain(|name| !name.as_str().starts_with("music/"));
        }
        names
    }
}
