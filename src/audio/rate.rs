//! Time, as the mixer counts it.

/// Frames of sound a second.
pub const RATE: u32 = 48_000;

pub const fn frames(seconds: f32) -> f32 {
    seconds * RATE as f32
}
