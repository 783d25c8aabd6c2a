//! What the forge was asked to make, and where it goes.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;

/// Remakes Broodcall's pictures, samples and music.
#[derive(Parser)]
pub struct Output {
    /// Make only files whose path contains one of these, such as `sounds/` or `creatures/drone`
    only: Vec<String>,
    /// The folder that receives `sprites` and `sounds`
    #[arg(long, default_value = env!("CARGO_MANIFEST_DIR"))]
    into: PathBuf,
    /// Draw only these poses of a model, in a plain grid, for a quick look. It needs `--into`
    #[arg(long, value_delimiter = ',', requires = "into")]
    pub poses: Vec<String>,
    /// With `--poses`, draw only these directions, where 0 is the front
    #[arg(long, value_delimiter = ',', requires = "poses")]
    pub sides: Vec<usize>,
}

impl Output {
    pub fn wants(&self, path: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|part| path.contains(part))
    }

    /// Writes `path` (such as `sprites/palette.png`), calling `make` only if it was asked for.
    pub fn write_if_wanted(&self, path: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
        if !self.wants(path) {
            return Ok(());
        }
        let bytes = make().with_context(|| format!("making {path}"))?;
        self.write(path, &bytes)
    }

    pub fn write(&self, path: &str, bytes: &[u8]) -> Result<()> {
        let file = self.into.join(path);
        // An unchanged file keeps its date, so the game that embeds it is not rebuilt.
        if fs::read(&file).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        if let Some(folder) = file.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::write(&file, bytes).with_context(|| format!("writing {}", file.display()))?;
        println!("{path}");
        Ok(())
    }
}
