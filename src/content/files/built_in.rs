//! The game's own files. A desktop's program holds them, and a browser downloads them beside it.

pub const FOLDERS: [&str; 3] = ["levels", "sprites", "sounds"];

#[cfg(target_family = "wasm")]
pub use downloaded::{add_built_in, all};
#[cfg(not(target_family = "wasm"))]
pub use embedded::all;

#[cfg(not(target_family = "wasm"))]
mod embedded {
    use include_dir::{Dir, include_dir};

    static DIRS: [Dir; 3] = [
        include_dir!("$CARGO_MANIFEST_DIR/levels"),
        include_dir!("$BROODCALL_MEDIA/sprites"),
        include_dir!("$BROODCALL_MEDIA/sounds"),
    ];

    pub fn all() -> Vec<(String, &'static [u8])> {
        let mut files = Vec::new();
        for (top, dir) in super::FOLDERS.iter().zip(&DIRS) {
            list(top, dir, &mut files);
        }
        files
    }

    fn list(top: &str, dir: &Dir<'static>, files: &mut Vec<(String, &'static [u8])>) {
        for file in dir.files() {
            let path = format!("{top}/{}", file.path().display());
            files.push((path.replace('\\', "/"), file.contents()));
        }
        for inner in dir.dirs() {
            list(top, inner, files);
        }
    }
}

#[cfg(target_family = "wasm")]
mod downloaded {
    use std::cell::RefCell;

    thread_local! {
        static FILES: RefCell<Vec<(String, &'static [u8])>> = RefCell::default();
    }

    pub fn add_built_in(path: String, bytes: &'static [u8]) {
        FILES.with_borrow_mut(|files| files.push((path, bytes)));
    }

    pub fn all() -> Vec<(String, &'static [u8])> {
        FILES.with_borrow(Vec::clone)
    }
}
