//! Joining grates and panes of glass to each other, so that a fence can turn corners.

use super::draft::Draft;
use crate::content::basics::Cell;
use crate::content::level::terrain::Terrain;
use crate::content::rules::Feature;

pub fn join(draft: &Draft, cell: Cell, mut terrain: Terrain) -> Terrain {
    if let Feature::Screen(screen) = &mut terrain.feature {
        screen.arms = arms(draft, cell);
    }
    terrain
}

/// One that ends, or stands alone, goes straight across its cell.
fn arms(draft: &Draft, cell: Cell) -> [bool; 4] {
    let sides = cell.sides();
    let joins = sides.map(|side| draft.cells[side].is_screen() || draft.cells[side].is_door());
    if joins.iter().filter(|&&joins| joins).count() >= 2 {
        return joins;
    }
    let [north, east, south, west] =
        [0, 1, 2, 3].map(|side| if joins[side] { 3 } else { u8::from(!draft.cells[sides[side]].is_open()) });
    let runs_down_the_page = north + south > east + west;
    [runs_down_the_page, !runs_down_the_page, runs_down_the_page, !runs_down_the_page]
}
