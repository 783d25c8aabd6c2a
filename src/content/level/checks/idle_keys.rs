//! Warning of keys that do nothing where they stand.

use std::collections::BTreeMap;

use crate::content::files::{Code, Verifier};
use crate::content::level::Level;
use crate::content::level::file::LevelFile;
use crate::content::level::layers::Laid;
use crate::content::rules::{Entry, Feature, LegendKey, Rules, ThingKind};

/// A cell with all that the legend says of it.
struct Mixture<'a> {
    entry: &'a Entry,
    feature: Feature,
    thing: Option<&'a ThingKind>,
    /// Whether monsters arrive in this level, for an arena or at a boss's call.
    has_arrivals: bool,
}

impl Mixture<'_> {
    fn is_solid(&self) -> bool {
        matches!(self.feature, Feature::Wall | Feature::Switch(_)) && !self.entry.is_slanted()
    }

    fn has_a_ceiling(&self) -> bool {
        !self.is_solid() && self.feature != Feature::Duct
    }

    fn is_whole_floor(&self) -> bool {
        !self.entry.is_in_a_wall() && !self.entry.borrows_its_ground()
    }

    fn can_be_touched(&self) -> bool {
        self.entry.is_slanted() || self.feature.is_trodden_or_thrown()
    }
}

/// A key, whether an entry has it, whether it works in a cell, and what it is for.
type KeyRule = (&'static str, fn(&Entry) -> bool, fn(&Mixture) -> bool, &'static str);

const NOT_IN_A_WALL: &str = "it is for floor, and a wall takes its look from the room that it is seen from";
const OPEN_OVERHEAD: &str = "it is for floor, not for a wall or a duct";

const KEY_RULES: [KeyRule; 21] = [
    (
        "tag",
        |own| own.tag.is_some(),
        |cell| cell.feature.takes_a_tag(),
        "it is for a door, lift, exit or teleporter",
    ),
    ("sealed", |own| own.sealed.is_some(), |cell| cell.entry.tag.is_some(), "it goes with `tag`"),
    ("breaks", |own| own.breaks.is_some(), |cell| cell.entry.glass == Some(true), "it is for `glass`"),
    (
        "facing",
        |own| own.facing.is_some(),
        |cell| cell.entry.species.is_some() || cell.entry.start == Some(true),
        "it is for a creature or the start",
    ),
    (
        "omit_on",
        |own| own.omit_on.is_some(),
        |cell| cell.entry.species.is_some() || cell.thing.is_some_and(|thing| thing.solid.is_none()),
        "it is for a creature or a pickup",
    ),
    (
        "signal",
        |own| own.signal.is_some(),
        |cell| {
            let is_breakable =
                cell.feature.is_breakable() || cell.thing.is_some_and(|thing| thing.health.is_some());
            let is_blocked = cell.thing.is_some_and(|thing| thing.solid.is_some() && thing.gives.is_none());
            cell.entry.species.is_some() || is_breakable || (cell.can_be_touched() && !is_blocked)
        },
        "it is for what can be stepped on, thrown, taken, broken or killed",
    ),
    (
        "message",
        |own| own.message.is_some(),
        |cell| cell.can_be_touched(),
        "it is for floor, a door or a switch",
    ),
    ("vent", |own| own.vent.is_some(), |cell| cell.is_whole_floor(), "it is for a whole cell of floor"),
    (
        "summon",
        |own| own.summon.is_some(),
        |cell| cell.has_arrivals && (cell.is_whole_floor() || cell.feature == Feature::Duct),
        "it is for floor or a duct, in a level with a [summoner] or a boss",
    ),
    ("ceiling", |own| own.ceiling.is_some(), |cell| cell.has_a_ceiling(), OPEN_OVERHEAD),
    ("sky", |own| own.sky.is_some(), |cell| cell.has_a_ceiling(), OPEN_OVERHEAD),
    (
        "floor",
        |own| own.floor.is_some(),
        |cell| !cell.is_solid(),
        "a wall has no floor; for a ledge, leave out `wall`",
    ),
    ("style", |own| own.style.is_some(), |cell| !cell.is_solid(), NOT_IN_A_WALL),
    ("light", |own| own.light.is_some(), |cell| !cell.is_solid(), NOT_IN_A_WALL),
    ("lamp", |own| own.lamp.is_some(), |cell| !cell.is_solid(), NOT_IN_A_WALL),
    (
        "floor_texture",
        |own| own.floor_texture.is_some(),
        |cell| !cell.is_solid(),
        "a wall has a `wall_texture`",
    ),
    (
        "ceiling_texture",
        |own| own.ceiling_texture.is_some(),
        |cell| !cell.is_solid(),
        "a wall has a `wall_texture`",
    ),
    ("water", |own| own.water.is_some(), |cell| !cell.is_solid(), "it is for floor"),
    ("slippery", |own| own.slippery.is_some(), |cell| !cell.is_solid(), "it is for floor"),
    ("current", |own| own.current.is_some(), |cell| !cell.is_solid(), "it is for floor"),
    ("damage", |own| own.damage.is_some(), |cell| !cell.is_solid(), "it is for floor"),
];

pub fn check(level: &Level, file: &LevelFile, laid: &Laid, rules: &Rules, verifier: &mut Verifier) {
    legend_keys(level, file, laid, rules, verifier);
    for name in file.caps.keys() {
        if level.caps.iter().all(|&(species, _)| rules.species.name(species) != name) {
            let message = "this cap does nothing: it is for a species that respawns, and is on the map";
            verifier.fault(Code::NoEffect, &["caps", name.as_str()], message);
        }
    }
}

/// A grid may bring a key to a cell where it works, so one that works anywhere is let be.
fn legend_keys(level: &Level, file: &LevelFile, laid: &Laid, rules: &Rules, verifier: &mut Verifier) {
    let has_arrivals =
        level.kind.summoner().is_some() || level.cast.iter().any(|&id| rules.species[id].is_a_boss());
    let mut cells_of: BTreeMap<&LegendKey, Vec<Mixture>> = BTreeMap::new();
    for (keys, entry) in &laid.mixtures {
        let thing = entry.thing.as_ref().and_then(|name| rules.things.find(name)).map(|id| &rules.things[id]);
        for &key in keys {
            cells_of.entry(key).or_default().push(Mixture {
                entry,
                feature: entry.feature(),
                thing,
                has_arrivals,
            });
        }
    }
    for (glyph, cells) in cells_of {
        let own = &file.legend.0[glyph];
        for (key, is_given, works, purpose) in KEY_RULES {
            if is_given(own) && !cells.iter().any(works) {
                verifier.idle(&["legend", glyph.as_str()], &[key], purpose);
            }
        }
    }
}
