//! Storage that touches no disk, for tests.

use std::cell::{Cell, RefCell};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::interface::{Place, Storage};

#[derive(Default)]
pub struct Memory {
    /// The newest first.
    files: RefCell<Vec<(PathBuf, Vec<u8>)>>,
    /// These are on the disk, since that is where packs are read from.
    pub packs: RefCell<Vec<PathBuf>>,
    /// While it is, every write fails.
    pub is_full: Cell<bool>,
}

impl Memory {
    pub fn bytes(&self, file: &Path) -> Option<Vec<u8>> {
        self.files.borrow().iter().find(|(path, _)| path == file).map(|(_, bytes)| bytes.clone())
    }

    pub fn text(&self, file: Place) -> String {
        String::from_utf8(self.bytes(&self.path(file)).unwrap_or_default()).unwrap()
    }
}

impl Storage for Memory {
    fn path(&self, place: Place) -> PathBuf {
        place.name().into()
    }

    fn list(&self, folder: Place) -> Vec<PathBuf> {
        if let Place::Packs = folder {
            return self.packs.borrow().clone();
        }
        let files = self.files.borrow();
        files
            .iter()
            .map(|(path, _)| path.clone())
            .filter(|path| path.parent() == Some(&self.path(folder)))
            .collect()
    }

    fn has(&self, file: &Path) -> bool {
        self.bytes(file).is_some()
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.bytes(file).ok_or(io::ErrorKind::NotFound)?)))
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        ensure!(!self.is_full.get(), "there is no room");
        self.remove(file)?;
        self.files.borrow_mut().insert(0, (file.to_owned(), bytes.to_vec()));
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.files.borrow_mut().retain(|(path, _)| path != file);
        Ok(())
    }
}
