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
pub struct FloorPlan {
    chart: OnceLock<Chart>,
    regions: OnceLock<Regions>,
    nearest_points: OnceLock<(Vec<Cell>, Plane<Nearest>)>,
}

impl FloorPlan {
    pub(super) fn regions(&self, grid: &Grid) -> &Regions {
        self.regions.get_or_init(|| Regions::new(self.chart(grid)))
    }

    /// The cell of the nearest control point that is not a teleporter, and how far it is round the walls.
    pub(super) fn nearest_point(&self, grid: &Grid, graph: &Graph, cell: Cell) -> Option<(Cell, f32)> {
        let (points, nearest) = self.nearest_points.get_or_init(|| {
            let on_the_ground = graph.points().iter().filter(|point| !point.sends_on);
            let cells: Vec<Cell> = on_the_ground.map(|point| point.cell).collect();
            let nearest = self.chart(grid).share_out(&cells);
            (cells, nearest)
        });
        let point = points.get(nearest[cell].index as usize)?;
        Some((*point, in_cells(nearest[cell].cost)))
    }

    fn chart(&self, grid: &Grid) -> &Chart {
        self.chart.get_or_init(|| Chart::of_the_walls(grid))
    }
}
