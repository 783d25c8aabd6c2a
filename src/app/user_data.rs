//! The player's own files: settings, records and saves.

use std::rc::Rc;

use super::settings::Settings;
use crate::content::Faults;
use crate::platform::{Place, Storage};
use crate::store::{Records, SaveFolder, TomlFile};

pub struct UserData {
    pub storage: Rc<dyn Storage>,
    pub settings: TomlFile<Settings>,
    pub records: TomlFile<Records>,
    pub saves: SaveFolder,
}

impl UserData {
    /// Takes what is sound in the files, and adds the faults of the rest to `faults`.
    pub fn open(storage: Rc<dyn Storage>, faults: &mut Faults) -> Self {
        let settings: TomlFile<Settings> = TomlFile::open(storage.clone(), Place::Settings, faults);
        if let Some(source) = settings.source(&mut Faults::default()) {
            faults.0.extend(settings.keys.findings(&source));
        }
        let records = TomlFile::open(storage.clone(), Place::Records, faults);
        Self { settings, records, saves: SaveFolder::new(storage.clone()), storage }
    }
}
