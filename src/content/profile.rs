//! A difficulty that can be chosen: one of the pack's, or the user's own.

use super::basics::{Name, unknown};
use super::files::{Code, Extension, Faults, Finding, RuleKind, Source, written_out};
use super::rules::{ChosenTactics, Difficulty, Id, Rules, Tactics, inherit};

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

    /// For one that extends no other.
    pub fn read(source: Source) -> Result<Self, Faults> {
        Ok(Self { id: source.stem(), difficulty: source.parse()?, source })
    }

    /// For one from outside a pack, which may extend any of those in `rules`. Its source is then written out in full.
    pub fn read_over(source: Source, rules: &Rules) -> Result<Self, Faults> {
        let id = source.stem();
        let base;
        let mut keys = source.keys_but_format()?;
        let mut whole = source.clone();
        if let Some(extension) = Extension::take(&source, &mut keys)? {
            base = Self::base_of(&extension, rules)?.source;
            keys = inherit(keys, &base, &extension, &Name::known(&id), Some(RuleKind::Difficulty), None)?;
            whole.text = written_out(&keys).unwrap_or_default();
        }
        let mut faults = Faults::default();
        let difficulty = source.read_around(keys, &mut faults);
        faults.or(difficulty.map(|difficulty| Self { id, difficulty, source: whole }))
    }

    fn base_of(extension: &Extension, rules: &Rules) -> Result<Self, Finding> {
        let Some(base) = rules.difficulties.find(&extension.base) else {
            let known = rules.difficulties.iter().map(|(id, _)| rules.difficulties.name(id).as_str());
            let message = unknown("difficulty", extension.base.as_str(), known);
            return Err(extension.finding(Code::UnknownName, message));
        };
        Ok(Self::of_the_pack(rules, base))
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
