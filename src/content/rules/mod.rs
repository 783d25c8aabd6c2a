//! Everything under `levels/rules`, loaded and checked together.
//!
//! The `[legend]` and `[summoner]` tables of a level are here too, because `game.toml` gives their defaults.

mod catalog;
mod defaults;
mod difficulty;
mod inheriting;
mod legend;
mod missile;
mod reading;
mod slips;
mod species;
mod style;
mod summoner;
mod tactics;
mod thing;
mod vocabulary;
mod weapon;

use std::collections::BTreeMap;
use std::path::Path;

use strum::IntoEnumIterator;

use crate::content::files::{Faults, Finding, GAME_FILE, Mentions, Pack, RuleKind};
use catalog::Catalog;
use reading::RuleReader;

pub use catalog::Id;
pub use defaults::Defaults;
pub use difficulty::{Dials, Difficulty};
pub use inheriting::inherit;
pub use legend::{DoorKind, Entry, Feature, Lamp, Legend, LegendKey, Material, Screen};
pub use missile::MissileKind;
pub use reading::GAME;
pub use species::{
    Approach, Attack, AttackKind, Band, BossPhase, CRAWLING_HEIGHT, Goal, Manner, Pastime, Roam, Species,
    Wakes,
};
pub use style::Style;
pub use summoner::{Summoner, SummonerFile, TIER_KEYS};
pub use tactics::{Assault, Call, ChosenTactics, Prowl, Pursue, Search, Tactics};
pub use thing::{Blast, Gift, Key, ThingKind};
pub use weapon::{Knack, Strike, Weapon, WeaponKind, WeaponSlot};

#[derive(Debug)]
pub struct Rules {
    /// What each was read from, by its path, for saves.
    pub(super) texts: BTreeMap<String, String>,
    pub mentions: Mentions,
    pub warnings: Vec<Finding>,
    pub game: Defaults,
    pub species: Catalog<Species>,
    pub weapons: Catalog<Weapon>,
    pub missiles: Catalog<MissileKind>,
    pub things: Catalog<ThingKind>,
    pub styles: Catalog<Style>,
    pub difficulties: Catalog<Difficulty>,
}

impl Rules {
    pub fn load(pack: &Pack) -> Result<Self, Faults> {
        let mut reader = RuleReader::new(pack);
        let Some((_, game)) = reader.read_all::<Defaults>().pop() else { return Err(reader.faults) };
        let species = Catalog::load(&mut reader);
        let weapons = Catalog::load(&mut reader);
        let missiles = Catalog::load(&mut reader);
        let things = Catalog::load(&mut reader);
        let styles = Catalog::load(&mut reader);
        let difficulties = Catalog::load(&mut reader);
        vocabulary::verify_ammo(&game, &weapons, &things, pack, &mut reader.faults);
        vocabulary::verify_factions(&species, pack, &mut reader.faults);
        reader.drop_inherited_faults();
        let RuleReader { faults, warnings, mentions, texts, .. } = reader;
        let warnings = warnings.0;
        faults.or(Some(Self {
            texts,
            mentions,
            warnings,
            game,
            species,
            weapons,
            missiles,
            things,
            styles,
            difficulties,
        }))
    }

    /// Each species that comes to the call of `boss`, in any of its phases.
    pub fn brood_of(&self, boss: Id<Species>) -> impl Iterator<Item = Id<Species>> + use<'_> {
        let names = self.species[boss].phases.iter().flat_map(|phase| &phase.brood);
        names.filter_map(|name| self.species.find(name))
    }

    /// Where `file` would sit in a pack, if the name of its folder says that it is a rule.
    pub fn path_of(file: &Path) -> Option<String> {
        let name = file.file_name()?.to_string_lossy().to_lowercase();
        let file = std::path::absolute(file).ok()?;
        let folder = file.parent()?.file_name()?.to_string_lossy().to_lowercase();
        let ending = format!("/{folder}/{name}");
        let as_rules = RuleKind::iter().map(|kind| format!("{}/{name}", kind.folder()));
        as_rules.chain([GAME_FILE.to_owned()]).find(|path| path.ends_with(&ending))
    }
}
