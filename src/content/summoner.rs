//! What makes a level an arena: who is summoned, and how fast the odds get worse.

use schemars::JsonSchema;
use serde::Deserialize;

use super::catalog::{Id, Kind, Verifier};
use super::name::Name;
use super::rules::Rules;
use super::species::Species;
use super::units::{Ticks, measure};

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
    easy: Option<Vec<Name>>,
    medium: Option<Vec<Name>>,
    hard: Option<Vec<Name>>,
    /// A pickup comes back after this many seconds.
    #[serde(deserialize_with = "measure::some_seconds")]
    resupply: Option<Ticks>,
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
}

impl SummonerFile {
    fn lists(&self) -> [(&'static str, Option<&Vec<Name>>); 3] {
        [("easy", self.easy.as_ref()), ("medium", self.medium.as_ref()), ("hard", self.hard.as_ref())]
    }

    pub(super) fn verify(&self, verifier: &mut Verifier) {
        for (key, list) in self.lists() {
            for (index, name) in list.into_iter().flatten().enumerate() {
                verifier.rule(Kind::Species, &["summoner", key, &index.to_string()], name);
            }
        }
    }

    pub(super) fn resolve(&self, rules: &Rules) -> Summoner {
        let usual = &rules.game.summoner;
        let tier = |index: usize| {
            let names = self.lists()[index].1.or(usual.lists()[index].1);
            names.into_iter().flatten().filter_map(|name| rules.species.find(name)).collect()
        };
        Summoner {
            interval: self.interval.or(usual.interval).unwrap_or(Ticks::of(3.0)).max(Ticks(1)),
            roll: self.roll.or(usual.roll).unwrap_or(40),
            harder_every: self.harder_every.or(usual.harder_every).unwrap_or(5).unsigned_abs(),
            medium_from: self.medium_from.or(usual.medium_from).unwrap_or(40),
            hard_from: self.hard_from.or(usual.hard_from).unwrap_or(55),
            tiers: [0, 1, 2].map(tier),
            resupply: self.resupply.or(usual.resupply).unwrap_or(Ticks::of(30.0)),
        }
    }
}

impl Summoner {
    /// The species to pick from, for a roll made when `summoned` have come already.
    pub fn tier(&self, roll: u32, summoned: u32) -> &[Id<Species>] {
        let total = roll + summoned / self.harder_every;
        &self.tiers[if total < self.medium_from { 0 } else { 1 + usize::from(total >= self.hard_from) }]
    }
}
