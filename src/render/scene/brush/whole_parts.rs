//! Which texel each pixel of a block falls on.

use fearless_simd::prelude::*;

/// The lowest byte of the whole part of some numbers in 16.16 fixed point, each `step` more than the last.
/// There are four for each of the `Lanes`.
#[inline(always)]
pub fn whole_parts<S: Simd, Lanes: SimdInt<S, Element = u32>>(
    simd: S,
    start: u32,
    step: u32,
) -> Lanes::Bytes {
    let first = Lanes::from_fn(simd, |lane| lane as u32 * 4) * step + start;
    let second = first + step;
    let third = second + step;
    let fourth = third + step;
    (first >> 16 & 0xff | second >> 8 & 0xff00 | third & 0xff_0000 | fourth << 8 & 0xff00_0000).to_bytes()
}
