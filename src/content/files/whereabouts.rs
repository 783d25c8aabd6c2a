//! Where the bytes of one file of a pack are.

use std::path::PathBuf;
use std::sync::Arc;

use super::archive::ZippedFile;

#[derive(Clone, Debug)]
pub enum Whereabouts {
    BuiltIn(&'static [u8]),
    Disk(PathBuf),
    Zipped(Arc<ZippedFile>),
    /// Kept in a save.
    Saved(String),
    /// A save's pack had it, and no longer does.
    Lost,
}

impl Whereabouts {
    /// What messages call it, if that is not its path in the pack.
    pub fn label(&self) -> Option<String> {
        match self {
            Self::Disk(file) => Some(file.display().to_string()),
            Self::Zipped(file) => Some(file.label()),
            Self::BuiltIn(_) | Self::Saved(_) | Self::Lost => None,
        }
    }
}

/// A file that is read a little at a time, as often as it is wanted.
#[derive(Clone)]
pub enum Stream {
    Disk(PathBuf),
    Memory(Arc<[u8]>),
}
