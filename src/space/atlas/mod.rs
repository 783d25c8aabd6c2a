//! The ways across a large level, worked out once for all who walk alike.
//!
//! A `chart` has the moves from each cell. It is cut into `districts` round evenly spread `centres`. The `guide`
//! leads from one to the next, and across each by a `field`. All of it follows from the grid as it is now, so no
//! answer depends on what has been asked before.

mod buckets;
mod centres;
mod chart;
mod districts;
mod field;
mod guide;
mod memo;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use super::graph::{Graph, PointId};
use super::grid::{Grid, Walker};
use super::headings::in_cells;
use super::route::Route;
use crate::content::{Cell, Plane};
use chart::{Chart, Nearest, Square};
use guide::Guide;

/// A move can depend on a cell this far off, which owns the wedge of a slant.
const A_CHANGE_REACHES: f32 = 2.0;

/// Each part is made when it is first asked for, and copies share it until their grids differ.
#[derive(Clone, Debug)]
pub struct Atlas {
    walker: Walker,
    chart: OnceLock<Arc<Chart>>,
    guide: Arc<OnceLock<Guide>>,
    nearest_points: Arc<OnceLock<Plane<Nearest>>>,
}

impl Atlas {
    pub fn new(walker: Walker) -> Self {
        Self {
            walker: Walker { plans_far_ahead: true, ..walker },
            chart: OnceLock::new(),
            guide: Arc::default(),
            nearest_points: Arc::default(),
        }
    }

    pub fn is_for(&self, walker: &Walker) -> bool {
        self.walker == Walker { plans_far_ahead: true, ..*walker }
    }

    /// So that no tick need wait for it.
    pub fn prepare(&self, grid: &Grid) {
        self.guide(grid);
    }

    /// It must be told of each cell whose change is more than a door's or a lift's coming and going.
    pub fn revise(&mut self, grid: &Grid, changed: Cell) {
        let Some(chart) = self.chart.get_mut() else { return *self = Self::new(self.walker) };
        let mut moves = Vec::new();
        // Where a teleporter sends to is not on the chart, but never changes.
        for cell in Cell::around(changed.middle(), A_CHANGE_REACHES) {
            let square = Square::of(grid, cell, &self.walker, &mut moves);
            if chart.0[cell] != square {
                self.guide = Arc::default();
                self.nearest_points = Arc::default();
                Arc::make_mut(chart).0[cell] = square;
            }
        }
    }

    pub fn has_a_way(&self, grid: &Grid, from: Cell, to: Cell) -> bool {
        self.walker.fits(&grid[to]) && self.guide(grid).ends(grid, from, to, &self.walker).is_some()
    }

    /// It stops short of a goal that is far off.
    pub fn route(&self, grid: &Grid, from: Cell, to: Cell) -> Option<Route> {
        let guide = self.guide(grid);
        let ends = guide.ends(grid, from, to, &self.walker).filter(|_| self.walker.fits(&grid[to]))?;
        guide.leg(from, to, ends).map(Route::along)
    }

    /// The nearest control point to `cell`, and how many cells it is to walk there.
    pub fn nearest_point(&self, grid: &Grid, graph: &Graph, cell: Cell) -> Option<(PointId, f32)> {
        let nearest = self.nearest_points.get_or_init(|| {
            let cells: Vec<Cell> = graph.points().iter().map(|point| point.cell).collect();
            self.chart(grid).share_out(&cells)
        });
        let point = graph.points().get(nearest[cell].index as usize)?;
        Some((graph.at(point.cell)?, in_cells(nearest[cell].cost)))
    }

    fn chart(&self, grid: &Grid) -> &Arc<Chart> {
        self.chart.get_or_init(|| Arc::new(Chart::new(grid, &self.walker)))
    }

    fn guide(&self, grid: &Grid) -> &Guide {
        let chart = self.chart(grid);
        self.guide.get_or_init(|| Guide::new(chart.clone(), grid))
    }
}
