//! Finding the way over the districts: by signposts while the goal is far, and then by its own field.

use std::iter;
use std::sync::Arc;

use super::chart::{Chart, Role};
use super::districts::DistrictId;
use super::field::Extent;
use super::links::{Link, LinkId};
use super::memo::Memo;
use super::network::Network;
use super::regions::Regions;
use crate::content::Cell;
use crate::space::flood::Foothold;
use crate::space::grid::{Grid, Walker};
use crate::space::headings::{Heading, Headings};

/// A creature is told about this many cells of its way at a time.
const LEG: usize = 40;
/// The field of a goal covers its own district, and no more than this many beside it.
const MOST_NEIGHBOURS: usize = 12;

#[derive(Debug)]
pub struct Guide {
    network: Network,
    signposts: Memo<DistrictId, LinkId>,
    /// By where each leads and, if it is only for crossing a district, by the centre of that.
    fields: Memo<(Cell, Option<Cell>), Heading>,
}

/// The part of a trip that runs through districts. The true ends may be a step beyond these.
#[derive(Clone, Copy)]
pub struct Ends {
    first: Cell,
    last: Cell,
    goal: DistrictId,
}

impl Guide {
    pub fn new(chart: Arc<Chart>, regions: &Regions, grid: &Grid) -> Self {
        Self { network: Network::new(chart, regions, grid), signposts: Memo::new(), fields: Memo::new() }
    }

    /// It keeps the fields for crossing the districts that have not changed.
    pub fn revised(&self, chart: Arc<Chart>, regions: &Regions, grid: &Grid) -> Self {
        let (network, changed) = self.network.revised(chart, regions, grid);
        let is_as_it_was = |cell: Cell| regions.of(cell).is_some_and(|region| !changed.contains(&region));
        let fields =
            self.fields.only(|&(mark, centre)| is_as_it_was(mark) && centre.is_some_and(is_as_it_was));
        Self { network, signposts: Memo::new(), fields }
    }

    pub fn district_of(&self, cell: Cell) -> Option<DistrictId> {
        Some(self.network.districts.address(cell)?.district)
    }

    /// `None` if there is no way.
    pub fn ends(&self, grid: &Grid, from: Cell, to: Cell, walker: &Walker) -> Option<Ends> {
        let Network { chart, links, .. } = &self.network;
        let is_ground = |cell: &Cell| chart.0[*cell].role == Role::Ground;
        let ways_off = chart.0[from].exits.map(|heading| heading.out_of(from));
        let firsts = iter::once(from).chain(ways_off.filter(|next| !is_ground(&from) && is_ground(next)));
        let is_a_way_on = |&beside: &Cell| !is_ground(&to) && is_one_move(grid, beside, to, walker);
        let ways_on = Headings::ALL.map(|heading| heading.out_of(to)).filter(is_a_way_on);
        iter::once(to).chain(ways_on).find_map(|last| {
            let goal = self.district_of(last)?;
            let leads_there = |own: DistrictId| {
                let is_beside = || links.leading_into(goal).any(|other| other == own);
                own == goal || is_beside() || self.way_out(own, goal).is_some()
            };
            let first = firsts.clone().find(|&first| self.district_of(first).is_some_and(leads_there))?;
            Some(Ends { first, last, goal })
        })
    }

    /// The first cells of the way from `from` to `to`, or all of them if it is not far.
    pub fn leg(&self, from: Cell, to: Cell, ends: Ends) -> Option<Vec<Cell>> {
        let Network { chart, districts, links, .. } = &self.network;
        let mut cells = Vec::with_capacity(LEG + 2);
        cells.push(from);
        cells.extend((ends.first != from).then_some(ends.first));
        let neighbours = links.leading_into(ends.goal).take(MOST_NEIGHBOURS);
        let approach = Extent::of(districts, iter::once(ends.goal).chain(neighbours));
        let mut here = ends.first;
        while cells.len() < LEG && approach.index(here).is_none() {
            here = self.cross_a_district(here, ends.goal, &mut cells)?;
        }
        if cells.len() < LEG {
            let field = self.fields.get((ends.last, None), || approach.field_toward(ends.last, chart));
            while cells.len() < LEG && here != ends.last {
                here = field[approach.index(here)?].out_of(here);
                cells.push(here);
            }
        }
        cells.extend((here == ends.last && here != to).then_some(to));
        Some(cells)
    }

    /// Adds the cells from `here` into the next district, or as many as there is room for. Gives the last.
    fn cross_a_district(&self, mut here: Cell, goal: DistrictId, cells: &mut Vec<Cell>) -> Option<Cell> {
        let Network { chart, districts, .. } = &self.network;
        let own = self.district_of(here)?;
        let link = self.way_out(own, goal)?;
        let mark = link.jump.map_or(districts.get(link.to).centre, |jump| jump.from);
        let beyond = link.jump.is_none().then_some(link.to);
        let extent = Extent::of(districts, iter::once(own).chain(beyond));
        let key = (mark, Some(districts.get(own).centre));
        let field = self.fields.get(key, || extent.field_toward(mark, chart));
        while cells.len() < LEG && self.district_of(here)? == own {
            match link.jump {
                Some(jump) if jump.from == here => {
                    cells.push(jump.pad);
                    here = jump.landing;
                }
                _ => here = field[extent.index(here)?].out_of(here),
            }
            cells.push(here);
        }
        Some(here)
    }

    fn way_out(&self, from: DistrictId, goal: DistrictId) -> Option<Link> {
        let signposts = self.signposts.get(goal, || self.network.links.signposts_to(goal));
        self.network.links.way_out(from, &signposts)
    }
}

/// For a goal that has a prop or a teleporter in it.
fn is_one_move(grid: &Grid, from: Cell, goal: Cell, walker: &Walker) -> bool {
    let mut moves = Vec::new();
    grid.list_moves(Foothold::at(from), walker, Some(goal), &mut moves);
    moves.iter().any(|step| step.to.cell == goal)
}
