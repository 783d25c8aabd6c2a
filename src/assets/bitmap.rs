//! Any picture, reduced to the palette.

use image::{Rgba, RgbaImage};

use super::palette::Palette;
use super::png_file;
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
        Ok(Self::reduce(&png_file::decode(pack, path)?, palette))
    }

    pub fn reduce(image: &RgbaImage, palette: &Palette) -> Self {
        let ink = |&Rgba([r, g, b, alpha]): &Rgba<u8>| {
            if alpha < 128 { Ink::CLEAR } else { palette.ink([r, g, b]) }
        };
        Self {
            width: image.width() as usize,
            height: image.height() as usize,
            inks: image.pixels().map(ink).collect(),
        }
    }

    pub fn from_fn(width: usize, height: usize, ink: impl Fn(usize, usize) -> Ink) -> Self {
        let inks = (0..width * height).map(|index| ink(index % width, index / width)).collect();
        Self { width, height, inks }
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
