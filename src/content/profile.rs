//! A difficulty that can be chosen: one of the pack's, or the user's own.

use std::path::Path;

use super::files::{Faults, RuleKind, Source};
use super::rules::{ChosenTactics, Difficulty, Id, Rules, Tactics};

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
        let text = rules.texts[&RuleKind::Difficulty.path(name)].clone();
        let source = Source { file: name.to_string(), text };
        Self { id: source.stem(), difficulty: rules.difficulties[id].clone(), source }
    }
}
