//! How light fades with distance, and which shade it comes to.

use super::fast_floor::fast_floor;
use crate::assets::{FULL_LIGHT, SHADES};

/// The distance at which light has fallen halfway to its floor.
const HALF_FADED_AT: f32 = 15.0;
/// A torch takes a shade no higher, or what is close would be bleached.
const TORCH_GLARES_ABOVE: u8 = FULL_LIGHT as u8 + 5;

/// What falls on a spot, where 1 shows a texture's own colours.
#[derive(Clone, Copy)]
pub struct Light {
    pub white: f32,
    pub red: f32,
}

impl Light {
    pub fn scaled(self, share: f32) -> Self {
        Self { white: self.white * share, red: self.red * share }
    }
}

/// A shade with more white light on it, which washes out any red.
#[inline(always)]
pub fn brightened(shade: u8, more: u8) -> u8 {
    let own = shade % SHADES as u8;
    let total = own.saturating_add(more).min(own.max(TORCH_GLARES_ABOVE));
    match shade / SHADES as u8 {
        0 => total,
        hue => total + (hue * own + total / 2).checked_div(total).unwrap_or(hue) * SHADES as u8,
    }
}

/// What becomes of light at one depth.
#[derive(Clone, Copy)]
pub struct Dimming {
    fade: f32,
    /// A little light goes with the player, so that the way on can be made out in the dark.
    carried: f32,
}

impl Dimming {
    pub fn new(depth: f32, brightness: f32) -> Self {
        let fade = 0.35 + 0.8 / (1.0 + depth * depth * (1.0 / (HALF_FADED_AT * HALF_FADED_AT)));
        // Turning up the brightness must help where there is no light to scale.
        let lifted = (brightness - 1.0).max(0.0) * 0.05;
        let carried = 0.16 / (1.0 + depth * depth * 0.12) + lifted;
        let full = brightness * FULL_LIGHT as f32;
        Self { fade: fade * full, carried: carried * full }
    }

    #[inline(always)]
    pub fn white_shade(self, light: f32) -> u8 {
        fast_floor((light * self.fade + self.carried).min((SHADES - 1) as f32)) as u8
    }

    #[inline(always)]
    pub fn shade(self, Light { white, red }: Light) -> u8 {
        let shade = self.white_shade(white + red);
        if red == 0.0 {
            return shade;
        }
        // A little is added, so that the very edge of a red pool is not red.
        let eighths = red * 8.0 / (white + red + 0.03);
        shade + (u8::from(eighths > 1.0) + u8::from(eighths > 3.0) + u8::from(eighths > 5.0)) * SHADES as u8
    }
}
