//! Everything under `levels/rules`, loaded and checked together.
//!
//! The `[legend]` and `[summoner]` tables of a level are here too, because `game.toml` gives their defaults.

mod catalog;
mod defaults;
mod difficulty;
mod legend;
mod missile;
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

use crate::content::files::{Faults, GAME_FILE, Pack, RuleKind, Verifier};
use catalog::Catalog;

pub use catalog::Id;
pub use defaults::Defaults;
pub use difficulty::{Dials, Difficulty};
pub use legend::{DoorKind, Entry, Feature, Lamp, Legend, LegendKey, Material, Screen};
pub use missile::MissileKind;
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
        let mut faults = Faults::default();
        let source = pack.source(GAME_FILE)?;
        let mut texts = BTreeMap::from([(GAME_FILE.to_owned(), source.text.clone())]);
        let rules = Self {
            game: source.parse()?,
            species: Catalog::load(pack, &mut texts, &mut faults),
            weapons: Catalog::load(pack, &mut texts, &mut faults),
            missiles: Catalog::load(pack, &mut texts, &mut faults),
            things: Catalog::load(pack, &mut texts, &mut faults),
            styles: Catalog::load(pack, &mut texts, &mut faults),
            difficulties: Catalog::load(pack, &mut texts, &mut faults),
            texts,
        };
        rules.game.verify(&mut Verifier::new(pack, &source, &mut faults));
        vocabulary::verify_ammo(&rules.game, &rules.weapons, &rules.things, pack, &mut faults);
        vocabulary::verify_factions(&rules.species, pack, &mut faults);
        faults.or(Some(rules))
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
