//! Choosing what the two halves of a slanted cell are: whatever leaves the fewest seams with its neighbours.

use std::cmp::Reverse;

use super::draft::Draft;
use crate::content::basics::Cell;
use crate::content::level::slant::Slant;
use crate::content::level::terrain::Terrain;
use crate::content::rules::{Entry, Feature};

/// One way to take a slanted cell.
struct Reading {
    slant: Slant,
    own_half: Terrain,
    /// How many of its four sides meet their like.
    matches: usize,
}

pub fn fit(draft: &Draft, cell: Cell, entry: &Entry) -> Terrain {
    let corners = entry.slant.into_iter().flat_map(|diagonal| diagonal.corners());
    let mut readings: Vec<Reading> =
        corners.flat_map(|&corner| readings(draft, cell, entry, corner)).collect();
    // A ledge that runs into a wall matches as well as a stump of wall would, and is what was meant.
    readings.sort_by_key(|reading| (Reverse(reading.matches), reading.slant.is_solid()));
    let best = readings.remove(0);
    if cell.sides().into_iter().all(|side| is_solid(draft, side)) {
        return Terrain { feature: Feature::Wall, ..best.own_half };
    }
    let slant = Slant {
        is_a_guess: best.slant.is_solid()
            && readings.first().is_some_and(|next| next.matches == best.matches),
        is_pinched: is_pinched(draft, cell, &best),
        ..best.slant
    };
    Terrain { feature: Feature::Floor, slant: Some(slant), ..best.own_half }
}

/// With its wedge at `corner`: solid, or part of a neighbour that is unlike the other half.
fn readings(draft: &Draft, cell: Cell, entry: &Entry, corner: u8) -> Vec<Reading> {
    let sides = cell.sides();
    let solid = Slant { corner, owner: None, is_pinched: false, is_a_guess: false };
    let beside_its_own_half = solid.own_sides().map(|side| sides[side]);
    let own_half = draft.make_on(entry, beside_its_own_half.into_iter().find(|&side| draft.is_plain(side)));
    let could_own_it = |&side: &usize| {
        entry.wall != Some(true)
            && draft.is_plain(sides[side])
            && !draft.cells[sides[side]].has_the_ground_of(&own_half)
    };
    let owners = solid.wedge_sides().into_iter().filter(could_own_it).map(|side| Some(side as u8));
    let read = |owner: Option<u8>| {
        let slant = Slant { owner, ..solid };
        let wedge = owner.map(|_| &*draft.cells[slant.wedge_owner(cell)]);
        let count = |half: Option<&Terrain>, along: [usize; 2]| {
            along.into_iter().filter(|&side| is_like(draft, half, sides[side])).count()
        };
        let matches = count(wedge, slant.wedge_sides()) + count(Some(&own_half), slant.own_sides());
        Reading { slant, own_half: own_half.clone(), matches }
    };
    owners.chain([None]).map(read).collect()
}

/// A `half` of `None` is solid. Another slant could be anything, and so is like neither.
fn is_like(draft: &Draft, half: Option<&Terrain>, neighbour: Cell) -> bool {
    match half {
        None => is_solid(draft, neighbour),
        Some(ground) if draft.is_plain(neighbour) => ground.has_the_ground_of(&draft.cells[neighbour]),
        Some(_) => !is_solid(draft, neighbour) && !draft.is_slanted(neighbour),
    }
}

fn is_solid(draft: &Draft, cell: Cell) -> bool {
    draft.cells[cell].is_wall() && !draft.is_slanted(cell)
}

fn is_pinched(draft: &Draft, cell: Cell, reading: &Reading) -> bool {
    let [first, second] = reading.slant.own_sides();
    let at_the_far_corner = [Cell::SIDES[first], Cell::SIDES[second], Cell::CORNERS[first]];
    let is_clear = |other: Cell| draft.is_room(other) && draft.cells[other].floor <= reading.own_half.floor;
    !at_the_far_corner.into_iter().all(|offset| is_clear(cell.moved(offset)))
}
