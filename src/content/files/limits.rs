//! How much of a file is read, so that no pack can exhaust memory.

use std::io::{self, Read};
use std::path::Path;

use super::finding::{Code, Finding};

pub const MEGABYTE: u64 = 1 << 20;
pub const TEXT_LIMIT_MB: u64 = 4;
#[cfg(target_family = "wasm")]
pub const TEXT_LIMIT_BYTES: u64 = TEXT_LIMIT_MB * MEGABYTE;
const MEDIA_LIMIT_MB: u64 = 96;
const BULK_LIMIT_MB: u64 = 64;
/// For all that is in one, unpacked.
pub const ZIP_LIMIT_MB: u64 = 512;
pub const MOST_FILES_IN_A_ZIP: usize = 20_000;

pub fn limit_mb_of(path: &str) -> u64 {
    if path.ends_with(".toml") { TEXT_LIMIT_MB } else { MEDIA_LIMIT_MB }
}

pub fn over_the_limit(file: &str, limit_mb: u64) -> Finding {
    Finding::about(file, Code::OverLimit, format!("this file is over the limit of {limit_mb} MB"))
}

/// The bytes of a file, refusing one of more than `limit_mb` without reading the rest.
pub fn read_within(path: &Path, opened: io::Result<impl Read>, limit_mb: u64) -> Result<Vec<u8>, Finding> {
    let label = path.display().to_string();
    let mut bytes = Vec::new();
    opened.and_then(|file| file.take(limit_mb * MEGABYTE + 1).read_to_end(&mut bytes)).map_err(|error| {
        Finding::about(&label, Code::Unreadable, format!("cannot read this file: {error}"))
    })?;
    if bytes.len() as u64 > limit_mb * MEGABYTE {
        return Err(over_the_limit(&label, limit_mb));
    }
    Ok(bytes)
}

/// Refuses a set of texts, the last of them from `file`, that together are too much to keep in memory.
pub fn within_bulk_limit(lengths: impl Iterator<Item = usize>, file: &str) -> Result<(), Finding> {
    if lengths.sum::<usize>() as u64 > BULK_LIMIT_MB * MEGABYTE {
        let message = format!("with this file, the pack's text is over the limit of {BULK_LIMIT_MB} MB");
        return Err(Finding::about(file, Code::OverLimit, message));
    }
    Ok(())
}
