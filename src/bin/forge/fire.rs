//! The colours of flame.

use crate::ramp::{Ink, Ramp};

/// From a dull red at 0 to white at 1. All of it shines in the dark.
pub fn ink(heat: f32) -> Ink {
    const RED_BELOW: f32 = 0.09;
    if heat < RED_BELOW {
        Ramp::GlowRed.step(0)
    } else {
        Ramp::GlowAmber.ink(((heat - RED_BELOW) / (1.0 - RED_BELOW)).powf(1.25))
    }
}
