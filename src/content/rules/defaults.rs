//! `game.toml`: what holds wherever a level or the player does not choose.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::legend::Legend;
use super::reading::Rule;
use super::summoner::SummonerFile;
use crate::content::basics::{Name, measure};
use crate::content::files::{Code, RuleKind, Verifier};

/// The defaults of the whole game, which keep the names of species and profiles out of the code.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Defaults {
    #[schemars(extend("names" = "difficulties"))]
    pub difficulty: Name,
    #[schemars(extend("names" = "styles"))]
    pub style: Name,
    pub player: Outfit,
    pub ammo: BTreeMap<Name, Ammo>,
    /// The thing that a thief's loot is dropped as.
    #[schemars(extend("names" = "things"))]
    pub loot: Option<Name>,
    #[serde(default)]
    pub party: PartyDials,
    #[serde(default)]
    pub(in crate::content) summoner: SummonerFile,
    pub(in crate::content) legend: Legend,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Outfit {
    #[schemars(extend("names" = "species"))]
    pub species: Name,
    /// The last is in hand at the start.
    #[schemars(extend("names" = "weapons"))]
    pub weapons: Vec<Name>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ammo {
    #[serde(default, deserialize_with = "measure::count")]
    pub start: u32,
    #[serde(deserialize_with = "measure::count")]
    pub most: u32,
}

/// The share by which each player after the first adds to what creatures bear and deal, and to how many are spawned.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PartyDials {
    #[serde(deserialize_with = "measure::fraction")]
    pub health: f32,
    #[serde(deserialize_with = "measure::fraction")]
    pub damage: f32,
    #[serde(deserialize_with = "measure::fraction")]
    pub numbers: f32,
}

impl Default for PartyDials {
    fn default() -> Self {
        Self { health: 0.35, damage: 0.25, numbers: 0.5 }
    }
}

impl Rule for Defaults {
    const KIND: Option<RuleKind> = None;

    fn verify(&self, _: &Name, verifier: &mut Verifier) {
        verifier.rule(RuleKind::Difficulty, &["difficulty"], &self.difficulty);
        verifier.rule(RuleKind::Style, &["style"], &self.style);
        verifier.rule(RuleKind::Species, &["player", "species"], &self.player.species);
        if self.player.weapons.is_empty() {
            verifier.fault(Code::BadValue, &["player", "weapons"], "list at least one weapon");
        }
        for weapon in &self.player.weapons {
            verifier.rule(RuleKind::Weapon, &["player", "weapons"], weapon);
        }
        verifier.rule(RuleKind::Thing, &["loot"], &self.loot);
        self.summoner.verify(verifier);
        self.legend.verify(verifier);
        for key in self.legend.0.keys().filter(|key| key.area().is_some()) {
            let message = format!("`{}` cannot be a glyph; use one character", key.as_str());
            verifier.fault(Code::BadValue, &["legend", key.as_str()], message);
        }
    }

    fn find_idle_keys(&self, verifier: &mut Verifier) {
        for (name, Ammo { most, .. }) in self.ammo.iter().filter(|(_, ammo)| ammo.start > ammo.most) {
            let message = format!(
                "this is more than `most`, so none can be picked up until fewer than {most} are left"
            );
            verifier.fault(Code::NoEffect, &["ammo", name.as_str(), "start"], message);
        }
    }
}
