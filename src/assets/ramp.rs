//! The layout of the palette: fourteen ramps of 16 that light acts on, then 32 entries that glow.

/// An entry of the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ink(pub u8);

impl Ink {
    /// Transparent in a sprite, black elsewhere. It takes the place of the darkest steel.
    pub const CLEAR: Self = Self(0);

    /// Whether it is as bright in the dark as in the light.
    pub fn glows(self) -> bool {
        self.0 >= Ramp::GlowAmber.step(0).0
    }
}

/// A run of colours from dark to light, in palette order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Ramp {
    Steel,
    Slate,
    Bone,
    Brown,
    Orange,
    Gold,
    Red,
    Skin,
    Olive,
    Green,
    Teal,
    Blue,
    Violet,
    Pink,
    GlowAmber,
    GlowRed,
    GlowGreen,
    GlowCyan,
    GlowPink,
}

impl Ramp {
    pub const fn steps(self) -> u8 {
        match self {
            Self::GlowAmber => 8,
            Self::GlowRed | Self::GlowGreen | Self::GlowCyan | Self::GlowPink => 6,
            _ => 16,
        }
    }

    pub const fn step(self, step: u8) -> Ink {
        let first = match (self as u8).checked_sub(Self::GlowRed as u8) {
            Some(short_ramps) => 232 + short_ramps * 6,
            None => self as u8 * 16,
        };
        Ink(first + step)
    }

    /// The entry for a brightness from 0 to 1. It is never [`Ink::CLEAR`].
    pub fn ink(self, brightness: f32) -> Ink {
        let step = brightness.clamp(0.0, 1.0) * f32::from(self.steps() - 1) + 0.5;
        Ink(self.step(step as u8).0.max(1))
    }
}
