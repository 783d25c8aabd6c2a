//! Rounding down, for the inner loops.

/// The whole part of a number from 0 to 32767, to within a 256th. A cast must also allow for any other
/// number, which makes it several times slower.
pub fn fast_floor(number: f32) -> i32 {
    const BIAS: f32 = 32768.0;
    ((number + BIAS).to_bits().wrapping_sub(BIAS.to_bits()) >> 8) as i32
}

/// As `clamp`, which checks its bounds and passes on what is not a number. This is two instructions.
#[inline(always)]
pub fn between(number: f32, least: f32, most: f32) -> f32 {
    let number = if number > least { number } else { least };
    if number < most { number } else { most }
}
