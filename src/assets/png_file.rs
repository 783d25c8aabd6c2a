//! Reading a PNG from a pack.

use std::io::Cursor;

use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use crate::content::{Code, Faults, Finding, Pack};

const LONGEST_SIDE: u32 = 4096;

pub fn decode(pack: &Pack, path: &str) -> Result<RgbaImage, Faults> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(LONGEST_SIDE);
    limits.max_image_height = Some(LONGEST_SIDE);
    let mut reader = ImageReader::with_format(Cursor::new(pack.bytes(path)?), ImageFormat::Png);
    reader.limits(limits);
    let image = reader.decode().map_err(|error| explain(&error, &pack.label(path)))?;
    Ok(image.into_rgba8())
}

fn explain(error: &ImageError, file: &str) -> Finding {
    if let ImageError::Limits(_) = error {
        let message = format!("this picture is over the limit of {LONGEST_SIDE}x{LONGEST_SIDE}");
        Finding::about(file, Code::OverLimit, message)
    } else {
        Finding::about(file, Code::Unreadable, format!("this is not a readable PNG: {error}"))
    }
}
