//! Writing a file so that, whatever goes wrong, it is either as it was or complete.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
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

pub fn write_with_folders(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    write(path, bytes)
}

/// `name` as it can stand in the name of a file.
pub fn slug(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase();
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{:.40}", words.join("-"))
}
