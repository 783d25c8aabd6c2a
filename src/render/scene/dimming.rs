//! How light fades with distance, and which shade it comes to.

use super::brush::fixed_point;
use super::fast_floor::{between, fast_floor};
use crate::assets::{FULL_LIGHT, SHADES};
use crate::space::Reading;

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
    pub fn tone(self, Light { white, red }: Light) -> Tone {
        let level = between((white + red) * self.fade + self.carried, 0.0, (SHADES - 1) as f32);
        let level = fast_floor(level * 256.0);
        if red == 0.0 {
            return Tone { level, eighths_red: 0 };
        }
        // Even in a level with red light most spots have none, and dividing is slow.
        std::hint::cold_path();
        // A little is added, so that the very edge of a red pool is not red.
        let eighths = red * 8.0 / (white + red + 0.03);
        Tone { level, eighths_red: fast_floor(eighths * 256.0) }
    }

    /// As [`tone`](Self::tone), for many readings of white light. It is quicker in whole numbers.
    #[inline(always)]
    pub fn white_tones(self) -> impl Fn(Reading) -> Tone {
        let fade = i64::from(fixed_point(self.fade * (256.0 * 65536.0 / Reading::FULL)));
        let carried = fast_floor(self.carried * 256.0);
        #[inline(always)]
        move |reading| {
            let level = ((i64::from(reading.0) * fade) >> 32) as i32 + carried;
            Tone { level: level.min((SHADES as i32 - 1) * 256), eighths_red: 0 }
        }
    }

    #[inline(always)]
    pub fn shade(self, light: Light) -> u8 {
        self.tone(light).shade()
    }
}

/// A shade before it is rounded. Both parts are in 256ths.
#[derive(Clone, Copy, Default)]
pub struct Tone {
    level: i32,
    eighths_red: i32,
}

impl Tone {
    /// `share` of the way to `other`, in 256ths.
    #[inline(always)]
    pub fn blend(self, other: Self, share: i32) -> Self {
        let blend = |from: i32, to: i32| from + (((to - from) * share) >> 8);
        Self {
            level: blend(self.level, other.level),
            eighths_red: blend(self.eighths_red, other.eighths_red),
        }
    }

    #[inline(always)]
    pub fn white_shade(self) -> u8 {
        (self.level >> 8) as u8
    }

    #[inline(always)]
    pub fn shade(self) -> u8 {
        self.white_shade() + self.hue() * SHADES as u8
    }

    /// It goes up a step at one, three and five eighths.
    #[inline(always)]
    fn hue(self) -> u8 {
        ((self.eighths_red + 256) >> 9).min(3) as u8
    }
}
