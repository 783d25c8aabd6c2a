//! Readers for `#[serde(deserialize_with)]` that refuse a number outside its range.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Deserializer, Error, Expected, Visitor};

use super::units::Ticks;

struct NumberInRange {
    range: RangeInclusive<f64>,
    unit: &'static str,
    is_whole: bool,
}

impl Visitor<'_> for NumberInRange {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = if self.is_whole { "whole number" } else { "number" };
        write!(f, "a {kind} from {} to {}{}", self.range.start(), self.range.end(), self.unit)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<f64, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<f64, E> {
        let wanted: &dyn Expected = &self;
        if !self.range.contains(&value) {
            return Err(E::custom(format!("{value} is out of range; use {wanted}")));
        }
        if self.is_whole && value.fract() != 0.0 {
            return Err(E::custom(format!("{value} has a fraction; use {wanted}")));
        }
        Ok(value)
    }
}

macro_rules! measures {
    ($($name:ident: $number:ty, $range:expr, $unit:literal;)*) => {$(
        pub fn $name<'de, D: Deserializer<'de>, T: From<$number>>(from: D) -> Result<T, D::Error> {
            // Only an integer type loses a half.
            let is_whole = 0.5_f64 as $number as f64 == 0.0;
            let value = from.deserialize_f64(NumberInRange { range: $range, unit: $unit, is_whole })?;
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
    few_or_none: u32, 0.0..=64.0, "";
    lamp_spacing: i32, 1.0..=16.0, " (cells)";
    slot: u8, 1.0..=9.0, "";
}

/// As [`seconds`], for a key that may be absent.
pub fn some_seconds<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Ticks>, D::Error> {
    seconds(from).map(Some)
}
