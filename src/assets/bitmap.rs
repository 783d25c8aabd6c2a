//! Any picture, reduced to the palette.

use image::{Rgba, RgbaImage};

use super::palette::Palette;
use super::png_file::{self, Indexed};
use super::ramp::Ink;
use crate::content::{Faults, Pack};

#[derive(Clone, Default)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub inks: Vec<Ink>,
}

impl Bitmap {
    pub fn load(pack: &Pack, palette: &Palette, path: &str) -> Result<Self, Faults> {
        if pack.is_built_in(path)
            && let Some(Indexed { width, pixels, colours }) = png_file::decode_forged(&pack.bytes(path)?)
        {
            let ink_of: [Ink; 256] = std::array::from_fn(|index| ink_for(colours[index], palette));
            let inks: Vec<Ink> = pixels.into_iter().map(|index| ink_of[usize::from(index)]).collect();
            return Ok(Self { width, height: inks.len() / width, inks });
        }
        Ok(Self::reduce(&png_file::decode(pack, path)?, palette))
    }

    pub fn reduce(image: &RgbaImage, palette: &Palette) -> Self {
        Self {
            width: image.width() as usize,
            height: image.height() as usize,
            inks: image.pixels().map(|&colour| ink_for(colour, palette)).collect(),
        }
    }

    pub fn from_fn(width: usize, height: usize, ink: impl Fn(usize, usize) -> Ink) -> Self {
        let inks = (0..width * height).map(|index| ink(index % width, index / width)).collect();
        Self { width, height, inks }
    }

    pub fn recoloured(&self, change: impl Fn(Ink) -> Ink) -> Self {
        Self { inks: self.inks.iter().copied().map(change).collect(), ..*self }
    }

    pub fn at(&self, x: usize, y: usize) -> Ink {
        self.inks[y * self.width + x]
    }

    pub fn row(&self, y: usize) -> &[Ink] {
        &self.inks[y * self.width..][..self.width]
    }

    pub fn crop(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        let rows: Vec<&[Ink]> = (top..top + height).map(|y| &self.row(y)[left..left + width]).collect();
        Self { width, height, inks: rows.concat() }
    }

    /// The first and last rows that have anything drawn in them.
    pub(super) fn drawn_rows(&self) -> Option<(usize, usize)> {
        let is_drawn = |&y: &usize| self.row(y).iter().any(|&ink| ink != Ink::CLEAR);
        Some(((0..self.height).find(is_drawn)?, (0..self.height).rfind(is_drawn)?))
    }

    /// The first and last columns that have anything drawn in them.
    pub(super) fn drawn_columns(&self) -> Option<(usize, usize)> {
        let is_drawn = |&x: &usize| (0..self.height).any(|y| self.at(x, y) != Ink::CLEAR);
        Some(((0..self.width).find(is_drawn)?, (0..self.width).rfind(is_drawn)?))
    }
}

fn ink_for(Rgba([r, g, b, alpha]): Rgba<u8>, palette: &Palette) -> Ink {
    if alpha < 128 { Ink::CLEAR } else { palette.ink([r, g, b]) }
}
