//! The user's files in the folders that the system has for them.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

use crate::platform::storage::{Place, Storage};

pub struct Disk {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Disk {
    /// A user with no home keeps them under the working folder.
    pub fn of_the_user() -> Self {
        let bases = etcetera::choose_base_strategy().map(|base| [base.config_dir(), base.data_dir()]);
        let [config, data] = bases.unwrap_or_default().map(|base| base.join("broodcall"));
        Self { config, data }
    }
}

impl Storage for Disk {
    fn path(&self, place: Place) -> PathBuf {
        match place {
            Place::Settings | Place::Profiles => self.config.join(place.name()),
            Place::Records | Place::Saves | Place::Packs => self.data.join(place.name()),
        }
    }

    fn list(&self, folder: Place) -> Vec<PathBuf> {
        let entries = self.path(folder).read_dir().into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|about| about.modified()).ok()));
        files
    }

    fn make_folder(&self, folder: Place) {
        let _ = fs::create_dir_all(self.path(folder));
    }

    fn has(&self, file: &Path) -> bool {
        file.exists()
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(file)?))
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        let folder = file.parent().unwrap_or(file);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        write_whole(file, bytes)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(file)
    }
}

/// Writes a file so that, whatever goes wrong, it is either as it was or complete.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let replace = || -> Result<()> {
        // The new file is renamed over the old, which must not happen to a link or a device.
        let path = path.canonicalize().unwrap_or(path.to_owned());
        ensure!(path.is_file() || !path.exists(), "it is not an ordinary file");
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        Ok(file.commit()?)
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}
