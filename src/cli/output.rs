//! Writing results and messages.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::render::Frame;

/// A message, on standard error. If that is closed there is nobody to tell.
pub fn tell(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn write_png(frame: &Frame, path: &Path) -> Result<()> {
    (frame.to_image().save_with_format(path, image::ImageFormat::Png))
        .with_context(|| format!("cannot write {}", path.display()))
}
