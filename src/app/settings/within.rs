//! A number with a range.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A whole number that keeps within its range, in a file and in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Within<const LOW: u16, const HIGH: u16>(pub u16);

pub type Percent = Within<0, 100>;

impl<const LOW: u16, const HIGH: u16> TryFrom<f64> for Within<LOW, HIGH> {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        if !(f64::from(LOW)..=f64::from(HIGH)).contains(&number) {
            return Err(format!("{number} is out of range; use {LOW} to {HIGH}"));
        }
        Ok(Self(number.round() as u16))
    }
}

impl<const LOW: u16, const HIGH: u16> Within<LOW, HIGH> {
    pub fn add(&mut self, amount: i16) {
        self.0 = self.0.saturating_add_signed(amount).clamp(LOW, HIGH);
    }

    /// Moves to the next of `stops` up or down.
    pub fn step(&mut self, stops: &[u16], way: i16) {
        let mut stops = stops.iter().copied();
        let next =
            if way > 0 { stops.find(|&stop| stop > self.0) } else { stops.rfind(|&stop| stop < self.0) };
        self.0 = next.unwrap_or(self.0);
    }

    /// As a percentage.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const LOW: u16, const HIGH: u16> fmt::Display for Within<LOW, HIGH> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
