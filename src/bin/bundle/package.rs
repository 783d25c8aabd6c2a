//! The art and sound as Cargo's package holds them, in `squeezed`. `build.rs` unpacks them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::archive::{Files, pack};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Each bundle's file and what it should hold. There are three, so that a change to one leaves the others alone.
pub fn bundles() -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut sprites = files_under("sprites")?;
    // Only the forge reads the models.
    sprites.retain(|(path, _)| !path.starts_with("sprites/models/"));
    let (creatures, others) =
        sprites.into_iter().partition(|(path, _)| path.starts_with("sprites/creatures/"));
    let mut bundles = Vec::new();
    for (name, files) in [("creatures", creatures), ("sprites", others), ("sounds", files_under("sounds")?)] {
        bundles.push((Path::new(ROOT).join(format!("squeezed/{name}.bin")), pack(files)?));
    }
    Ok(bundles)
}

/// In the order of their paths, and with no hidden ones.
pub fn files_under(folder: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in Path::new(ROOT).join(folder).read_dir()? {
        let entry = entry?;
        let path = format!("{folder}/{}", entry.file_name().display());
        if path.contains("/.") {
            continue;
        }
        if entry.path().is_dir() {
            files.extend(files_under(&path)?);
        } else {
            files.push((path, fs::read(entry.path())?));
        }
    }
    files.sort();
    Ok(files)
}
