//! The innermost loops, which lay inks. Each has a plain form, and a wide one that gives the very same inks.

mod plain;
mod stroke;
mod sweep;
mod turning;
#[cfg(target_arch = "x86_64")]
mod wide;

use std::ops::Range;

pub use stroke::{OVERRUN, Shading, Stroke, fixed_point};
pub use sweep::{Sweep, SweepLayer, Swept};
pub use turning::{TILE, turn_tile};

use crate::assets::Ink;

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
    /// Does `work`, compiled for the processor that this brush is for. Its strokes then need no calls.
    #[inline(always)]
    pub fn hold(self, work: impl FnOnce(Self)) {
        match self {
            Self::Plain => work(Self::Plain),
            #[cfg(target_arch = "x86_64")]
            Self::Wide(simd) => fearless_simd::Simd::vectorize(
                simd,
                #[inline(always)]
                || work(Self::Wide(simd)),
            ),
        }
    }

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
