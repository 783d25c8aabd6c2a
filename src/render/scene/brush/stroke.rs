//! A straight line of texels, and the light that it is laid in.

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
