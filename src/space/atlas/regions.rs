//! The floor cut into even pieces by its walls alone. They never change, so whatever does is confined to a few.

use super::centres;
use super::chart::Chart;
use crate::content::{Cell, Plane};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RegionId(u32);

impl RegionId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug)]
pub struct Regions {
    of_each_cell: Plane<RegionId>,
    /// In reading order.
    cells_of_each: Vec<Vec<Cell>>,
}

impl Regions {
    /// `bare` is the chart of the walls alone.
    pub fn new(bare: &Chart) -> Self {
        let centres = centres::pick(bare);
        let mut cells_of_each = vec![Vec::new(); centres.len()];
        let of_each_cell = bare.share_out(&centres).map(RegionId(u32::MAX), |cell, nearest| {
            if let Some(cells) = cells_of_each.get_mut(nearest.index as usize) {
                cells.push(cell);
            }
            RegionId(nearest.index)
        });
        Self { of_each_cell, cells_of_each }
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = RegionId> + use<> {
        (0..self.cells_of_each.len() as u32).map(RegionId)
    }

    /// `None` for a wall.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<RegionId> {
        Some(self.of_each_cell[cell]).filter(|region| region.0 != u32::MAX)
    }

    pub fn cells(&self, region: RegionId) -> &[Cell] {
        &self.cells_of_each[region.index()]
    }
}
