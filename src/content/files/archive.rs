//! Reading a zip. Nothing is ever unpacked to the disk, so no name in it can lead anywhere else.

use std::io::{self, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use zip::CompressionMethod;
use zip::read::{OwnedZipFileEntry, ZipReadOptions};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use super::finding::{Code, Finding};
use super::limits::{MEGABYTE, MOST_FILES_IN_A_ZIP, ZIP_LIMIT_MB, over_the_limit, read_within};
use super::zip_source::open;

#[derive(Debug)]
pub struct ZippedFile {
    zip: Arc<Path>,
    /// With `/` between its folders.
    pub name: String,
    entry: OwnedZipFileEntry,
}

pub fn is_a_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

/// All that is in a zip but its folders. Only its table of contents is read.
pub fn list(zip: &Path) -> Result<Vec<ZippedFile>, Finding> {
    let about = |code: Code, message: String| Finding::about(&zip.display().to_string(), code, message);
    let unreadable = |error: ZipError| {
        let why = match error {
            ZipError::InvalidArchive(_) => "it is damaged, cut short, or another kind of file".to_owned(),
            error => error.to_string(),
        };
        about(Code::Unreadable, format!("this is not a readable zip: {why}"))
    };
    let file =
        open(zip).map_err(|error| about(Code::Unreadable, format!("cannot read this file: {error}")))?;
    let mut contents = ZipIterable::try_new(BufReader::new(file), Default::default()).map_err(unreadable)?;
    if contents.len() > MOST_FILES_IN_A_ZIP {
        return Err(about(
            Code::OverLimit,
            format!("this zip is over the limit of {MOST_FILES_IN_A_ZIP} files"),
        ));
    }
    let shared: Arc<Path> = zip.into();
    let mut files = Vec::new();
    let mut unpacked: u64 = 0;
    for entry in contents.files().map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.name().map_err(unreadable)?.replace('\\', "/");
        // Entries may share their bytes, or take longer to read than their size would say.
        let size = entry.size().max(entry.compressed_size());
        unpacked = unpacked.saturating_add(size).saturating_add(name.len() as u64);
        if unpacked > ZIP_LIMIT_MB * MEGABYTE {
            return Err(about(
                Code::OverLimit,
                format!("unpacked, this zip is over the limit of {ZIP_LIMIT_MB} MB"),
            ));
        }
        if !name.ends_with('/') {
            files.push(ZippedFile { zip: shared.clone(), name, entry: entry.into() });
        }
    }
    Ok(files)
}

impl ZippedFile {
    pub fn label(&self) -> String {
        format!("{}/{}", self.zip.display(), self.name)
    }

    pub fn is_a_link(&self) -> bool {
        self.entry.is_symlink()
    }

    /// No more is read than the table of contents has owned up to.
    pub fn bytes(&self, limit_mb: u64) -> Result<Vec<u8>, Finding> {
        let label = self.label();
        let size = self.entry.size();
        if size > limit_mb * MEGABYTE {
            return Err(over_the_limit(&label, limit_mb));
        }
        let unreadable = |why: &str| Finding::about(&label, Code::Unreadable, why);
        if self.entry.encrypted() {
            return Err(unreadable("this file has a password; zip the pack again without one"));
        }
        if !matches!(self.entry.compression(), CompressionMethod::Stored | CompressionMethod::Deflated) {
            return Err(unreadable("this file is not zipped the usual way; zip the pack again with Deflate"));
        }
        let mut zip =
            open(&self.zip).map_err(|error| unreadable(&format!("cannot read the zip: {error}")))?;
        let file = self.entry.as_ref().with_reader(&mut zip, ZipReadOptions::new());
        let file = file.map(|file| file.take(size + 1)).map_err(io::Error::from);
        let bytes = read_within(Path::new(&label), file, limit_mb)?;
        if bytes.len() as u64 != size {
            return Err(unreadable("the zip is damaged: this file is not the size that it says"));
        }
        Ok(bytes)
    }
}
