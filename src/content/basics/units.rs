//! Time, angles, and ranges of numbers.

use std::f32::consts::{PI, TAU};
use std::ops::{Add, Sub};

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A moment or a length of simulated time. Files give it in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[schemars(with = "f32", inline, description = "Seconds.")]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 50;
    /// The length of one tick, in seconds.
    pub const DT: f32 = 1.0 / Self::PER_SECOND as f32;

    pub const fn of(seconds: f32) -> Self {
        Self((seconds * Self::PER_SECOND as f32 + 0.5) as u32)
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 * Self::DT
    }

    /// As minutes and seconds, such as `3:07`.
    pub fn on_a_clock(self) -> String {
        let seconds = self.0 / Self::PER_SECOND;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

impl From<f32> for Ticks {
    fn from(seconds: f32) -> Self {
        Self::of(seconds)
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// An angle as files give it. Any angle that is a bare number is in radians.
#[derive(Clone, Copy, Debug, PartialEq, JsonSchema)]
#[schemars(inline, description = "")]
pub struct Degrees(pub f32);

impl Degrees {
    pub fn radians(self) -> f32 {
        self.0.to_radians()
    }
}

impl From<f32> for Degrees {
    fn from(degrees: f32) -> Self {
        Self(degrees)
    }
}

/// A compass bearing in radians: 0 is up the page, and it grows clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bearing(f32);

impl Bearing {
    pub fn from_degrees(degrees: f32) -> Self {
        Self(degrees.rem_euclid(360.0).to_radians())
    }

    pub fn along(direction: Vec2) -> Self {
        Self::default().turned(libm::atan2f(direction.x, -direction.y))
    }

    pub fn radians(self) -> f32 {
        self.0
    }

    pub fn ahead(self) -> Vec2 {
        let (sin, cos) = libm::sincosf(self.0);
        Vec2::new(sin, -cos)
    }

    pub fn right(self) -> Vec2 {
        self.ahead().perp()
    }

    pub fn turned(self, radians: f32) -> Self {
        Self((self.0 + radians).rem_euclid(TAU))
    }

    /// The shorter turn that reaches `other`, in radians clockwise.
    pub fn turn_to(self, other: Self) -> f32 {
        (other.0 - self.0 + PI).rem_euclid(TAU) - PI
    }
}

impl From<f32> for Bearing {
    fn from(degrees: f32) -> Self {
        Self::from_degrees(degrees)
    }
}

/// A range of numbers, written as `[LOW, HIGH]`.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "[f32; 2]")]
pub struct Between {
    pub low: f32,
    pub high: f32,
}

impl TryFrom<[f32; 2]> for Between {
    type Error = &'static str;

    fn try_from([low, high]: [f32; 2]) -> Result<Self, Self::Error> {
        if 0.0 <= low && low <= high && high <= 3600.0 {
            Ok(Self { low, high })
        } else {
            Err("write [LOW, HIGH], each from 0 to 3600 and the lower first")
        }
    }
}

impl Between {
    pub fn range(self) -> std::ops::RangeInclusive<f32> {
        self.low..=self.high
    }
}
