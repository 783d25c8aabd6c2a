//! Chance, as every layer must agree on it.

use rand::rngs::Xoshiro256PlusPlus;

/// The generator for everything random in play. It gives the same numbers on every platform.
pub type Dice = Xoshiro256PlusPlus;
