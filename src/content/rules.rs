//! Everything under `levels/rules`, loaded and checked together.

use std::collections::BTreeMap;
use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;
use strum::IntoEnumIterator;

use super::catalog::{Catalog, Kind, Rule, Verifier};
use super::difficulty::Difficulty;
use super::finding::{Code, Faults};
use super::legend::Legend;
use super::name::{Name, unknown};
use super::pack::Pack;
use super::species::Species;
use super::style::Style;
use super::summoner::SummonerFile;
use super::thing::ThingKind;
use super::units::measure;
use super::weapon::{MissileKind, Weapon};

const GAME: &str = "levels/rules/game.toml";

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

/// The defaults of the whole game, which keep the names of species and profiles out of the code.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Defaults {
    pub difficulty: Name,
    pub style: Name,
    pub player: Outfit,
    pub ammo: BTreeMap<Name, Ammo>,
    /// The thing that a thief's loot is dropped as.
    pub loot: Option<Name>,
    #[serde(default)]
    pub(super) summoner: SummonerFile,
    pub(super) legend: Legend,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Outfit {
    pub species: Name,
    /// The last is in hand at the start.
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

impl Rules {
    pub fn load(pack: &Pack) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let source = pack.source(GAME)?;
        let mut texts = BTreeMap::from([(GAME.to_owned(), source.text.clone())]);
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
        rules.game.verify(&mut Verifier { pack, keys: source.keys(), faults: &mut faults });
        rules.verify_vocabulary(pack, &mut faults);
        faults.or(Some(rules))
    }

    /// Where `file` would sit in a pack, if the name of its folder says that it is a rule.
    pub fn path_of(file: &Path) -> Option<String> {
        let name = file.file_name()?.to_string_lossy().to_lowercase();
        let folder = std::path::absolute(file).ok()?.parent()?.file_name()?.to_string_lossy().to_lowercase();
        let ending = format!("/{folder}/{name}");
        (Kind::iter().map(|kind| format!("{}/{name}", kind.folder())))
            .chain([GAME.to_owned()])
            .find(|path| path.ends_with(&ending))
    }

    /// Kinds of ammunition and factions have no files of their own, so they are checked here.
    fn verify_vocabulary(&self, pack: &Pack, faults: &mut Faults) {
        let mut require = |file: String, path: &[&str], kind: &str, name: &Name, known: &[&str]| {
            if !known.contains(&name.as_str())
                && let Ok(source) = pack.source(&file)
            {
                let message = unknown(kind, name.as_str(), known.iter().copied());
                faults.add(|| source.keys().finding(Code::UnknownName, path, message));
            }
        };
        let ammo: Vec<&str> = self.game.ammo.keys().map(Name::as_str).collect();
        for (id, weapon) in self.weapons.iter() {
            if let Some(name) = &weapon.ammo {
                require(Weapon::KIND.path(self.weapons.name(id)), &["ammo"], "ammunition", name, &ammo);
            }
        }
        for (id, thing) in self.things.iter() {
            for name in thing.gives.iter().flat_map(|gift| gift.ammo.keys()) {
                require(
                    ThingKind::KIND.path(self.things.name(id)),
                    &["gives", "ammo"],
                    "ammunition",
                    name,
                    &ammo,
                );
            }
        }
        let mut factions: Vec<&str> =
            self.species.iter().map(|(_, species)| species.faction.as_str()).collect();
        factions.sort_unstable();
        factions.dedup();
        for (id, species) in self.species.iter() {
            let lists = [("hunts", &species.senses.hunts), ("fears", &species.senses.fears)];
            for (key, name) in
                lists.into_iter().flat_map(|(key, names)| names.iter().map(move |name| (key, name)))
            {
                require(
                    Species::KIND.path(self.species.name(id)),
                    &["senses", key],
                    "faction",
                    name,
                    &factions,
                );
            }
        }
    }
}

impl Defaults {
    fn verify(&self, verifier: &mut Verifier) {
        verifier.rule(Kind::Difficulty, &["difficulty"], &self.difficulty);
        verifier.rule(Kind::Style, &["style"], &self.style);
        verifier.rule(Kind::Species, &["player", "species"], &self.player.species);
        if self.player.weapons.is_empty() {
            verifier.fault(Code::BadValue, &["player", "weapons"], "list at least one weapon");
        }
        for weapon in &self.player.weapons {
            verifier.rule(Kind::Weapon, &["player", "weapons"], weapon);
        }
        verifier.rule(Kind::Thing, &["loot"], &self.loot);
        self.summoner.verify(verifier);
        self.legend.verify(verifier);
    }
}
