//! Joining grates and panes of glass to each other and to walls, so that a fence can turn corners.

use super::draft::Draft;
use super::slants;
use crate::content::basics::Cell;
use crate::content::level::terrain::Terrain;
use crate::content::rules::Feature;

/// One of the eight ways out of a cell, counted clockwise from north.
#[derive(Clone, Copy, PartialEq)]
struct Way(usize);

impl Way {
    const NORTH: Self = Self(0);
    const EAST: Self = Self(2);

    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    /// Among [`Cell::SIDES`] or [`Cell::CORNERS`].
    fn index(self) -> usize {
        self.0 / 2
    }

    fn turned(self, eighths: isize) -> Self {
        Self((self.0 + 8).wrapping_add_signed(eighths) % 8)
    }

    fn opposite(self) -> Self {
        self.turned(4)
    }

    fn out_of(self, cell: Cell) -> Cell {
        let offsets = if self.is_diagonal() { Cell::CORNERS } else { Cell::SIDES };
        cell.moved(offsets[self.index()])
    }
}

pub fn join(draft: &Draft, cell: Cell, mut terrain: Terrain) -> Terrain {
    if let Feature::Screen(screen) = &mut terrain.feature {
        let ways = ways_to_run(draft, cell);
        screen.arms = [0, 2, 4, 6].map(|way| ways.contains(&Way(way)));
        screen.diagonals = [1, 3, 5, 7].map(|way| ways.contains(&Way(way)));
    }
    terrain
}

fn ways_to_run(draft: &Draft, cell: Cell) -> Vec<Way> {
    let mut ways: Vec<Way> = Way::all().filter(|&way| joins(draft, cell, way)).collect();
    if let Some(across) = across_a_gap(draft, cell) {
        ways.extend([across, across.opposite()]);
    } else if let [only] = ways[..] {
        ways.push(way_to_end(draft, cell, only.opposite()));
    } else if ways.is_empty() {
        let along = way_to_stand_alone(draft, cell);
        ways.extend([along, along.opposite()].map(|ahead| way_to_end(draft, cell, ahead)));
    }
    ways
}

fn joins(draft: &Draft, cell: Cell, way: Way) -> bool {
    let next = way.out_of(cell);
    let there = &draft.cells[next];
    if way.is_diagonal() {
        let flanks = [-1, 1].map(|eighths| way.turned(eighths).out_of(cell));
        return there.is_screen() && flanks.into_iter().all(|flank| is_open(draft, flank));
    }
    let is_in_line_with_a_door = there.is_door() && !is_open(draft, way.out_of(next));
    // One behind another in a passage, each bars it.
    let is_another_layer = [cell, next].into_iter().all(|own| is_walled_in(draft, own, way.turned(2)));
    is_in_line_with_a_door || (there.is_screen() && !is_another_layer)
}

fn across_a_gap(draft: &Draft, cell: Cell) -> Option<Way> {
    [Way::EAST, Way::NORTH].into_iter().find(|&way| is_walled_in(draft, cell, way))
}

fn is_walled_in(draft: &Draft, cell: Cell, way: Way) -> bool {
    [way, way.opposite()].into_iter().all(|way| meets_a_wall(draft, cell, way))
}

fn way_to_stand_alone(draft: &Draft, cell: Cell) -> Way {
    let ends_met =
        |way: Way| [way, way.opposite()].into_iter().filter(|way| !is_open(draft, way.out_of(cell))).count();
    if ends_met(Way::NORTH) > ends_met(Way::EAST) { Way::NORTH } else { Way::EAST }
}

/// Straight on, unless a bend would take it to a wall.
fn way_to_end(draft: &Draft, cell: Cell, ahead: Way) -> Way {
    let ways = [0, -1, 1].map(|eighths| ahead.turned(eighths));
    let is_met = |&way: &Way| meets_a_wall(draft, cell, way);
    ways.into_iter().find(is_met).unwrap_or(ahead)
}

/// Whether the end of an arm that ran that way would touch one.
fn meets_a_wall(draft: &Draft, cell: Cell, way: Way) -> bool {
    let next = way.out_of(cell);
    match &draft.entries[next] {
        Some(entry) if entry.is_slanted() => slants::fit(draft, next, entry).slant.is_none_or(|slant| {
            let is_clear_of_the_wedge = slant.depth(next, cell.middle().midpoint(next.middle())) < 0.0;
            slant.is_solid() && !is_clear_of_the_wedge
        }),
        _ => draft.cells[next].is_wall(),
    }
}

fn is_open(draft: &Draft, cell: Cell) -> bool {
    draft.cells[cell].is_open() || draft.is_slanted(cell)
}
