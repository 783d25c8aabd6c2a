//! The user's files, which the page keeps.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen::prelude::*;

use crate::platform::storage::{Place, Storage};

#[wasm_bindgen(typescript_custom_section)]
const USER_FILES: &str = "export interface UserFiles {
    list(folder: string): string[];
    has(path: string): boolean;
    read(path: string): Uint8Array | undefined;
    write(path: string, bytes: Uint8Array): void;
    remove(path: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "UserFiles")]
    pub type UserFiles;

    #[wasm_bindgen(method, js_name = list)]
    fn paths_in(this: &UserFiles, folder: &str) -> Vec<String>;

    #[wasm_bindgen(method, js_name = has)]
    fn holds(this: &UserFiles, path: &str) -> bool;

    #[wasm_bindgen(method, js_name = read)]
    fn bytes_of(this: &UserFiles, path: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, js_name = write)]
    fn put(this: &UserFiles, path: &str, bytes: &[u8]);

    #[wasm_bindgen(method, js_name = remove)]
    fn erase(this: &UserFiles, path: &str);
}

impl Storage for UserFiles {
    fn path(&self, place: Place) -> PathBuf {
        place.name().into()
    }

    fn list(&self, folder: Place) -> Vec<PathBuf> {
        self.paths_in(folder.name()).into_iter().map(PathBuf::from).collect()
    }

    fn has(&self, file: &Path) -> bool {
        self.holds(&file.to_string_lossy())
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.bytes_of(&file.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?)))
    }

    /// What the browser will not keep, the page holds for as long as it is open, and says so.
    fn write(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        self.put(&file.to_string_lossy(), bytes);
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.erase(&file.to_string_lossy());
        Ok(())
    }
}
