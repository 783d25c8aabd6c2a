//! A species' `[body]`: its size, and what it can take.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::basics::{Between, Name, measure};

/// The most that a body is in a duct.
pub const CRAWLING_HEIGHT: f32 = 0.5;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Body {
    #[serde(deserialize_with = "measure::health")]
    pub health: i32,
    /// It arrives with a random share of its health gone, up to this.
    #[serde(deserialize_with = "measure::fraction")]
    pub wounded: f32,
    #[serde(deserialize_with = "measure::radius")]
    pub radius: f32,
    #[serde(deserialize_with = "measure::stature")]
    pub height: f32,
    /// The lowest and highest that it flies above the floor. Without this it walks.
    pub flies: Option<Between>,
    /// The damage in one blow that interrupts whatever it is doing.
    #[serde(deserialize_with = "measure::points")]
    pub stagger: i32,
    pub opens_doors: bool,
    /// Whether it can use ducts.
    pub crawls: bool,
    /// How far its scream carries, as a multiple of the usual.
    #[serde(deserialize_with = "measure::pace")]
    pub lungs: f32,
    /// The effect that shows where it is hit.
    #[schemars(extend("names" = "effects"))]
    pub blood: Option<Name>,
    /// Whether it leaves no body.
    pub vanishes: bool,
}

impl Body {
    pub fn height_in(&self, a_duct: bool) -> f32 {
        if a_duct { self.height.min(CRAWLING_HEIGHT) } else { self.height }
    }
}

impl Default for Body {
    fn default() -> Self {
        Self {
            health: 50,
            wounded: 0.0,
            radius: 0.22,
            height: 0.9,
            flies: None,
            stagger: 10,
            opens_doors: true,
            crawls: false,
            lungs: 1.0,
            blood: None,
            vanishes: false,
        }
    }
}
