//! How light fades with distance.

use super::fast_floor::fast_floor;
use crate::assets::{FULL_LIGHT, SHADES};

/// The distance at which light has fallen halfway to its floor.
const HALF_FADED_AT: f32 = 15.0;

/// What becomes of light at one depth.
#[derive(Clone, Copy)]
pub struct Dimming {
    fade: f32,
    /// A little light goes with the player, so that nothing close by is ever black.
    carried: f32,
}

impl Dimming {
    pub fn new(depth: f32, brightness: f32) -> Self {
        let fade = 0.35 + 0.8 / (1.0 + depth * depth * (1.0 / (HALF_FADED_AT * HALF_FADED_AT)));
        let carried = 0.16 / (1.0 + depth * depth * 0.12);
        let full = brightness * FULL_LIGHT as f32;
        Self { fade: fade * full, carried: carried * full }
    }

    pub fn shade(self, light: f32) -> u8 {
        fast_floor((light * self.fade + self.carried).min((SHADES - 1) as f32)) as u8
    }
}
