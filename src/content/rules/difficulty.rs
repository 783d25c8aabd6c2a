//! A difficulty profile: how the aliens think, and a few dials.

use schemars::JsonSchema;
use serde::Deserialize;

use super::reading::Rule;
use super::tactics::ChosenTactics;
use crate::content::basics::{Name, measure};
use crate::content::files::{RuleKind, Verifier};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    pub name: Option<String>,
    #[serde(default)]
    pub description: String,
    /// Its place in menus, lowest first.
    #[serde(default = "unranked", deserialize_with = "measure::count")]
    pub rank: u32,
    #[serde(default)]
    pub tactics: ChosenTactics,
    #[serde(default)]
    pub dials: Dials,
}

/// After all of the built-in ones.
const UNRANKED: u32 = 100;

fn unranked() -> u32 {
    UNRANKED
}

impl Difficulty {
    /// Whether its file says how hard it is.
    pub fn is_ranked(&self) -> bool {
        self.rank != UNRANKED
    }
}

/// Multipliers on what creatures deal and bear, on ammunition found, and on reaction times.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Dials {
    #[serde(deserialize_with = "measure::factor")]
    pub damage: f32,
    #[serde(deserialize_with = "measure::factor")]
    pub health: f32,
    #[serde(deserialize_with = "measure::factor")]
    pub ammo: f32,
    #[serde(deserialize_with = "measure::factor")]
    pub reaction: f32,
}

impl Default for Dials {
    fn default() -> Self {
        Self { damage: 1.0, health: 1.0, ammo: 1.0, reaction: 1.0 }
    }
}

impl Rule for Difficulty {
    const KIND: Option<RuleKind> = Some(RuleKind::Difficulty);

    fn verify(&self, _: &Name, _: &mut Verifier) {}
}
