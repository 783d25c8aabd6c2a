//! A difficulty profile: how the aliens think, and a few dials.

use std::fs;
use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;

use super::catalog::{Kind, Rule, Verifier};
use super::finding::{Code, Faults, Finding};
use super::name::{Name, options, unknown};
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

fn after_the_built_in() -> u32 {
    100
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
    /// Its `file` is what [`choose`](Self::choose) finds it by.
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

    /// The pack's profiles and the user's own from `folder`, in menu order, and the faults of
    /// those that had to be left out.
    pub fn list(rules: &Rules, folder: Option<&Path>) -> (Vec<Self>, Faults) {
        let mut faults = Faults::default();
        let mut profiles: Vec<Self> = (rules.difficulties.iter())
            .map(|(id, difficulty)| {
                let name = rules.difficulties.name(id);
                let source = Source {
                    file: name.to_string(),
                    text: rules.texts[&Kind::Difficulty.path(name)].clone(),
                };
                Self { id: source.stem(), difficulty: difficulty.clone(), source }
            })
            .collect();
        for file in Self::files_in(folder) {
            if let Some(own) = faults.gather(Self::open(&file)) {
                profiles.retain(|profile| profile.id != own.id);
                profiles.push(own);
            }
        }
        profiles.sort_by(|a, b| (a.difficulty.rank, &a.id).cmp(&(b.difficulty.rank, &b.id)));
        (profiles, faults)
    }

    /// The profile that `--difficulty` means: a file, one of the user's own, or the pack's.
    pub fn choose(rules: &Rules, folder: Option<&Path>, choice: Option<&Path>) -> Result<Self, Faults> {
        let choice = choice.unwrap_or(Path::new(rules.game.difficulty.as_str()));
        if choice.is_file() || choice.extension().is_some() {
            return Self::open(choice);
        }
        let id = choice.to_string_lossy().to_lowercase();
        let is_named =
            |file: &Path| file.file_stem().is_some_and(|stem| stem.to_string_lossy().to_lowercase() == id);
        if let Some(own) = Self::files_in(folder).find(|file| is_named(file)) {
            return Self::open(&own);
        }
        let (profiles, _) = Self::list(rules, folder);
        profiles.iter().find(|profile| profile.id == id).cloned().ok_or_else(|| {
            let message = unknown("difficulty", &id, profiles.iter().map(|profile| profile.id.as_str()));
            Finding::about(&id, Code::UnknownName, message).into()
        })
    }

    fn files_in(folder: Option<&Path>) -> impl Iterator<Item = std::path::PathBuf> {
        (folder.and_then(|folder| fs::read_dir(folder).ok()).into_iter())
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .filter(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")))
    }
}
