//! How far a sound carries: along open floor, weakened by shut doors, never through walls.

use pathfinding::prelude::dijkstra_reach;
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use crate::content::Cell;

/// The range, in cells, that a sound loses at a shut door.
const DOOR_LOSS: u32 = 10;
const TENTHS: f32 = 10.0;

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

    pub fn earshot(&self, source: Cell, range: f32) -> Earshot {
        let carries = |cell: Cell| !self[cell].is_wall() && self[cell].ceiling > self[cell].floor;
        let spread = |&cell: &Cell| {
            let sides = cell.sides();
            let straight = sides
                .into_iter()
                .filter(|&side| carries(side))
                .map(|side| (side, if self.is_shut(side) { 10 + DOOR_LOSS * 10 } else { 10 }));
            let diagonal = (0..4).filter_map(move |side| {
                let way = [sides[side], sides[(side + 1) % 4], cell.moved(Cell::CORNERS[side])];
                way.iter().all(|&cell| carries(cell) && !self.is_shut(cell)).then_some((way[2], 14))
            });
            straight.chain(diagonal)
        };
        let mut heard: Vec<Heard> = dijkstra_reach(&source, spread)
            .map(|item| Heard {
                cell: item.node,
                distance: item.total_cost as f32 / TENTHS,
                from: item.parent,
            })
            .take_while(|heard| heard.distance <= range)
            .collect();
        heard.sort_unstable_by_key(|heard| heard.cell);
        Earshot(heard)
    }
}
