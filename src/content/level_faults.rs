//! The faults of a level that show only once its map, grids and legend have been laid together.

use super::catalog::Verifier;
use super::finding::{Code, Faults};
use super::level::Level;
use super::level_file::{Entries, LevelFile};
use super::name::{Name, unknown};
use super::pack::Media;
use super::plane::Cell;
use super::rules::Rules;
use super::terrain::Feature;

pub fn cells(level: &Level, entries: &Entries, faults: &mut Faults) {
    for cell in entries.cells().filter(|&cell| !level.terrain[cell].is_wall()) {
        let terrain = &level.terrain[cell];
        if cell.sides().iter().any(|&side| entries[side].is_none()) {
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
    let not_floor =
        |cell: Cell| format!("{cell} is not floor; count [COL, ROW] from 0 at the map's top left");
    let switches = file.legend.0.values().flat_map(|entry| entry.switch.iter().chain(&entry.opens));
    let switches: Vec<&str> = switches.map(Name::as_str).collect();
    for (glyph, entry) in &file.legend.0 {
        let glyph = glyph.0.to_string();
        let sheet = entry
            .species
            .as_ref()
            .and_then(|name| Some(rules.species[rules.species.find(name)?].sheet(name)));
        verifier.media(Media::Creature, &["legend", &glyph, "species"], sheet);
        let patrol = entry.patrol.iter().flatten().map(|cell| ("patrol", cell));
        for (key, &cell) in patrol.chain(entry.teleport.iter().map(|cell| ("teleport", cell))) {
            if level.terrain[cell].is_wall() || (key == "teleport" && !level.is_floor(cell)) {
                verifier.fault(Code::BadValue, &["legend", &glyph, key], not_floor(cell));
            }
        }
        if let Some(tag) = entry.tag.as_ref().filter(|tag| !switches.contains(&tag.as_str())) {
            let message = unknown("switch", tag.as_str(), switches.iter().copied());
            verifier.fault(Code::UnknownName, &["legend", &glyph, "tag"], message);
        }
    }
    let edits = &file.graph;
    for (key, cells) in
        [("link", edits.link.concat()), ("unlink", edits.unlink.concat()), ("remove", edits.remove.clone())]
    {
        for cell in cells.into_iter().filter(|&cell| level.terrain[cell].is_wall()) {
            verifier.fault(Code::BadValue, &["graph", key], not_floor(cell));
        }
    }
    let tiers = level.kind.summoner().into_iter().flat_map(|summoner| &summoner.tiers);
    for (key, tier) in ["easy", "medium", "hard"].into_iter().zip(tiers) {
        for &id in tier {
            verifier.media(
                Media::Creature,
                &["summoner", key],
                rules.species[id].sheet(rules.species.name(id)),
            );
        }
    }
    if level.kind.summoner().is_some_and(|summoner| summoner.tiers.iter().all(Vec::is_empty)) {
        verifier.fault(Code::MissingKey, &["summoner"], "nothing is summoned; list species under `easy`");
    }
}
