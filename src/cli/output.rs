//! Writing a picture.

use std::path::Path;

use anyhow::{Context, Result};

use crate::render::Frame;

pub fn write_png(frame: &Frame, path: &Path) -> Result<()> {
    (frame.to_image().save_with_format(path, image::ImageFormat::Png))
        .with_context(|| format!("cannot write {}", path.display()))
}
