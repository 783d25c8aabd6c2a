//! The finished pixel for each shade and ink.

use super::tint::Tint;
use crate::assets::{FULL_LIGHT, HUES, Ink, Palette, SHADES};

pub struct Colours {
    /// Those of white light, and then of each hue of red.
    shades: Box<[[u32; 256]; SHADES * HUES]>,
    /// The tinted palette that `shades` was made from.
    tinted: [u32; 256],
    /// Whether the shades of red are up to date.
    has_red: bool,
    /// The ink of each finished pixel, by [`coarse`].
    inks: Box<[Ink; 1 << 16]>,
}

impl Default for Colours {
    fn default() -> Self {
        Self {
            shades: vec![[0; 256]; SHADES * HUES].try_into().expect("it is that long"),
            tinted: [0; 256],
            has_red: false,
            inks: vec![Ink::CLEAR; 1 << 16].try_into().expect("it is that long"),
        }
    }
}

impl Colours {
    #[inline(always)]
    pub fn at_shade(&self, shade: u8) -> &[u32; 256] {
        &self.shades[usize::from(shade)]
    }

    pub fn fully_lit(&self, ink: Ink) -> u32 {
        self.shades[FULL_LIGHT][usize::from(ink.0)]
    }

    /// A finished pixel with only `shade` of its light left.
    #[inline(always)]
    pub fn darkened(&self, pixel: u32, shade: u8) -> u32 {
        self.at_shade(shade)[usize::from(self.inks[coarse(pixel)].0)]
    }

    pub fn set_tint(&mut self, palette: &Palette, tint: Tint) {
        let tinted = palette.colours.map(|colour| tint.pixel(colour));
        if tinted == self.tinted {
            return;
        }
        self.tinted = tinted;
        self.has_red = false;
        for (pixels, inks) in self.shades.iter_mut().zip(&palette.shades) {
            *pixels = inks.map(|ink| tinted[usize::from(ink.0)]);
        }
        // Where two are nearly alike, the darker is taken.
        for ink in (0..=u8::MAX).rev() {
            self.inks[coarse(tinted[usize::from(ink)])] = Ink(ink);
        }
    }

    /// Until the next change of tint, the shades of red may be used too.
    pub fn add_red(&mut self, palette: &Palette) {
        if !self.has_red {
            self.has_red = true;
            for (pixels, inks) in self.shades[SHADES..].iter_mut().zip(palette.red_shades()) {
                *pixels = inks.map(|ink| self.tinted[usize::from(ink.0)]);
            }
        }
    }

    /// Becomes `original`, with the inks that glow scaled by `glow`.
    pub fn copy_dulled(&mut self, original: &Self, palette: &Palette, glow: f32) {
        self.shades.clone_from(&original.shades);
        self.inks.clone_from(&original.inks);
        self.tinted = original.tinted;
        for ink in (0..=u8::MAX).filter(|&ink| Ink(ink).glows()).map(usize::from) {
            let dull = palette.nearest(palette.colours[ink] * glow);
            for pixels in self.shades.iter_mut() {
                pixels[ink] = original.tinted[usize::from(dull.0)];
            }
        }
    }
}

/// The top five bits of red and of blue, and six of green.
#[inline(always)]
fn coarse(pixel: u32) -> usize {
    (pixel >> 8 & 0xf800 | pixel >> 5 & 0x07e0 | pixel >> 3 & 0x001f) as usize
}
