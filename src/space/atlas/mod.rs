//! The ways across a large level, worked out once for all who walk alike.
//!
//! The `floor_plan` has what follows from the walls alone: `regions`, round evenly spread `centres`. A `chart` has one
//! walker's moves from each cell. Those cut the regions into a `network` of `districts` and `links`. The `guide` leads
//! from one district to the next, and across each by a `field`. All of it follows from the grid as it is now, so no
//! answer depends on what has been asked before.

mod buckets;
mod centres;
mod chart;
mod districts;
mod field;
mod floor_plan;
mod guide;
mod links;
mod memo;
mod network;
mod regions;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use super::graph::{Graph, PointId};
use super::grid::{Grid, Walker};
use super::route::Route;
use crate::content::Cell;
use chart::{Chart, Square};
use guide::Guide;

pub use floor_plan::FloorPlan;

/// A move can depend on a cell this far off, which owns the wedge of a slant.
const A_CHANGE_REACHES: f32 = 2.0;

/// Each part is made when it is first asked for, and copies share it until their grids differ.
#[derive(Clone, Debug)]
pub struct Atlas {
    walker: Walker,
    floor_plan: Arc<FloorPlan>,
    chart: OnceLock<Arc<Chart>>,
    guide: Arc<OnceLock<Guide>>,
    /// The last guide, most of which will do for the next.
    outdated: Arc<OnceLock<Guide>>,
}

impl Atlas {
    pub fn new(walker: Walker, floor_plan: Arc<FloorPlan>) -> Self {
        Self {
            walker: Walker { plans_far_ahead: true, ..walker },
            floor_plan,
            chart: OnceLock::new(),
            guide: Arc::default(),
            outdated: Arc::default(),
        }
    }

    pub fn is_for(&self, walker: &Walker) -> bool {
        self.walker == Walker { plans_far_ahead: true, ..*walker }
    }

    /// So that no tick need wait for it.
    pub fn prepare(&self, grid: &Grid, graph: &Graph) {
        self.floor_plan.nearest_point(grid, graph, Cell::OUTSIDE);
        self.guide(grid);
    }

    /// It must be told of each cell whose change is more than a door's or a lift's coming and going.
    pub fn revise(&mut self, grid: &Grid, changed: Cell) {
        let Some(chart) = self.chart.get_mut() else {
            return *self = Self::new(self.walker, self.floor_plan.clone());
        };
        let mut moves = Vec::new();
        // Where a teleporter sends to is not on the chart, but never changes.
        for cell in Cell::around(changed.middle(), A_CHANGE_REACHES) {
            let square = Square::of(grid, cell, &self.walker, &mut moves);
            if chart.0[cell] != square {
                let guide = std::mem::take(&mut self.guide);
                if guide.get().is_some() {
                    self.outdated = guide;
                }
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

    /// The nearest control point that can be got to from `cell`, and about how many cells it is to walk there.
    pub fn nearest_point(&self, grid: &Grid, graph: &Graph, cell: Cell) -> Option<(PointId, f32)> {
        let nearest = self.floor_plan.nearest_point(grid, graph, cell);
        let within_reach = nearest.filter(|&(point, _)| self.has_a_way(grid, cell, point));
        let (point, way) = within_reach.or_else(|| self.nearest_point_in_its_district(grid, graph, cell))?;
        Some((graph.at(point)?, way))
    }

    fn nearest_point_in_its_district(&self, grid: &Grid, graph: &Graph, cell: Cell) -> Option<(Cell, f32)> {
        let regions = self.floor_plan.regions(grid);
        let guide = self.guide(grid);
        let own = guide.district_of(cell)?;
        let in_its_region = regions.cells(regions.of(cell)?).iter().copied();
        let points =
            in_its_region.filter(|&other| graph.at(other).is_some() && guide.district_of(other) == Some(own));
        points.map(|point| (point, point.middle().distance(cell.middle()))).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn guide(&self, grid: &Grid) -> &Guide {
        let chart = self.chart.get_or_init(|| Arc::new(Chart::new(grid, &self.walker)));
        self.guide.get_or_init(|| {
            let regions = self.floor_plan.regions(grid);
            match self.outdated.get() {
                Some(guide) => guide.revised(chart.clone(), regions, grid),
                None => Guide::new(chart.clone(), regions, grid),
            }
        })
    }
}
