//! The picture being made.

use std::str::FromStr;

use glam::Vec3;
use image::RgbImage;

use crate::assets::{Ink, Palette, SHADES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const CLASSIC: Self = Self { width: 320, height: 256 };
    const LARGEST: Self = Self { width: 7680, height: 4320 };

    /// How many pixels wide each pixel of the status bar and menus is drawn.
    pub fn ui_scale(self) -> usize {
        (self.width / Self::CLASSIC.width).min(self.height / Self::CLASSIC.height).max(1)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let sides = text
            .split_once(['x', 'X'])
            .and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
        let Self { width: widest, height: tallest } = Self::LARGEST;
        match sides {
            Some((width, height)) if width > widest || height > tallest => {
                Err(format!("this is over the limit of {widest}x{tallest}"))
            }
            Some((width @ 1.., height @ 1..)) => Ok(Self { width, height }),
            _ => Err("expected a width and height, such as 320x256".to_owned()),
        }
    }
}

/// A pull of the whole palette toward one colour: a fade, or a flash.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tint {
    pub colour: Vec3,
    pub amount: f32,
}

impl Tint {
    /// This tint, faded to black by `darkness`.
    pub fn darkened(self, darkness: f32) -> Self {
        let amount = 1.0 - (1.0 - self.amount) * (1.0 - darkness);
        Self { colour: self.colour * self.amount * (1.0 - darkness) / amount.max(1e-6), amount }
    }
}

/// The finished pixel for each shade and ink.
pub type Colours = [[u32; 256]; SHADES];

pub struct Frame {
    size: Size,
    /// Row by row, as `0x00RRGGBB`.
    pub pixels: Vec<u32>,
    pub(super) colours: Box<Colours>,
    /// The tinted palette that `colours` was made from.
    tinted: [u32; 256],
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            pixels: vec![0; size.width * size.height],
            colours: Box::new([[0; 256]; SHADES]),
            tinted: [0; 256],
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Sets the 256 colours that everything drawn from now on is made of.
    pub fn set_tint(&mut self, palette: &Palette, tint: Tint) {
        let pixels = palette.colours.map(|colour| {
            let [r, g, b] = colour.lerp(tint.colour, tint.amount).to_array().map(|channel| channel as u8);
            u32::from_be_bytes([0, r, g, b])
        });
        if std::mem::replace(&mut self.tinted, pixels) == pixels {
            return;
        }
        for (colours, inks) in self.colours.iter_mut().zip(&palette.shades) {
            *colours = inks.map(|ink| pixels[usize::from(ink.0)]);
        }
    }

    /// Its colours, with those that glow scaled by `glow`.
    pub(super) fn dulled(&self, palette: &Palette, glow: f32) -> Box<Colours> {
        let mut colours = self.colours.clone();
        for ink in (0..=u8::MAX).filter(|&ink| Ink(ink).glows()).map(usize::from) {
            let dull = self.tinted[usize::from(palette.nearest(palette.colours[ink] * glow).0)];
            colours.iter_mut().for_each(|shade| shade[ink] = dull);
        }
        colours
    }

    pub fn to_image(&self) -> RgbImage {
        RgbImage::from_fn(self.size.width as u32, self.size.height as u32, |x, y| {
            let [_, r, g, b] = self.pixels[y as usize * self.size.width + x as usize].to_be_bytes();
            image::Rgb([r, g, b])
        })
    }
}
