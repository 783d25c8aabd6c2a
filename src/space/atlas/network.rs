//! The districts and links of one chart, and how little of them need be drawn again when it changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::chart::{Chart, Role};
use super::districts::Districts;
use super::links::Links;
use super::regions::{RegionId, Regions};
use crate::content::Cell;
use crate::space::grid::Grid;

#[derive(Debug)]
pub struct Network {
    pub chart: Arc<Chart>,
    pub districts: Districts,
    pub links: Links,
    /// Where the teleporters send to.
    landings: BTreeSet<Cell>,
}

impl Network {
    pub fn new(chart: Arc<Chart>, regions: &Regions, grid: &Grid) -> Self {
        let mut network = Self {
            districts: Districts::none_yet(&chart, regions),
            links: Links::default(),
            landings: landings(&chart, grid),
            chart,
        };
        let all = regions.ids().collect();
        network.redraw(&all, &all, regions, grid);
        network
    }

    /// It gives the same ways as a new one would. With it come the regions that have been drawn again.
    pub fn revised(&self, chart: Arc<Chart>, regions: &Regions, grid: &Grid) -> (Self, BTreeSet<RegionId>) {
        let landings = landings(&chart, grid);
        let squares = chart.0.differences(&self.chart.0).flat_map(|cell| Cell::around(cell.middle(), 1.0));
        let cells = squares.chain(landings.symmetric_difference(&self.landings).copied());
        let changed: BTreeSet<RegionId> = cells.filter_map(|cell| regions.of(cell)).collect();

        let lost = changed.iter().flat_map(|&region| self.districts.of(region));
        let linked = lost.flat_map(|&id| self.links.linked_to(id));
        let their_regions = linked.filter_map(|id| regions.of(self.districts.get(id).centre));
        let relinked = their_regions.chain(changed.iter().copied()).collect();

        let mut network =
            Self { chart, landings, districts: self.districts.clone(), links: self.links.clone() };
        network.redraw(&changed, &relinked, regions, grid);
        (network, changed)
    }

    fn redraw(
        &mut self,
        changed: &BTreeSet<RegionId>,
        relinked: &BTreeSet<RegionId>,
        regions: &Regions,
        grid: &Grid,
    ) {
        for &region in changed {
            self.districts.redraw(region, regions, &self.chart, |cell| self.landings.contains(&cell));
        }
        self.links.renew(relinked.iter().copied(), regions, &self.districts, &self.chart, grid);
    }
}

fn landings(chart: &Chart, grid: &Grid) -> BTreeSet<Cell> {
    let pads = chart.0.cells_where(|square| square.role == Role::Teleporter);
    pads.filter_map(|pad| grid[pad].landing()).collect()
}
