//! How far a sound carries: along open floor, weakened by shut doors and glass, never through walls.

use pathfinding::prelude::dijkstra_reach;
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use crate::content::{Cell, Material};

/// Costs are tenths of a cell of range.
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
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
        let mut heard: Vec<Heard> = dijkstra_reach(&source, |&cell| self.sound_steps(cell))
            .map(|item| Heard {
                cell: item.node,
                distance: item.total_cost as f32 / STRAIGHT as f32,
                from: item.parent,
            })
            .take_while(|heard| heard.distance <= range)
            .collect();
        heard.sort_unstable_by_key(|heard| heard.cell);
        Earshot(heard)
    }

    /// The cells that a sound spreads to from `cell`, each with its cost.
    fn sound_steps(&self, cell: Cell) -> impl Iterator<Item = (Cell, u32)> {
        let sides = cell.sides();
        let straight = sides.into_iter().filter(move |&side| self.carries_sound(cell, side)).map(|side| {
            let loss = if self.muffles(side) { THROUGH_A_SHUT_DOOR } else { 0 };
            (side, STRAIGHT + loss)
        });
        let diagonal = (0..4).filter_map(move |side| {
            let corner = cell.moved(Cell::CORNERS[side]);
            let is_a_way_round = |by: Cell| {
                self.carries_sound(cell, by) && self.carries_sound(by, corner) && !self.muffles(by)
            };
            let is_open =
                is_a_way_round(sides[side]) && is_a_way_round(sides[(side + 1) % 4]) && !self.muffles(corner);
            is_open.then_some((corner, DIAGONAL))
        });
        straight.chain(diagonal)
    }

    fn carries_sound(&self, from: Cell, to: Cell) -> bool {
        let tile = &self[to];
        !tile.is_wall() && tile.ceiling > tile.floor && self.are_open_to_each_other(from, to)
    }
}
