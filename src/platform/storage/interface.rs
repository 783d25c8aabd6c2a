//! What the game asks of whatever keeps the user's files.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;

/// A file or folder of the user's.
#[derive(Clone, Copy)]
pub enum Place {
    Settings,
    Profiles,
    Records,
    Saves,
    Packs,
}

impl Place {
    pub fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings.toml",
            Self::Profiles => "difficulty",
            Self::Records => "records.toml",
            Self::Saves => "saves",
            Self::Packs => "packs",
        }
    }
}

pub trait Storage {
    fn path(&self, place: Place) -> PathBuf;

    /// What is in a folder, the most recently written first.
    fn list(&self, folder: Place) -> Vec<PathBuf>;

    /// Where a user can see folders, it makes this one if it can.
    fn make_folder(&self, _: Place) {}

    fn has(&self, file: &Path) -> bool;

    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>>;

    /// Whatever goes wrong, the file is either as it was or complete.
    fn write(&self, file: &Path, bytes: &[u8]) -> Result<()>;

    fn remove(&self, file: &Path) -> io::Result<()>;
}
