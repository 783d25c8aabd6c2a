//! A species' `[senses]`: what it notices, and whom it minds.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::basics::{Degrees, Name, Ticks, measure, options};

options!(
    /// What ends its sleep, besides being touched or hit.
    Wakes { Noise, Room, Touch }
);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Senses {
    #[serde(deserialize_with = "measure::cells")]
    pub sight: f32,
    /// The width of its sight, in degrees.
    #[serde(deserialize_with = "measure::arc")]
    pub arc: Degrees,
    /// Whether it sees as far in the dark as in the light.
    pub night_vision: bool,
    /// Whether the sight of a dead ally alerts it.
    pub mourns: bool,
    /// It senses bodies this near all round, and through walls.
    #[serde(deserialize_with = "measure::cells")]
    pub scent: f32,
    /// Whether it heeds gunfire, calls, and running close by.
    pub hears: bool,
    /// Whether, once alerted, it follows the sound of running from further off.
    pub tracks: bool,
    pub wakes: Wakes,
    /// From first sight to doing something about it.
    #[serde(deserialize_with = "measure::seconds")]
    pub reaction: Ticks,
    /// The factions that it attacks.
    pub hunts: Vec<Name>,
    /// The factions that it runs from.
    pub fears: Vec<Name>,
}

impl Default for Senses {
    fn default() -> Self {
        Self {
            sight: 16.0,
            arc: Degrees(180.0),
            night_vision: false,
            mourns: false,
            scent: 0.0,
            hears: true,
            tracks: false,
            wakes: Wakes::Noise,
            reaction: Ticks::of(0.4),
            hunts: Vec::new(),
            fears: Vec::new(),
        }
    }
}
