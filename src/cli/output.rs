//! Writing a command's result to a file, so that none is left half made.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result};
use image::{DynamicImage, ImageFormat};

use crate::platform::write_whole;
use crate::render::Frame;

pub fn write_png(frame: &Frame, path: &Path) -> Result<()> {
    write(path, &png_of(frame.to_image().into())?)
}

pub fn png_of(image: DynamicImage) -> Result<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}

/// A pipe or a device, such as `/dev/stdout`, is written to as it is.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()));
    }
    write_whole(path, bytes)
}
