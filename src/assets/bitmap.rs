//! Any PNG, reduced to the palette.

use std::io::Cursor;

use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::palette::Palette;
use super::ramp::Ink;
use crate::content::{Code, Faults, Finding, Pack};

const LONGEST_SIDE: u32 = 4096;

#[derive(Clone, Default)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub inks: Vec<Ink>,
}

pub fn decode(pack: &Pack, path: &str) -> Result<RgbaImage, Faults> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    let mut reader = ImageReader::with_format(Cursor::new(pack.bytes(path)?), ImageFormat::Png);
    reader.limits(limits);
    let image = reader.decode().map_err(|error| match error {
        ImageError::Limits(_) => {
            let message = format!("this picture is over the limit of {LONGEST_SIDE}x{LONGEST_SIDE}");
            Finding::about(&pack.label(path), Code::OverLimit, message)
        }
        error => Finding::about(
            &pack.label(path),
            Code::Unreadable,
            format!("this is not a readable PNG: {error}"),
        ),
    })?;
    Ok(image.into_rgba8())
}

impl Bitmap {
    pub fn load(pack: &Pack, palette: &Palette, path: &str) -> Result<Self, Faults> {
        Ok(Self::reduce(&decode(pack, path)?, palette))
    }

    pub fn reduce(image: &RgbaImage, palette: &Palette) -> Self {
        let ink = |&image::Rgba([r, g, b, alpha]): &image::Rgba<u8>| {
            if alpha < 128 { Ink::CLEAR } else { palette.ink([r, g, b]) }
        };
        Self {
            width: image.width() as usize,
            height: image.height() as usize,
            inks: image.pixels().map(ink).collect(),
        }
    }

    pub fn from_fn(width: usize, height: usize, ink: impl Fn(usize, usize) -> Ink) -> Self {
        Self {
            width,
            height,
            inks: (0..width * height).map(|index| ink(index % width, index / width)).collect(),
        }
    }

    pub fn at(&self, x: usize, y: usize) -> Ink {
        self.inks[y * self.width + x]
    }

    pub fn row(&self, y: usize) -> &[Ink] {
        &self.inks[y * self.width..][..self.width]
    }

    pub fn crop(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |x, y| self.at(left + x, top + y))
    }
}
