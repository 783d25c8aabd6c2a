//! Writing results.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::render::Frame;

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn write_png(frame: &Frame, path: &Path) -> Result<()> {
    (frame.to_image().save_with_format(path, image::ImageFormat::Png))
        .with_context(|| format!("cannot write {}", path.display()))
}
