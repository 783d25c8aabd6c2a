//! The faults of a level that show only once its map, grids and legend have been laid together.

use super::file::{GraphEdits, LevelFile};
use super::layers::{self, Entries};
use super::{Level, MOST_CREATURES, Terrain};
use crate::content::basics::{Cell, Name, unknown};
use crate::content::files::{Code, Faults, Media, Verifier};
use crate::content::rules::{Entry, Feature, Legend, Rules, Summoner, TIER_KEYS};

/// Checks that all stand on floor, that there is one start, and that the creatures are not too many.
pub fn placements(level: &Level, entries: &Entries, rules: &Rules, faults: &mut Faults) {
    let mut has_start = false;
    for (cell, entry) in layers::inside(entries) {
        let is_start = entry.start == Some(true);
        if let Some(place) = wrong_place(&level.terrain[cell], entry, rules) {
            let message = format!("something is placed in the {place} at {cell}; move it onto floor");
            faults.add(|| level.finding(Code::BadValue, cell, message));
        }
        if is_start && has_start {
            let message = format!("there is already a start at {}; keep only one", level.start);
            faults.add(|| level.finding(Code::TwoStarts, cell, message));
        }
        has_start |= is_start;
    }
    if !has_start {
        let message = "the map has no start; put `@` where the player begins";
        faults.add(|| level.source.finding(Code::NoStart, level.map.opening.clone(), message));
    }
    if let Some(extra) = level.creatures.get(MOST_CREATURES) {
        let message = format!("this is over the limit of {MOST_CREATURES} creatures");
        faults.add(|| level.finding(Code::OverLimit, extra.cell, message));
    }
}

/// What the cell is, if its occupant cannot be there. A thing can lie on a sill, and a crawler in a duct.
fn wrong_place(terrain: &Terrain, entry: &Entry, rules: &Rules) -> Option<&'static str> {
    let has_a_body = entry.start == Some(true) || entry.species.is_some();
    let species = entry.species.as_ref().and_then(|name| rules.species.find(name));
    let has_only_a_crawler = entry.start != Some(true)
        && entry.thing.is_none()
        && species.is_none_or(|id| rules.species[id].body.crawls);
    match terrain.feature {
        _ if !has_a_body && entry.thing.is_none() => None,
        Feature::Window if !has_a_body => None,
        Feature::Duct if has_only_a_crawler => None,
        Feature::Duct => Some("duct, where only a species that `crawls` can be,"),
        Feature::Screen(_) => Some("grate or glass"),
        _ if terrain.slant.is_some() => Some("slant"),
        _ if terrain.is_open() => None,
        _ => Some("wall or door"),
    }
}

/// Checks that the floor is walled in, and that its heights make sense.
pub fn cells(level: &Level, entries: &Entries, faults: &mut Faults) {
    for cell in entries.cells().filter(|&cell| !level.terrain[cell].is_wall()) {
        let terrain = &level.terrain[cell];
        let is_walled =
            |side: usize| terrain.slant.is_some_and(|slant| slant.ground_along(cell, side) != cell);
        if (0..4).any(|side| entries[cell.sides()[side]].is_none() && !is_walled(side)) {
            let message = format!("the floor at {cell} is open to the outside; close the gap with `#`");
            faults.add(|| level.finding(Code::OpenFloor, cell, message));
        }
        let highest = match terrain.feature {
            Feature::Lift { top } if top <= terrain.floor => {
                let message = format!("the lift at {cell} must rise above its floor of {}", terrain.floor);
                faults.add(|| level.finding(Code::BadValue, cell, message));
                continue;
            }
            Feature::Lift { top } => top,
            _ => terrain.floor,
        };
        if terrain.ceiling < highest {
            let ceiling = terrain.ceiling;
            let message =
                format!("the ceiling at {cell} ({ceiling}) is below the floor ({highest}); raise `ceiling`");
            faults.add(|| level.finding(Code::BadValue, cell, message));
        }
    }
}

/// Checks the cells and tags that the file names, and that its creatures can be drawn.
pub fn references(level: &Level, file: &LevelFile, rules: &Rules, verifier: &mut Verifier) {
    legend_references(level, &file.legend, rules, verifier);
    graph_references(level, &file.graph, verifier);
    if let Some(summoner) = level.kind.summoner() {
        summoner_references(summoner, rules, verifier);
    }
}

fn legend_references(level: &Level, legend: &Legend, rules: &Rules, verifier: &mut Verifier) {
    let switches = legend.0.values().flat_map(|entry| entry.switch.iter().chain(&entry.opens));
    let switches: Vec<&str> = switches.map(Name::as_str).collect();
    for (glyph, entry) in &legend.0 {
        let glyph = glyph.0.to_string();
        let at = |key: &'static str| ["legend", &glyph, key];
        if let Some(name) = &entry.species
            && let Some(id) = rules.species.find(name)
        {
            verifier.media(Media::Creature, &at("species"), rules.species[id].sheet(name));
        }
        for &stop in entry.patrol.iter().flatten() {
            if level.terrain[stop].is_wall() {
                verifier.fault(Code::BadValue, &at("patrol"), not_floor(stop));
            }
        }
        if let Some(landing) = entry.teleport
            && !level.is_floor(landing)
        {
            verifier.fault(Code::BadValue, &at("teleport"), not_floor(landing));
        }
        if let Some(tag) = &entry.tag
            && !switches.contains(&tag.as_str())
        {
            let message = unknown("switch", tag.as_str(), switches.iter().copied());
            verifier.fault(Code::UnknownName, &at("tag"), message);
        }
    }
}

fn graph_references(level: &Level, edits: &GraphEdits, verifier: &mut Verifier) {
    let lists = [
        ("link", edits.link.as_flattened()),
        ("unlink", edits.unlink.as_flattened()),
        ("remove", &edits.remove),
    ];
    for (key, cells) in lists {
        for &cell in cells {
            if level.terrain[cell].is_wall() {
                verifier.fault(Code::BadValue, &["graph", key], not_floor(cell));
            }
        }
    }
}

fn summoner_references(summoner: &Summoner, rules: &Rules, verifier: &mut Verifier) {
    for (key, tier) in TIER_KEYS.into_iter().zip(&summoner.tiers) {
        for &id in tier {
            let sheet = rules.species[id].sheet(rules.species.name(id));
            verifier.media(Media::Creature, &["summoner", key], sheet);
        }
    }
    if summoner.tiers.iter().all(Vec::is_empty) {
        verifier.fault(Code::MissingKey, &["summoner"], "nothing is summoned; list species under `easy`");
    }
}

fn not_floor(cell: Cell) -> String {
    format!("{cell} is not floor; count [COL, ROW] from 0 at the map's top left")
}
