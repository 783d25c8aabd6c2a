//! What makes a level an arena: who is summoned, and how fast the odds get worse.

use schemars::JsonSchema;
use serde::Deserialize;

use super::catalog::{Catalog, Id};
use super::species::Species;
use crate::content::basics::{Name, Ticks, measure};
use crate::content::files::{RuleKind, Verifier};

pub const TIER_KEYS: [&str; 3] = ["easy", "medium", "hard"];

/// The `[summoner]` table. What a level leaves out comes from `game.toml`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SummonerFile {
    /// The mean time between summonings, in seconds.
    #[serde(deserialize_with = "measure::some_seconds")]
    interval: Option<Ticks>,
    /// Each rolls a whole number from 0 to this.
    #[serde(deserialize_with = "measure::count")]
    roll: Option<u32>,
    /// The roll gains 1 for every this many summoned so far.
    #[serde(deserialize_with = "measure::health")]
    harder_every: Option<i32>,
    /// The lowest roll that brings a medium one.
    #[serde(deserialize_with = "measure::count")]
    medium_from: Option<u32>,
    /// The lowest roll that brings a hard one.
    #[serde(deserialize_with = "measure::count")]
    hard_from: Option<u32>,
    #[schemars(extend("names" = "species"))]
    easy: Option<Vec<Name>>,
    #[schemars(extend("names" = "species"))]
    medium: Option<Vec<Name>>,
    #[schemars(extend("names" = "species"))]
    hard: Option<Vec<Name>>,
    /// A pickup comes back after this many seconds.
    #[serde(deserialize_with = "measure::some_seconds")]
    resupply: Option<Ticks>,
    /// Whether they always know where the player is. If not, they hunt as the difficulty has them.
    relentless: Option<bool>,
    /// A pack that comes besides the rest, one of each, and always hunts as the difficulty has them.
    #[schemars(extend("names" = "species"))]
    hunters: Option<Vec<Name>>,
    /// The time between packs of `hunters`, in seconds.
    #[serde(deserialize_with = "measure::some_seconds")]
    hunters_every: Option<Ticks>,
}

#[derive(Debug)]
pub struct Summoner {
    pub interval: Ticks,
    pub roll: u32,
    harder_every: u32,
    medium_from: u32,
    hard_from: u32,
    /// Easy, medium and hard.
    pub tiers: [Vec<Id<Species>>; 3],
    pub resupply: Ticks,
    pub relentless: bool,
    pub hunters: Vec<Id<Species>>,
    pub hunters_every: Ticks,
}

impl SummonerFile {
    /// In the order of [`TIER_KEYS`].
    fn tiers(&self) -> [Option<&Vec<Name>>; 3] {
        [self.easy.as_ref(), self.medium.as_ref(), self.hard.as_ref()]
    }

    pub fn verify(&self, verifier: &mut Verifier) {
        let hunters = ("hunters", self.hunters.as_ref());
        for (key, names) in TIER_KEYS.into_iter().zip(self.tiers()).chain([hunters]) {
            for (index, name) in names.into_iter().flatten().enumerate() {
                verifier.rule(RuleKind::Species, &["summoner", key, &index.to_string()], name);
            }
        }
    }

    /// Fills the gaps from `usual`, and then from the defaults.
    pub fn resolve(&self, usual: &Self, species: &Catalog<Species>) -> Summoner {
        let find_all = |names: Option<&Vec<Name>>| {
            names.into_iter().flatten().filter_map(|name| species.find(name)).collect()
        };
        let tier = |index: usize| find_all(self.tiers()[index].or(usual.tiers()[index]));
        Summoner {
            interval: self.interval.or(usual.interval).unwrap_or(Ticks::of(3.0)).max(Ticks(1)),
            roll: self.roll.or(usual.roll).unwrap_or(40),
            harder_every: self.harder_every.or(usual.harder_every).unwrap_or(5).unsigned_abs(),
            medium_from: self.medium_from.or(usual.medium_from).unwrap_or(40),
            hard_from: self.hard_from.or(usual.hard_from).unwrap_or(55),
            tiers: [0, 1, 2].map(tier),
            resupply: self.resupply.or(usual.resupply).unwrap_or(Ticks::of(30.0)),
            relentless: self.relentless.or(usual.relentless).unwrap_or(true),
            hunters: find_all(self.hunters.as_ref().or(usual.hunters.as_ref())),
            hunters_every: (self.hunters_every.or(usual.hunters_every).unwrap_or(Ticks::of(40.0)))
                .max(Ticks(1)),
        }
    }
}

impl Summoner {
    pub fn cast(&self) -> Vec<Id<Species>> {
        self.tiers.iter().flatten().chain(&self.hunters).copied().collect()
    }

    /// The species to pick from, for a roll made when `summoned` have come already.
    pub fn tier(&self, roll: u32, summoned: u32) -> &[Id<Species>] {
        let total = roll + summoned / self.harder_every;
        let [easy, medium, hard] = &self.tiers;
        if total < self.medium_from {
            easy
        } else if total < self.hard_from {
            medium
        } else {
            hard
        }
    }
}
