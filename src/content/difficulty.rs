//! A difficulty profile: how the aliens think, and a few dials.

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;

use super::catalog::{Id, Kind, Rule, Verifier};
use super::finding::Faults;
use super::name::{Name, options};
use super::rules::Rules;
use super::source::Source;
use super::units::{Ticks, measure};

options!(
    /// How it picks the next control point.
    Prowl { Far, Onward, Random }
);
options!(
    /// How long it keeps after a target.
    Pursue { InSight, LastSeen }
);
options!(
    /// What it does at a junction when alerted and without a lead.
    Search { None, Wait, Split }
);
options!(
    /// How it tells the others.
    Call { None, Scream, Report }
);

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    pub name: Option<String>,
    #[serde(default)]
    pub description: String,
    /// Its place in menus, lowest first.
    #[serde(default = "after_the_built_in", deserialize_with = "measure::count")]
    pub rank: u32,
    #[serde(default)]
    pub tactics: ChosenTactics,
    #[serde(default)]
    pub dials: Dials,
}

const UNRANKED: u32 = 100;

fn after_the_built_in() -> u32 {
    UNRANKED
}

impl Difficulty {
    /// Whether its file says how hard it is.
    pub fn is_ranked(&self) -> bool {
        self.rank != UNRANKED
    }
}

/// The tactics that one file sets. A species' choices come before the difficulty's.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ChosenTactics {
    prowl: Option<Prowl>,
    pursue: Option<Pursue>,
    search: Option<Search>,
    call: Option<Call>,
    #[serde(deserialize_with = "measure::count")]
    backup: Option<u32>,
    #[serde(deserialize_with = "measure::some_seconds")]
    patience: Option<Ticks>,
    #[serde(deserialize_with = "measure::pace")]
    alerted_speed: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tactics {
    pub prowl: Prowl,
    pub pursue: Pursue,
    pub search: Search,
    pub call: Call,
    /// Allies that it wants beside it before attacking.
    pub backup: u32,
    /// How long it waits for them, or at a junction.
    pub patience: Ticks,
    pub alerted_speed: f32,
}

impl ChosenTactics {
    /// These choices, with the gaps filled from `other` and then from the defaults.
    pub fn over(&self, other: &Self) -> Tactics {
        Tactics {
            prowl: self.prowl.or(other.prowl).unwrap_or(Prowl::Onward),
            pursue: self.pursue.or(other.pursue).unwrap_or(Pursue::LastSeen),
            search: self.search.or(other.search).unwrap_or(Search::Wait),
            call: self.call.or(other.call).unwrap_or(Call::Scream),
            backup: self.backup.or(other.backup).unwrap_or(2),
            patience: self.patience.or(other.patience).unwrap_or(Ticks::of(12.0)),
            alerted_speed: self.alerted_speed.or(other.alerted_speed).unwrap_or(1.25),
        }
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
    const KIND: Kind = Kind::Difficulty;

    fn verify(&self, _: &Name, _: &mut Verifier) {}
}

/// A difficulty with the name that chooses it.
#[derive(Clone, Debug)]
pub struct Profile {
    pub id: String,
    pub difficulty: Difficulty,
    /// Its `file` is a path, or the name of one of a pack's.
    pub source: Source,
}

impl Profile {
    pub fn title(&self) -> &str {
        self.difficulty.name.as_deref().unwrap_or(&self.id)
    }

    pub fn read(source: Source) -> Result<Self, Faults> {
        Ok(Self { id: source.stem(), difficulty: source.parse()?, source })
    }

    pub fn open(file: &Path) -> Result<Self, Faults> {
        Self::read(Source::open(file)?)
    }

    /// Its tactics, with the defaults for those that it leaves out.
    pub fn tactics(&self) -> Tactics {
        self.difficulty.tactics.over(&ChosenTactics::default())
    }

    /// The one that the rules name as their default.
    pub fn usual(rules: &Rules) -> Self {
        let id = rules.difficulties.find(&rules.game.difficulty).expect("checked when the rules were loaded");
        Self::of_the_pack(rules, id)
    }

    /// The pack's profiles and the user's `own`, in menu order. One of the user's replaces one of its name.
    pub fn list(rules: &Rules, own: Vec<Self>) -> Vec<Self> {
        let mut profiles: Vec<Self> =
            rules.difficulties.iter().map(|(id, _)| Self::of_the_pack(rules, id)).collect();
        for own in own {
            profiles.retain(|profile| profile.id != own.id);
            profiles.push(own);
        }
        profiles.sort_by(|a, b| a.menu_order().cmp(&b.menu_order()));
        profiles
    }

    /// The easiest comes first.
    pub fn menu_order(&self) -> (u32, &str) {
        (self.difficulty.rank, &self.id)
    }

    fn of_the_pack(rules: &Rules, id: Id<Difficulty>) -> Self {
        let name = rules.difficulties.name(id);
        let source =
            Source { file: name.to_string(), text: rules.texts[&Kind::Difficulty.path(name)].clone() };
        Self { id: source.stem(), difficulty: rules.difficulties[id].clone(), source }
    }
}
