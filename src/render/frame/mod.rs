//! The picture being made.

mod size;
mod tint;

use image::RgbImage;

pub use size::Size;
pub use tint::Tint;

use crate::assets::Palette;

pub struct Frame {
    size: Size,
    /// Row by row, as `0x00RRGGBB`.
    pub pixels: Vec<u32>,
    /// The finished pixel for each ink.
    pub(super) colours: [u32; 256],
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![0; size.width * size.height], colours: [0; 256] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Sets the 256 colours that everything drawn from now on is made of.
    pub fn set_tint(&mut self, palette: &Palette, tint: Tint) {
        self.colours = palette.colours.map(|colour| tint.pixel(colour));
    }

    pub fn to_image(&self) -> RgbImage {
        RgbImage::from_fn(self.size.width as u32, self.size.height as u32, |x, y| {
            let [_, r, g, b] = self.pixels[y as usize * self.size.width + x as usize].to_be_bytes();
            image::Rgb([r, g, b])
        })
    }
}
