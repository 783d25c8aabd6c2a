//! Finding the way over the districts: by signposts while the goal is far, and then by its own field.

use std::iter;
use std::sync::Arc;

use super::chart::{Chart, Role};
use super::districts::{DistrictId, Districts, Link, LinkId};
use super::field::Extent;
use super::memo::Memo;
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
    chart: Arc<Chart>,
    districts: Districts,
    signposts: Memo<DistrictId, LinkId>,
    /// By where each leads and, if it is only for crossing a district, by that.
    fields: Memo<(Cell, Option<DistrictId>), Heading>,
}

/// The part of a trip that runs through districts. The true ends may be a step beyond these.
#[derive(Clone, Copy)]
pub struct Ends {
    first: Cell,
    last: Cell,
    goal: DistrictId,
}

impl Guide {
    pub fn new(chart: Arc<Chart>, grid: &Grid) -> Self {
        Self { districts: Districts::new(&chart, grid), chart, signposts: Memo::new(), fields: Memo::new() }
    }

    /// `None` if there is no way.
    pub fn ends(&self, grid: &Grid, from: Cell, to: Cell, walker: &Walker) -> Option<Ends> {
        let district_of = |cell: Cell| Some(self.districts.address(cell)?.district);
        let is_ground = |cell: &Cell| self.chart.0[*cell].role == Role::Ground;
        let ways_off = self.chart.0[from].exits.map(|heading| heading.out_of(from));
        let firsts = iter::once(from).chain(ways_off.filter(|next| !is_ground(&from) && is_ground(next)));
        let is_a_way_on = |&beside: &Cell| !is_ground(&to) && is_one_move(grid, beside, to, walker);
        let ways_on = Headings::ALL.map(|heading| heading.out_of(to)).filter(is_a_way_on);
        iter::once(to).chain(ways_on).find_map(|last| {
            let goal = district_of(last)?;
            let leads_there = |own: DistrictId| {
                let is_beside = || self.districts.leading_into(goal).any(|other| other == own);
                own == goal || is_beside() || self.way_out(own, goal).is_some()
            };
            let first = firsts.clone().find(|&first| district_of(first).is_some_and(leads_there))?;
            Some(Ends { first, last, goal })
        })
    }

    /// The first cells of the way from `from` to `to`, or all of them if it is not far.
    pub fn leg(&self, from: Cell, to: Cell, ends: Ends) -> Option<Vec<Cell>> {
        let mut cells = Vec::with_capacity(LEG + 2);
        cells.push(from);
        cells.extend((ends.first != from).then_some(ends.first));
        let neighbours = self.districts.leading_into(ends.goal).take(MOST_NEIGHBOURS);
        let approach = Extent::of(&self.districts, iter::once(ends.goal).chain(neighbours));
        let mut here = ends.first;
        while cells.len() < LEG && approach.index(here).is_none() {
            here = self.cross_a_district(here, ends.goal, &mut cells)?;
        }
        if cells.len() < LEG {
            let field = self.fields.get((ends.last, None), || approach.field_toward(ends.last, &self.chart));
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
        let own = self.districts.address(here)?.district;
        let link = self.way_out(own, goal)?;
        let mark = link.jump.map_or(self.districts.get(link.to).centre, |jump| jump.from);
        let beyond = link.jump.is_none().then_some(link.to);
        let extent = Extent::of(&self.districts, iter::once(own).chain(beyond));
        let field = self.fields.get((mark, Some(own)), || extent.field_toward(mark, &self.chart));
        while cells.len() < LEG && self.districts.address(here)?.district == own {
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
        let signposts = self.signposts.get(goal, || self.districts.signposts_to(goal));
        self.districts.way_out(from, &signposts)
    }
}

/// For a goal that has a prop or a teleporter in it.
fn is_one_move(grid: &Grid, from: Cell, goal: Cell, walker: &Walker) -> bool {
    let mut moves = Vec::new();
    grid.list_moves(Foothold::at(from), walker, Some(goal), &mut moves);
    moves.iter().any(|step| step.to.cell == goal)
}
