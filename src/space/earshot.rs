//! How far a sound carries: along open floor, weakened by shut doors and glass, never through walls.

use serde::{Deserialize, Serialize};

use super::flood::{Flood, Step};
use super::grid::Grid;
use super::headings::{DIAGONAL, STRAIGHT};
use crate::content::{Cell, Material};

/// In tenths of a cell of range.
const THROUGH_A_SHUT_DOOR: u32 = 100;

/// The cells that a sound reaches, in reading order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Earshot(Vec<Heard>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Heard {
    pub cell: Cell,
    /// The range used up in getting here.
    pub distance: f32,
    /// The cell before this on the way from the source.
    pub from: Option<Cell>,
}

impl Earshot {
    pub fn at(&self, cell: Cell) -> Option<&Heard> {
        if !(self.0.first()?.cell.row..=self.0.last()?.cell.row).contains(&cell.row) {
            return None;
        }
        self.0.binary_search_by_key(&cell, |heard| heard.cell).ok().map(|index| &self.0[index])
    }

    pub fn cells(&self) -> &[Heard] {
        &self.0
    }
}

impl Grid {
    pub fn is_shut(&self, cell: Cell) -> bool {
        self[cell].door().is_some_and(|door| door.edge < self[cell].floor + 0.2)
    }

    pub fn muffles(&self, cell: Cell) -> bool {
        self.is_shut(cell) || self[cell].material().is_some_and(|material| material != Material::Grate)
    }

    pub fn earshot(&self, source: Cell, range: f32) -> Earshot {
        let spread = Flood::spread(source, |place, steps| self.list_sound_steps(place.cell, steps));
        let mut heard: Vec<Heard> = spread
            .map(|(visit, from)| Heard { cell: visit.place.cell, distance: visit.length(), from })
            .take_while(|heard| heard.distance <= range)
            .collect();
        heard.sort_unstable_by_key(|heard| i64::from(heard.cell.row) << 32 | i64::from(heard.cell.col));
        Earshot(heard)
    }

    /// Adds the cells that a sound spreads to from `cell`.
    fn list_sound_steps(&self, cell: Cell, steps: &mut Vec<Step>) {
        if let Some(ways) = self.level_ways(cell, 0.0) {
            return ways.sides_first().for_each(|heading| steps.push(Step::along(heading, cell)));
        }
        let sides = cell.sides();
        for side in sides.into_iter().filter(|&side| self.carries_sound(cell, side)) {
            let loss = if self.muffles(side) { THROUGH_A_SHUT_DOOR } else { 0 };
            steps.push(Step::to(side, STRAIGHT + loss));
        }
        for side in 0..4 {
            let corner = cell.moved(Cell::CORNERS[side]);
            let is_a_way_round = |by: Cell| {
                self.carries_sound(cell, by) && self.carries_sound(by, corner) && !self.muffles(by)
            };
            if is_a_way_round(sides[side]) && is_a_way_round(sides[(side + 1) % 4]) && !self.muffles(corner) {
                steps.push(Step::to(corner, DIAGONAL));
            }
        }
    }

    fn carries_sound(&self, from: Cell, to: Cell) -> bool {
        let tile = &self[to];
        !tile.is_wall() && tile.ceiling > tile.floor && self.are_open_to_each_other(from, to)
    }
}
