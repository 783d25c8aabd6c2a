//! Where a zip's bytes are. A browser has no disk, so the page hands over each zip that is dropped on it.

#[cfg(target_family = "wasm")]
pub use dropped::{add_dropped_zip, open};

#[cfg(not(target_family = "wasm"))]
pub fn open(zip: &std::path::Path) -> std::io::Result<std::fs::File> {
    std::fs::File::open(zip)
}

#[cfg(target_family = "wasm")]
mod dropped {
    use std::cell::RefCell;
    use std::collections::BTreeMap;
    use std::io::{self, Cursor};
    use std::path::{Path, PathBuf};
    use std::sync::Arc;

    thread_local! {
        static ZIPS: RefCell<BTreeMap<PathBuf, Arc<[u8]>>> = RefCell::default();
    }

    pub fn add_dropped_zip(path: PathBuf, bytes: Arc<[u8]>) {
        ZIPS.with_borrow_mut(|zips| zips.insert(path, bytes));
    }

    pub fn open(zip: &Path) -> io::Result<Cursor<Arc<[u8]>>> {
        let bytes = ZIPS.with_borrow(|zips| zips.get(zip).cloned());
        bytes.map(Cursor::new).ok_or_else(|| io::Error::other("drop it on the page again"))
    }
}
