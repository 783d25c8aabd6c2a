//! A species' `[temper]`: when it fights, flees and sleeps.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::basics::{Name, Ticks, measure, options};

options!(
    /// What it wants of the player.
    #[derive(Default)]
    Goal {
        #[default]
        Attack,
        Ignore,
        Follow,
        Flee,
    }
);

/// The thresholds that the brain's modes turn on.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Temper {
    pub goal: Goal,
    /// With the goal `ignore`, it turns on those whom it hunts once they come this near.
    #[serde(deserialize_with = "measure::cells")]
    pub provoked_within: f32,
    /// It flees with less than this share of its health.
    #[serde(deserialize_with = "measure::fraction")]
    pub flees_below: f32,
    /// A hit drives it off for this many seconds.
    #[serde(deserialize_with = "measure::seconds")]
    pub backs_off: Ticks,
    /// Whether it starts asleep, unless the level says otherwise.
    pub asleep: bool,
    /// Whether it falls asleep once it has lost the player and the player is two rooms away.
    pub dozes: bool,
    /// Whether, once roused, it always knows where its target is.
    pub relentless: bool,
    /// The names of its attacks, in the order that it goes round them. Without one it picks at random.
    pub pattern: Vec<Name>,
}
