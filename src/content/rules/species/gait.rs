//! A species' `[gait]`: how fast it moves, and in what manner.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::basics::{Degrees, measure, options};

options!(
    /// How it bends its way toward a target.
    Manner { Straight, Jitter, Weave, Orbit, Bounce }
);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Gait {
    /// Cells a second.
    #[serde(deserialize_with = "measure::speed")]
    pub walk: f32,
    #[serde(deserialize_with = "measure::speed")]
    pub run: f32,
    /// Degrees a second.
    #[serde(deserialize_with = "measure::turn_rate")]
    pub turn: Degrees,
    /// Whether it faces the way before it sets off.
    pub turns_first: bool,
    pub manner: Manner,
    /// Whether its steps make no sound.
    pub silent: bool,
}

impl Default for Gait {
    fn default() -> Self {
        Self {
            walk: 1.5,
            run: 3.0,
            turn: Degrees(540.0),
            turns_first: false,
            manner: Manner::Straight,
            silent: false,
        }
    }
}
