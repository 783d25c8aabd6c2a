//! Finding a pack's own files, in a folder or a zip.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::{self, ZippedFile};
use super::built_in::FOLDERS;
use super::finding::{Code, Finding};
use super::layout::CAMPAIGN_FILE;
use super::whereabouts::Whereabouts;

const DEEPEST_FOLDER: usize = 4;
/// What file managers leave behind, besides names that begin with a dot.
const LITTER: [&str; 3] = ["__macosx", "thumbs.db", "desktop.ini"];

/// Paths are in lower case, from the top of the pack.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// Those under the game's three folders, and those at the top.
    pub files: BTreeMap<String, Whereabouts>,
    /// The folders at the top that are not looked into, and what messages call each.
    pub other_folders: BTreeMap<String, String>,
    /// A warning for each file that is left out.
    pub left_out: Vec<Finding>,
}

impl Listing {
    pub fn of_folder(folder: &Path) -> Self {
        let mut listing = Self::default();
        listing.add_folder("", folder);
        listing
    }

    pub fn of_zip(zip: &Path) -> Result<Self, Finding> {
        let mut files = archive::list(zip)?;
        files.sort_by(|a, b| a.name.cmp(&b.name));
        let top = top_of(&files)
            .map_err(|why| Finding::about(&zip.display().to_string(), Code::Unreadable, why))?;
        let mut listing = Self::default();
        for file in files {
            let name = file.name.to_lowercase();
            if let Some(path) = name.strip_prefix(&top) {
                listing.add_zipped(path, file);
            }
        }
        Ok(listing)
    }

    fn add_folder(&mut self, prefix: &str, folder: &Path) {
        for entry in entries_of(folder) {
            let path = format!("{prefix}{}", entry.file_name().to_string_lossy().to_lowercase());
            let label = entry.path().display().to_string();
            let is_looked_for = !prefix.is_empty() || FOLDERS.contains(&path.as_str());
            // A symbolic link is neither file nor folder here, so it is never followed.
            match entry.file_type() {
                Ok(kind) if kind.is_file() => self.add_file(path, Whereabouts::Disk(entry.path()), &label),
                Ok(kind) if kind.is_dir() && !is_looked_for => drop(self.other_folders.insert(path, label)),
                Ok(kind) if kind.is_dir() && depth_of(&path) >= DEEPEST_FOLDER => {
                    self.leave_out(&label, &too_deep())
                }
                Ok(kind) if kind.is_dir() => self.add_folder(&format!("{path}/"), &entry.path()),
                _ if is_looked_for => self.leave_out(&label, A_LINK),
                _ => {}
            }
        }
    }

    fn add_zipped(&mut self, path: &str, file: ZippedFile) {
        let label = file.label();
        let other_folder = path.split_once('/').map(|(top, _)| top).filter(|top| !FOLDERS.contains(top));
        if path.split('/').any(|name| matches!(name, ".." | "")) {
            self.leave_out(&label, "its name leads out of the pack");
            return;
        }
        if path.split('/').any(is_litter) {
            return;
        }
        if let Some(folder) = other_folder {
            self.other_folders.entry(folder.to_owned()).or_insert(label);
        } else if file.is_a_link() {
            self.leave_out(&label, A_LINK);
        } else if depth_of(path) > DEEPEST_FOLDER {
            self.leave_out(&label, &too_deep());
        } else {
            self.add_file(path.to_owned(), Whereabouts::Zipped(Arc::new(file)), &label);
        }
    }

    fn add_file(&mut self, path: String, whereabouts: Whereabouts, label: &str) {
        if let Some(twin) = self.files.insert(path, whereabouts).and_then(|twin| twin.label()) {
            self.leave_out(&twin, &format!("names ignore case, and `{label}` is read in its place"));
        }
    }

    fn leave_out(&mut self, label: &str, why: &str) {
        self.left_out.push(Finding::about(label, Code::Unused, format!("this is never read: {why}")));
    }
}

const A_LINK: &str = "links are not followed; put the file itself here";

fn too_deep() -> String {
    format!("a file may be at most {DEEPEST_FOLDER} folders deep")
}

fn depth_of(path: &str) -> usize {
    path.matches('/').count()
}

pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || LITTER.iter().any(|litter| name.eq_ignore_ascii_case(litter))
}

/// In the same order on every system.
fn entries_of(folder: &Path) -> Vec<DirEntry> {
    let mut entries: Vec<DirEntry> = fs::read_dir(folder).into_iter().flatten().flatten().collect();
    entries.retain(|entry| !is_litter(&entry.file_name().to_string_lossy()));
    entries.sort_by_key(DirEntry::file_name);
    entries
}

/// Unzipping often leaves a pack as the only thing in a second folder.
pub fn only_folder_in(folder: &Path) -> Option<PathBuf> {
    match entries_of(folder).as_slice() {
        [only] if only.file_type().is_ok_and(|kind| kind.is_dir()) => Some(only.path()),
        _ => None,
    }
}

/// What the names of the pack's files begin with: nothing, or the folder that it was zipped in.
fn top_of(files: &[ZippedFile]) -> Result<String, String> {
    let top_for = |file: &ZippedFile| file.name.to_lowercase().strip_suffix(CAMPAIGN_FILE).map(str::to_owned);
    let is_a_folder = |top: &String| top.is_empty() || top.ends_with('/');
    let mut tops: Vec<String> = files.iter().filter_map(top_for).filter(is_a_folder).collect();
    tops.sort_by_key(|top| depth_of(top));
    tops.dedup();
    let inner_zip = files.iter().find(|file| file.name.to_lowercase().ends_with(".zip"));
    match tops.as_slice() {
        [] if let Some(inner) = inner_zip => {
            Err(format!("this zip holds another, `{}`; unzip it once", inner.name))
        }
        [] => Err(format!("this zip is not a pack: it has no `{CAMPAIGN_FILE}`; `broodcall pack` makes one")),
        [first, second, ..] if depth_of(first) == depth_of(second) => {
            Err(format!("this zip holds two packs, `{first}` and `{second}`; zip each on its own"))
        }
        [top, ..] => Ok(top.clone()),
    }
}
