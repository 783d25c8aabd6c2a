//! A picture in palette entries, and its PNG form.

use std::ops::{Index, IndexMut};

use anyhow::Result;

use crate::palette;
use crate::ramp::Ink;

#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    inks: Vec<Ink>,
}

impl Picture {
    pub fn from_fn(width: usize, height: usize, mut ink_at: impl FnMut(usize, usize) -> Ink) -> Self {
        let inks = (0..width * height).map(|i| ink_at(i % width, i / width)).collect();
        Self { width, height, inks }
    }

    /// One pixel for each entry of the palette.
    pub fn of_palette() -> Self {
        Self::from_fn(16, 16, |x, y| Ink((y * 16 + x) as u8))
    }

    /// Frames of one size, in rows of at most `columns`.
    pub fn sheet(frames: &[Self], columns: usize) -> Self {
        let Self { width, height, .. } = frames[0];
        let columns = columns.min(frames.len());
        Self::from_fn(width * columns, height * frames.len().div_ceil(columns), |x, y| {
            match frames.get(y / height * columns + x / width) {
                Some(frame) => frame[(x % width, y % height)],
                None => Ink::CLEAR,
            }
        })
    }

    /// As the game would draw it from twice as far.
    pub fn halved(&self) -> Self {
        let four_at = |x: usize, y: usize| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| self[(x * 2 + dx, y * 2 + dy)])
        };
        Self::from_fn(self.width / 2, self.height / 2, |x, y| Ink::for_four(four_at(x, y)))
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette::colours().concat());
        // The opacity of the first entry, which is `Ink::CLEAR`. The rest are solid.
        encoder.set_trns(vec![0]);
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::NoFilter);
        let indices: Vec<u8> = self.inks.iter().map(|ink| ink.0).collect();
        encoder.write_header()?.write_image_data(&indices)?;
        Ok(bytes)
    }
}

impl Index<(usize, usize)> for Picture {
    type Output = Ink;

    fn index(&self, (x, y): (usize, usize)) -> &Ink {
        &self.inks[y * self.width + x]
    }
}

impl IndexMut<(usize, usize)> for Picture {
    fn index_mut(&mut self, (x, y): (usize, usize)) -> &mut Ink {
        &mut self.inks[y * self.width + x]
    }
}
