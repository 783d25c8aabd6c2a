//! What a player asks of a tick. It is a few small whole numbers, so that it means the same on every machine.

use crate::content::{Bearing, WeaponSlot};

/// A player's wishes for one tick, whether from a keyboard, a script or the bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    pub forward: Throttle,
    /// To the right.
    pub strafe: Throttle,
    pub turn: Turn,
    pub look: Tilt,
    pub run: bool,
    pub fire: bool,
    pub operate: bool,
    /// On if it is off, and off if it is on.
    pub switch_torch: bool,
    /// Marks the spot in the sights, for the others to see.
    pub mark: bool,
    pub weapon: Option<WeaponChoice>,
    /// Drops out of the level.
    pub leave: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeaponChoice {
    /// Where several weapons share the slot, it goes round them.
    Slot(WeaponSlot),
    Next,
    Previous,
}

/// In hundredths of full speed, to either side of standing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Throttle(pub i8);

impl Throttle {
    const FULL: f32 = 100.0;

    pub fn of(share: f32) -> Self {
        Self((share.clamp(-1.0, 1.0) * Self::FULL).round() as i8)
    }

    pub fn share(self) -> f32 {
        f32::from(self.0) / Self::FULL
    }
}

/// In hundredths of a degree clockwise, so that a script can face a whole degree exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn(pub i16);

impl Turn {
    const PER_DEGREE: f32 = 100.0;

    /// More than half a circle is the shorter turn the other way.
    pub fn of(radians: f32) -> Self {
        let degrees = (radians.to_degrees() + 180.0).rem_euclid(360.0) - 180.0;
        Self((degrees * Self::PER_DEGREE).round() as i16)
    }

    pub fn radians(self) -> f32 {
        (f32::from(self.0) / Self::PER_DEGREE).to_radians()
    }

    /// The sum is made in whole steps, so that no rounding builds up over many turns.
    pub fn applied_to(self, facing: Bearing) -> Bearing {
        if self.0 == 0 {
            return facing;
        }
        let steps = (facing.radians().to_degrees() * Self::PER_DEGREE).round() + f32::from(self.0);
        Bearing::from_degrees(steps / Self::PER_DEGREE)
    }
}

/// A change in the slope of the line of sight, in ten-thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tilt(pub i16);

impl Tilt {
    const PER_SLOPE: f32 = 10_000.0;

    pub fn of(slope: f32) -> Self {
        Self((slope * Self::PER_SLOPE).round() as i16)
    }

    pub fn slope(self) -> f32 {
        f32::from(self.0) / Self::PER_SLOPE
    }
}
