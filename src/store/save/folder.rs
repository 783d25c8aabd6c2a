//! The folder of saves.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use image::RgbImage;

use super::contents::Save;
use super::file::{self, Label};
use crate::platform::{Place, Storage};
use crate::store::slug::slug;

const EXTENSION: &str = "save";
const OF_A_PARTY: &str = "Co-op: ";

/// Each campaign has its own of these, so that trying out a level costs no save of another.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    LevelStart,
    Leaving,
    Quick,
    Named(String),
}

impl Slot {
    /// So that an evening with friends replaces no save of playing alone.
    pub fn for_a_party(&self) -> Self {
        match self {
            Self::Named(_) => self.clone(),
            _ => Self::Named(format!("{OF_A_PARTY}{}", self.name().to_lowercase())),
        }
    }

    pub fn is_a_partys(name: &str) -> bool {
        name.starts_with(OF_A_PARTY)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::LevelStart => "Start of level",
            Self::Leaving => "Where you left",
            Self::Quick => "Quicksave",
            Self::Named(name) => name,
        }
    }
}

pub struct SaveFolder {
    storage: Rc<dyn Storage>,
}

impl SaveFolder {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage }
    }

    /// The newest first.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = self.storage.list(Place::Saves);
        files.retain(|file| file.extension() == Some(EXTENSION.as_ref()));
        files
    }

    pub fn has(&self, file: &Path) -> bool {
        self.storage.has(file)
    }

    pub fn label(&self, file: &Path) -> Result<Label> {
        Label::read(&*self.storage, file)
    }

    pub fn load(&self, file: &Path) -> Result<Save> {
        Save::read(&*self.storage, file)
    }

    pub fn erase(&self, file: &Path) -> Result<()> {
        self.storage.remove(file).with_context(|| format!("cannot erase {}", file.display()))
    }

    /// The newest file of a slot, sound or not.
    pub fn find(&self, slot: &Slot, target: Option<&str>) -> Option<PathBuf> {
        let stem = stem(slot, target);
        let is_of_it =
            |file: &PathBuf| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&stem));
        self.files().into_iter().find(is_of_it)
    }

    /// Whether it is in any of a campaign's slots. Its world is not loaded.
    pub fn is_of(&self, file: &Path, target: Option<&str>) -> bool {
        self.label(file).is_ok_and(|label| file.to_string_lossy().contains(&mark(&label.name, target)))
    }

    /// Replaces the slot's save. One that cannot be read may be a newer game's, so it is left, and this goes beside it.
    pub fn put(&self, slot: &Slot, save: &Save, thumbnail: Option<&RgbImage>) -> Result<PathBuf> {
        let stem = stem(slot, save.notes.target.as_deref());
        let folder = self.storage.path(Place::Saves);
        let mut files = (1..).map(|copy: u32| folder.join(format!("{stem}-{copy}.{EXTENSION}")));
        let file = files.find(|file| !self.has(file) || self.load(file).is_ok()).unwrap_or_default();
        self.storage.write(&file, &save.to_bytes(slot.name(), thumbnail)?)?;
        Ok(file)
    }
}

fn stem(slot: &Slot, target: Option<&str>) -> String {
    let kind = if matches!(slot, Slot::Named(_)) { "named-" } else { "" };
    format!("{kind}{}-{}", slug(slot.name()), mark(slot.name(), target))
}

fn mark(slot_name: &str, target: Option<&str>) -> String {
    let identity = format!("{}\n{}", slot_name.to_lowercase(), target.unwrap_or_default());
    format!("{:08x}", file::checksum(identity.as_bytes()) as u32)
}
