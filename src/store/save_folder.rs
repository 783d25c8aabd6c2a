//! The folder of saves.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use image::RgbImage;

use super::atomic::{self, slug};
use super::save::{self, Save};

const EXTENSION: &str = "save";

/// Each campaign has its own of these, so that trying out a level costs no save of another.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    LevelStart,
    Leaving,
    Quick,
    Named(String),
}

impl Slot {
    pub fn name(&self) -> &str {
        match self {
            Self::LevelStart => "Start of level",
            Self::Leaving => "Where you left",
            Self::Quick => "Quicksave",
            Self::Named(name) => name,
        }
    }
}

pub struct SaveFolder(pub PathBuf);

impl SaveFolder {
    /// The newest first.
    pub fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<PathBuf> =
            entries.filter(|file| file.extension() == Some(EXTENSION.as_ref())).collect();
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|about| about.modified()).ok()));
        files
    }

    /// The newest file of a slot, sound or not.
    pub fn find(&self, slot: &Slot, target: Option<&str>) -> Option<PathBuf> {
        let stem = stem(slot, target);
        let is_of_it =
            |file: &PathBuf| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&stem));
        self.files().into_iter().find(is_of_it)
    }

    /// Replaces the slot's save. One that cannot be read may be a newer game's, so it is left, and this goes beside it.
    pub fn put(&self, slot: &Slot, save: &Save, thumbnail: Option<&RgbImage>) -> Result<PathBuf> {
        let stem = stem(slot, save.notes.target.as_deref());
        let mut files = (1..).map(|copy: u32| self.0.join(format!("{stem}-{copy}.{EXTENSION}")));
        let file = files.find(|file| is_free(file)).unwrap_or_default();
        atomic::write_with_folders(&file, &save.to_bytes(slot.name(), thumbnail)?)?;
        Ok(file)
    }
}

fn is_free(file: &Path) -> bool {
    !file.exists() || save::is_sound(file)
}

fn stem(slot: &Slot, target: Option<&str>) -> String {
    let identity = format!("{}\n{}", slot.name().to_lowercase(), target.unwrap_or_default());
    let kind = if matches!(slot, Slot::Named(_)) { "named-" } else { "" };
    format!("{kind}{}-{:08x}", slug(slot.name()), save::seal(identity.as_bytes()) as u32)
}
