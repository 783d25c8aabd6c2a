//! Time, direction, and the ranges that numbers in files must keep to.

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
        let is_sound = 0.0 <= low && low <= high && high <= 3600.0;
        is_sound
            .then_some(Self { low, high })
            .ok_or("write [LOW, HIGH], each from 0 to 3600 and the lower first")
    }
}

impl Between {
    pub fn range(self) -> std::ops::RangeInclusive<f32> {
        self.low..=self.high
    }
}

/// Readers for `#[serde(deserialize_with)]` that refuse a number outside its range.
pub mod measure {
    use std::fmt;
    use std::ops::RangeInclusive;

    use serde::de::{Deserializer, Error, Visitor};

    struct Within {
        range: RangeInclusive<f64>,
        unit: &'static str,
        is_whole: bool,
    }

    impl Visitor<'_> for Within {
        type Value = f64;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let kind = if self.is_whole { "whole number" } else { "number" };
            write!(f, "a {kind} from {} to {}{}", self.range.start(), self.range.end(), self.unit)
        }

        fn visit_i64<E: Error>(self, value: i64) -> Result<f64, E> {
            self.visit_f64(value as f64)
        }

        fn visit_f64<E: Error>(self, value: f64) -> Result<f64, E> {
            let fault = match self.range.contains(&value) {
                false => "is out of range",
                true if self.is_whole && value.fract() != 0.0 => "has a fraction",
                true => return Ok(value),
            };
            let wanted: &dyn serde::de::Expected = &self;
            Err(E::custom(format!("{value} {fault}; use {wanted}")))
        }
    }

    macro_rules! measures {
        ($($name:ident: $number:ty, $range:expr, $unit:literal;)*) => {$(
            pub fn $name<'de, D: Deserializer<'de>, T: From<$number>>(from: D) -> Result<T, D::Error> {
                // Only an integer type loses a half.
                let is_whole = 0.5_f64 as $number as f64 == 0.0;
                let value = from.deserialize_f64(Within { range: $range, unit: $unit, is_whole })?;
                Ok(T::from(value as $number))
            }
        )*};
    }

    measures! {
        cells: f32, 0.0..=128.0, " (cells)";
        height: f32, -32.0..=32.0, " (cells)";
        radius: f32, 0.1..=0.49, " (cells)";
        stature: f32, 0.1..=8.0, " (cells)";
        speed: f32, 0.0..=40.0, " (cells a second)";
        seconds: f32, 0.0..=3600.0, " (seconds)";
        degrees: f32, -360.0..=360.0, " (degrees)";
        arc: f32, 0.0..=360.0, " (degrees)";
        turn_rate: f32, 10.0..=3600.0, " (degrees a second)";
        fraction: f32, 0.0..=1.0, "";
        factor: f32, 0.0..=100.0, "";
        pace: f32, 0.1..=4.0, "";
        points: i32, 0.0..=100_000.0, "";
        health: i32, 1.0..=100_000.0, "";
        count: u32, 0.0..=10_000.0, "";
        few: u32, 1.0..=64.0, "";
        slot: u8, 1.0..=9.0, "";
    }

    /// As [`seconds`], for a key that may be absent.
    pub fn some_seconds<'de, D: Deserializer<'de>>(from: D) -> Result<Option<super::Ticks>, D::Error> {
        seconds(from).map(Some)
    }
}
