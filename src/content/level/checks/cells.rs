//! Checking each cell: what stands in it, its heights, and that it is walled in.

use std::collections::HashSet;

use pathfinding::prelude::bfs_reach;

use crate::content::basics::Cell;
use crate::content::files::{Code, Faults};
use crate::content::level::layers::{self, Entries};
use crate::content::level::{Level, MOST_CREATURES, Terrain};
use crate::content::rules::{Entry, Feature, Rules};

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

/// Checks that the floor is walled in. Cells that are open side by side are one gap.
pub fn walls(level: &Level, entries: &Entries, faults: &mut Faults) {
    let is_open = |&cell: &Cell| {
        let terrain = &level.terrain[cell];
        let is_walled =
            |side: usize| terrain.slant.is_some_and(|slant| slant.ground_along(cell, side) != cell);
        !terrain.is_wall() && (0..4).any(|side| entries[cell.sides()[side]].is_none() && !is_walled(side))
    };
    let open: Vec<Cell> = entries.cells().filter(is_open).collect();
    let mut untold: HashSet<Cell> = open.iter().copied().collect();
    for first in open {
        if !untold.contains(&first) {
            continue;
        }
        // A missing row of wall also bares the floor on both sides of each wall that met it.
        let near = |&cell: &Cell| {
            [-2, -1, 1, 2].into_iter().flat_map(move |step| {
                [Cell::new(cell.col + step, cell.row), Cell::new(cell.col, cell.row + step)]
            })
        };
        let gap: Vec<Cell> =
            bfs_reach(first, |cell| near(cell).filter(|next| untold.contains(next)).collect::<Vec<_>>())
                .collect();
        let place = match gap[..] {
            [_, .., last] => format!("from {first} to {last}"),
            _ => format!("at {first}"),
        };
        let message = format!("the floor {place} is open to the outside; close the gap with `#`");
        faults.add(|| level.finding(Code::OpenFloor, first, message));
        for cell in gap {
            untold.remove(&cell);
        }
    }
}

pub fn heights(level: &Level, entries: &Entries, faults: &mut Faults) {
    for cell in entries.cells().filter(|&cell| !level.terrain[cell].is_wall()) {
        let terrain = &level.terrain[cell];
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
