//! The innermost loops, which lay inks. Each has a plain form, and a wide one that gives the very same inks.

mod plain;
mod sweep;
mod turning;
#[cfg(target_arch = "x86_64")]
mod wide;

use std::ops::Range;

pub use sweep::{Sweep, SweepLayer, Swept};
pub use turning::{TILE, turn_tile};

use crate::assets::Ink;

/// What each ink becomes in one light.
pub type Shading = [Ink; 256];

/// A line of pixels must go on for this many past what is to be painted in it. They are left as they are.
pub const OVERRUN: usize = 64;

/// A line of texels, drawn out over a line of pixels.
#[derive(Clone, Copy)]
pub struct Stroke<'a> {
    pub texels: &'a [Ink],
    /// The texel of the first pixel, and the step for each, in 16.16 fixed point.
    pub start: u32,
    pub step: u32,
}

impl Stroke<'_> {
    /// What is left of it after so many pixels.
    #[inline(always)]
    pub fn after(self, pixels: usize) -> Self {
        Self { start: self.start.wrapping_add(self.step.wrapping_mul(pixels as u32)), ..self }
    }
}

/// As 16.16, rounded down. It wraps, as a texture does. A cast would check for that, and be slower.
#[inline(always)]
pub fn fixed_point(texels: f32) -> u32 {
    const BIAS: f64 = (3_u64 << 51) as f64;
    (f64::from(texels) * 65536.0 - 0.5 + BIAS).to_bits() as u32
}

#[derive(Clone, Copy)]
pub enum Brush {
    /// For any processor.
    Plain,
    /// For one with AVX-512, which looks up 64 inks at once.
    #[cfg(target_arch = "x86_64")]
    Wide(fearless_simd::Avx512),
}

/// The quickest that this processor has.
impl Default for Brush {
    fn default() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = fearless_simd::Level::new().as_avx512() {
            return Self::Wide(simd);
        }
        Self::Plain
    }
}

impl Brush {
    /// With `HAS_HOLES`, a clear texel leaves its pixel as it was.
    #[inline(always)]
    pub fn stroke<const HAS_HOLES: bool>(
        self,
        line: &mut [Ink],
        pixels: Range<usize>,
        stroke: Stroke,
        shading: &Shading,
    ) {
        match self {
            Self::Plain => plain::stroke::<HAS_HOLES>(&mut line[pixels], stroke, shading),
            #[cfg(target_arch = "x86_64")]
            Self::Wide(simd) => wide::stroke::<HAS_HOLES>(simd, line, pixels, stroke, shading),
        }
    }

    /// Hands `layer` the first `length` pixels of a sweep, which are no more than a strip has.
    #[inline(always)]
    pub fn sweep(self, sweep: Sweep, length: usize, layer: impl SweepLayer) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Wide(simd) if wide::suits(&sweep) => wide::sweep(simd, sweep, length, layer),
            _ => layer.lay(&sweep),
        }
    }

    /// Turns each row of inks into a row of finished pixels.
    pub fn finish<'a>(self, rows: impl Iterator<Item = (&'a [Ink], &'a mut [u32])>, colours: &[u32; 256]) {
        match self {
            Self::Plain => rows.for_each(|(inks, pixels)| plain::finish(inks, pixels, colours)),
            #[cfg(target_arch = "x86_64")]
            Self::Wide(simd) => wide::finish(simd, rows, colours),
        }
    }
}
