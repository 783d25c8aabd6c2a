//! Chance and sight, as every layer must agree on them.

use rand::rngs::Xoshiro256PlusPlus;

/// The generator for everything random in play. It gives the same numbers on every platform.
pub type Dice = Xoshiro256PlusPlus;

/// How far to either side a player counts as seeing, whatever the window shows.
pub const HALF_CONE: f32 = 50_f32.to_radians();
