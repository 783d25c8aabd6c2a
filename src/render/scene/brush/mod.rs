//! The innermost loops, which lay inks. Each has a plain form, and quicker ones that give the very same inks.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod narrow;
mod plain;
mod stroke;
mod sweep;
mod turning;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod whole_parts;
#[cfg(target_arch = "x86_64")]
mod wide;

use std::ops::Range;

use fearless_simd::Level;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use fearless_simd::Simd;

pub use stroke::{OVERRUN, Shading, Stroke, fixed_point};
pub use sweep::{Sweep, SweepLayer, Swept, fixed_spot};
pub use turning::{TILE, turn_tile};

use crate::assets::Ink;

#[derive(Clone, Copy)]
pub enum Brush {
    /// For any processor.
    Plain,
    /// For one with AVX2 or Neon, which shuffles 16 inks at once.
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    Narrow(narrow::Narrow),
    /// For one with AVX-512, which looks up 64 inks at once.
    #[cfg(target_arch = "x86_64")]
    Wide(fearless_simd::Avx512),
}

/// The quickest that this processor has.
impl Default for Brush {
    fn default() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = Level::new().as_avx512() {
            return Self::Wide(simd);
        }
        Self::without_avx_512()
    }
}

impl Brush {
    pub fn without_avx_512() -> Self {
        #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
        if let Some(simd) = narrow::of_this_processor() {
            return Self::Narrow(simd);
        }
        Self::Plain
    }

    /// Does `work`, compiled for the processor that this brush is for. Its strokes then need no calls.
    #[inline(always)]
    pub fn hold(self, work: impl FnOnce(Self)) {
        match self {
            Self::Plain => work(Self::Plain),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Self::Narrow(simd) => simd.vectorize(
                #[inline(always)]
                || work(Self::Narrow(simd)),
            ),
            #[cfg(target_arch = "x86_64")]
            Self::Wide(simd) => simd.vectorize(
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
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Self::Narrow(simd) => narrow::stroke::<HAS_HOLES>(simd, &mut line[pixels], stroke, shading),
            #[cfg(target_arch = "x86_64")]
            Self::Wide(simd) => wide::stroke::<HAS_HOLES>(simd, line, pixels, stroke, shading),
        }
    }

    /// Hands `layer` the first `length` pixels of a sweep, which are no more than a strip has.
    #[inline(always)]
    #[cfg_attr(
        not(target_arch = "x86_64"),
        expect(unused_variables, reason = "only the wide form needs the length")
    )]
    pub fn sweep(self, sweep: Sweep, length: usize, layer: impl SweepLayer) {
        #[cfg(target_arch = "x86_64")]
        if let Self::Wide(simd) = self
            && wide::suits(&sweep)
        {
            return wide::sweep(simd, sweep, length, layer);
        }
        layer.lay(&sweep);
    }

    /// Turns each row of inks into a row of finished pixels.
    pub fn finish<'a>(self, rows: impl Iterator<Item = (&'a [Ink], &'a mut [u32])>, colours: &[u32; 256]) {
        #[cfg(target_arch = "x86_64")]
        if let Self::Wide(simd) = self {
            return wide::finish(simd, rows, colours);
        }
        rows.for_each(|(inks, pixels)| plain::finish(inks, pixels, colours));
    }

    /// The instructions that it may use.
    pub fn level(self) -> Level {
        match self {
            Self::Plain => Level::baseline(),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Self::Narrow(simd) => simd.level(),
            #[cfg(target_arch = "x86_64")]
            Self::Wide(simd) => simd.level(),
        }
    }
}
