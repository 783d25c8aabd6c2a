//! A species' `[destination]`: where it goes, at ease and in a fight.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::basics::{Between, measure, options};

options!(
    /// Where it goes when it has nothing better to do.
    #[derive(Default)]
    Roam {
        #[default]
        Prowl,
        Wander,
        Stay,
    }
);

options!(
    /// How it comes at a target.
    #[derive(Default)]
    Approach {
        #[default]
        Route,
        Straight,
        Flank,
        Vantage,
    }
);

options!(
    /// What it does while it rests between walks.
    Pastime { Look, Freeze, Fidget, Display }
);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Destination {
    pub roam: Roam,
    /// The kinds of walk that it picks from when it wanders.
    pub walks: Vec<Stroll>,
    /// The shortest and longest rest between walks, in seconds.
    pub rest: Between,
    pub pastimes: Vec<Pastime>,
    /// It wanders no further than this from where it began.
    #[serde(deserialize_with = "measure::cells")]
    pub home: Option<f32>,
    pub approach: Approach,
    /// The distances from its target that it fights at. Without one it closes in.
    pub band: Option<Band>,
    /// With a clear line to its target, it comes no nearer than this.
    #[serde(deserialize_with = "measure::cells")]
    pub stops_at: Option<f32>,
}

impl Default for Destination {
    fn default() -> Self {
        Self {
            roam: Roam::default(),
            walks: Vec::new(),
            rest: Between { low: 0.5, high: 2.5 },
            pastimes: Vec::new(),
            home: None,
            approach: Approach::default(),
            band: None,
            stops_at: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Stroll {
    /// The longest that it is, in cells.
    #[serde(deserialize_with = "measure::cells")]
    pub far: f32,
    /// Times its walking speed.
    #[serde(deserialize_with = "measure::pace")]
    pub pace: f32,
}

impl Default for Stroll {
    fn default() -> Self {
        Self { far: 4.0, pace: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Band {
    #[serde(deserialize_with = "measure::cells")]
    pub near: f32,
    #[serde(deserialize_with = "measure::cells")]
    pub far: f32,
}
