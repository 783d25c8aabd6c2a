//! What follows from the walls alone, and so is the same for every walker and at every moment.

use std::sync::OnceLock;

use super::chart::{Chart, Nearest};
use super::regions::Regions;
use crate::content::{Cell, Plane};
use crate::space::graph::Graph;
use crate::space::grid::Grid;
use crate::space::headings::in_cells;

/// Each part is made when it is first asked for.
#[derive(Debug, Default)]
pub struct Outline {
    chart: OnceLock<Chart>,
    regions: OnceLock<Regions>,
    nearest_points: OnceLock<Plane<Nearest>>,
}

impl Outline {
    pub(super) fn regions(&self, grid: &Grid) -> &Regions {
        self.regions.get_or_init(|| Regions::new(self.chart(grid)))
    }

    /// The cell of the nearest control point, and how far it is round the walls.
    pub(super) fn nearest_point(&self, grid: &Grid, graph: &Graph, cell: Cell) -> Option<(Cell, f32)> {
        let nearest = self.nearest_points.get_or_init(|| {
            let cells: Vec<Cell> = graph.points().iter().map(|point| point.cell).collect();
            self.chart(grid).share_out(&cells)
        });
        let point = graph.points().get(nearest[cell].index as usize)?;
        Some((point.cell, in_cells(nearest[cell].cost)))
    }

    fn chart(&self, grid: &Grid) -> &Chart {
        self.chart.get_or_init(|| Chart::of_the_walls(grid))
    }
}
