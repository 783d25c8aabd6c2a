//! Kinds of ammunition and factions have no files of their own, so their names are checked across the rules.

use super::catalog::Catalog;
use super::defaults::Defaults;
use super::species::Species;
use super::thing::ThingKind;
use super::weapon::Weapon;
use crate::content::basics::{Name, unknown};
use crate::content::files::{Code, Faults, Pack, RuleKind};

pub fn verify_ammo(
    game: &Defaults,
    weapons: &Catalog<Weapon>,
    things: &Catalog<ThingKind>,
    pack: &Pack,
    faults: &mut Faults,
) {
    let known = game.ammo.keys().map(Name::as_str).collect();
    let ammo = Vocabulary { pack, kind: "ammunition", known };
    for (id, weapon) in weapons.iter() {
        let file = RuleKind::Weapon.path(weapons.name(id));
        if let Some(name) = &weapon.ammo {
            ammo.require(name, &file, &["ammo"], faults);
        }
    }
    for (id, thing) in things.iter() {
        let file = RuleKind::Thing.path(things.name(id));
        for name in thing.gives.iter().flat_map(|gift| gift.ammo.keys()) {
            ammo.require(name, &file, &["gives", "ammo"], faults);
        }
    }
}

pub fn verify_factions(catalog: &Catalog<Species>, pack: &Pack, faults: &mut Faults) {
    let mut known: Vec<&str> = catalog.iter().map(|(_, species)| species.faction.as_str()).collect();
    known.sort_unstable();
    known.dedup();
    let factions = Vocabulary { pack, kind: "faction", known };
    for (id, species) in catalog.iter() {
        let file = RuleKind::Species.path(catalog.name(id));
        for name in &species.senses.hunts {
            factions.require(name, &file, &["senses", "hunts"], faults);
        }
        for name in &species.senses.fears {
            factions.require(name, &file, &["senses", "fears"], faults);
        }
    }
}

/// The names that a pack has for one kind of thing.
struct Vocabulary<'a> {
    pack: &'a Pack,
    kind: &'static str,
    known: Vec<&'a str>,
}

impl Vocabulary<'_> {
    /// Reports `name`, which `file` gives at `path`, unless it is known.
    fn require(&self, name: &Name, file: &str, path: &[&str], faults: &mut Faults) {
        if !self.known.contains(&name.as_str())
            && let Ok(source) = self.pack.source(file)
        {
            let message = unknown(self.kind, name.as_str(), self.known.iter().copied());
            faults.add(|| source.keys().finding(Code::UnknownName, path, message));
        }
    }
}
