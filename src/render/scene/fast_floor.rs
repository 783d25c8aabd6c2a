//! Rounding down, for the inner loops.

/// The whole part of a number from 0 to 32767, to within a 256th. A cast must also allow for any other
/// number, which makes it several times slower.
pub fn fast_floor(number: f32) -> i32 {
    const BIAS: f32 = 32768.0;
    ((number + BIAS).to_bits().wrapping_sub(BIAS.to_bits()) >> 8) as i32
}
