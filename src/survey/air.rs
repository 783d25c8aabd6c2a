//! Where air gets to, and so where a creature might be lured or a grenade bounced.

use std::collections::BTreeMap;

use pathfinding::prelude::bfs_reach;

use super::patches::{PatchId, PatchMap};
use crate::content::{Cell, Material, Plane};
use crate::space::Grid;

/// The parts of a level that share their air.
pub struct Air {
    part_of: Plane<Option<usize>>,
    /// For each part, a cell of each patch in it or at its edge.
    patches: Vec<Vec<Cell>>,
}

impl Air {
    pub fn of(map: &PatchMap) -> Self {
        let is_shut_off = |cell: Cell| {
            let is_barred = map.grid[cell].door().is_some_and(|door| door.lock.is_some());
            is_barred || (map.grid[cell].door().is_some() && map.level.terrain[cell].tag.is_some())
        };
        let mut air = Self { part_of: map.patch_of.map(None, |_, _| None), patches: Vec::new() };
        for first in map.patch_of.cells() {
            if air.part_of[first].is_some() || !lets_air_in(&map.grid, first) || is_shut_off(first) {
                continue;
            }
            let onward = |&cell: &Cell| airy_sides(&map.grid, cell).filter(move |_| !is_shut_off(cell));
            let mut one_of_each: BTreeMap<PatchId, Cell> = BTreeMap::new();
            for cell in bfs_reach(first, onward) {
                air.part_of[cell] = Some(air.patches.len());
                one_of_each.extend(map.patch_of[cell].map(|patch| (patch, cell)));
            }
            air.patches.push(one_of_each.into_values().collect());
        }
        air
    }

    pub fn shared_with(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        const MOST_PATCHES: usize = 256;
        self.part_of[cell].into_iter().flat_map(|part| self.patches[part].iter().copied().take(MOST_PATCHES))
    }
}

fn lets_air_in(grid: &Grid, cell: Cell) -> bool {
    grid[cell].headroom() > 0.0 && grid[cell].material() != Some(Material::ToughGlass)
}

pub fn airy_sides(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    cell.sides()
        .into_iter()
        .filter(move |&side| lets_air_in(grid, side) && grid.are_open_to_each_other(cell, side))
}
