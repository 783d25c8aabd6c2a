//! The finished pixel for each shade and ink.

use super::tint::Tint;
use crate::assets::{FULL_LIGHT, Ink, Palette, SHADES};

pub struct Colours {
    shades: [[u32; 256]; SHADES],
    /// The tinted palette that `shades` was made from.
    tinted: [u32; 256],
}

impl Default for Colours {
    fn default() -> Self {
        Self { shades: [[0; 256]; SHADES], tinted: [0; 256] }
    }
}

impl Colours {
    #[inline(always)]
    pub fn at_shade(&self, shade: u8) -> &[u32; 256] {
        // The remainder spares a check of the bounds.
        &self.shades[usize::from(shade) % SHADES]
    }

    pub fn fully_lit(&self, ink: Ink) -> u32 {
        self.shades[FULL_LIGHT][usize::from(ink.0)]
    }

    pub fn set_tint(&mut self, palette: &Palette, tint: Tint) {
        let tinted = palette.colours.map(|colour| tint.pixel(colour));
        if tinted == self.tinted {
            return;
        }
        self.tinted = tinted;
        for (pixels, inks) in self.shades.iter_mut().zip(&palette.shades) {
            *pixels = inks.map(|ink| tinted[usize::from(ink.0)]);
        }
    }

    /// Becomes `original`, with the inks that glow scaled by `glow`.
    pub fn copy_dulled(&mut self, original: &Self, palette: &Palette, glow: f32) {
        self.shades = original.shades;
        self.tinted = original.tinted;
        for ink in (0..=u8::MAX).filter(|&ink| Ink(ink).glows()).map(usize::from) {
            let dull = palette.nearest(palette.colours[ink] * glow);
            for pixels in &mut self.shades {
                pixels[ink] = original.tinted[usize::from(dull.0)];
            }
        }
    }
}
