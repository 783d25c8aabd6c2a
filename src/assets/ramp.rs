//! The layout of the palette: fourteen ramps of 16 that light acts on, then 32 entries that glow.

/// An entry of the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Ink(pub u8);

impl Ink {
    /// Transparent in a sprite, black elsewhere. It takes the place of the darkest steel.
    pub const CLEAR: Self = Self(0);
    /// In a mark, this darkens the surface in place of covering it.
    pub const SOOT: Self = Ramp::Steel.step(1);

    /// Whether it is as bright in the dark as in the light.
    pub fn glows(self) -> bool {
        self.0 >= Ramp::GlowAmber.step(0).0
    }

    /// What stands for a square of four at half the size: one that glows, or else the colour of one at the
    /// brightness of all. So a fine pattern does not turn to speckle, nor are a small figure's colours smeared.
    pub fn for_four(four: [Self; 4]) -> Self {
        let [a, b, c, d] = four.map(|ink| ink.0);
        let last = Self(a.max(b).max(c.max(d)));
        let third = Self(a.max(b).min(c.max(d)).max(a.min(b)).max(c.min(d)));
        if last.glows() {
            return last;
        }
        if third == Self::CLEAR {
            return Self::CLEAR;
        }
        let step = |ink: Self| ink.0 % 16;
        let drawn = four.into_iter().filter(|&ink| ink != Self::CLEAR);
        let count = drawn.clone().count() as u8;
        let mean_step = (drawn.map(step).sum::<u8>() + count / 2) / count;
        Self((third.0 - step(third) + mean_step).max(1))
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
