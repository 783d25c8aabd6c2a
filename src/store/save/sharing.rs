//! A game as a host sends it to its guests: a save that names no file, and is never written to one.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::contents::Save;
use crate::content::{MEGABYTE, Pack, PackSnapshot};

const UNPACKED_LIMIT_MB: u64 = 32;

impl Save {
    pub fn to_shared(&self) -> Result<Vec<u8>> {
        let mut body = self.second_line();
        body.pack = PackSnapshot::of_rules(&self.world.stage.rules);
        body.notes.target = None;
        body.notes.bots.clear();
        for source in [&mut body.level, &mut body.difficulty] {
            source.file = Path::new(&source.file).file_name().unwrap_or_default().display().to_string();
        }
        let text = serde_json::to_vec(&body)?;
        check_size(&text)?;
        let mut zipped = GzEncoder::new(Vec::new(), Compression::default());
        zipped.write_all(&text)?;
        Ok(zipped.finish()?)
    }

    /// It is checked as a save is. Its pictures and sounds are those of the guest's `own` pack, whatever it says.
    pub fn from_shared(bytes: &[u8], own: &Pack) -> Result<Self> {
        let mut text = Vec::new();
        GzDecoder::new(bytes).take(UNPACKED_LIMIT_MB * MEGABYTE + 1).read_to_end(&mut text)?;
        check_size(&text)?;
        let mut save =
            Self::restore(serde_json::from_slice(&text)?, |rules| own.clone().with_rules_of(rules))?;
        save.notes.target = None;
        Ok(save)
    }
}

fn check_size(text: &[u8]) -> Result<()> {
    let is_within = text.len() as u64 <= UNPACKED_LIMIT_MB * MEGABYTE;
    ensure!(is_within, "this level is over the limit of {UNPACKED_LIMIT_MB} MB for co-op");
    Ok(())
}
