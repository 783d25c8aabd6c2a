//! Reading a PNG from a pack.

use std::io::Cursor;

use image::{ImageError, ImageFormat, ImageReader, Limits, Rgba, RgbaImage};

use crate::content::{Code, Faults, Finding, Pack};

const LONGEST_SIDE: u32 = 8192;

pub fn decode(pack: &Pack, path: &str) -> Result<RgbaImage, Faults> {
    let mut limits = Limits::default();
    // Enough for the largest, at 16 bits a channel.
    limits.max_alloc = Some(u64::from(LONGEST_SIDE).pow(2) * 9);
    limits.max_image_width = Some(LONGEST_SIDE);
    limits.max_image_height = Some(LONGEST_SIDE);
    let bytes = pack.bytes(path)?;
    if let Ok(other) = image::guess_format(&bytes)
        && other != ImageFormat::Png
    {
        let message = format!(
            "this is not a readable PNG: whatever its name, it is `{}`; save it as a PNG",
            other.to_mime_type()
        );
        return Err(Finding::about(&pack.label(path), Code::Unreadable, message).into());
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    reader.limits(limits);
    let image = reader.decode().map_err(|error| explain(&error, &pack.label(path)))?;
    Ok(image.into_rgba8())
}

/// A picture of one byte a pixel, and the colour of each byte.
pub struct Indexed {
    pub width: usize,
    pub pixels: Vec<u8>,
    pub colours: Vec<Rgba<u8>>,
}

/// The forge's sheets are large, and are read several times faster if they stay as indices.
pub fn decode_forged(bytes: &[u8]) -> Option<Indexed> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let info = reader.info();
    let alphas = info.trns.iter().flat_map(|alphas| alphas.iter().copied()).chain(std::iter::repeat(u8::MAX));
    let (rgbs, _) = info.palette.as_ref()?.as_chunks();
    let colours = rgbs.iter().zip(alphas).map(|(&[r, g, b], alpha)| Rgba([r, g, b, alpha])).collect();
    let width = info.width as usize;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok()?;
    Some(Indexed { width, pixels, colours })
}

fn explain(error: &ImageError, file: &str) -> Finding {
    if let ImageError::Limits(_) = error {
        let message = format!("this picture is over the limit of {LONGEST_SIDE}x{LONGEST_SIDE}");
        Finding::about(file, Code::OverLimit, message)
    } else {
        Finding::about(file, Code::Unreadable, format!("this is not a readable PNG: {error}"))
    }
}
