//! Storage that touches no disk, for tests.

use std::cell::RefCell;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::interface::{Place, Storage};

/// Its files, the newest first.
#[derive(Default)]
pub struct Memory(RefCell<Vec<(PathBuf, Vec<u8>)>>);

impl Memory {
    pub fn bytes(&self, file: &Path) -> Option<Vec<u8>> {
        self.0.borrow().iter().find(|(path, _)| path == file).map(|(_, bytes)| bytes.clone())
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
        let files = self.0.borrow();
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
        self.remove(file)?;
        self.0.borrow_mut().insert(0, (file.to_owned(), bytes.to_vec()));
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.0.borrow_mut().retain(|(path, _)| path != file);
        Ok(())
    }
}
