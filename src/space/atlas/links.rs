//! The links from each district to those that are a step or a teleporter away, and the shortest ways over them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::chart::{Chart, Role};
use super::districts::{DistrictId, Districts};
use super::regions::{RegionId, Regions};
use crate::content::Cell;
use crate::space::grid::Grid;

/// Counted from the first of the links out of one district.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct LinkId(u32);

impl LinkId {
    const NONE: Self = Self(u32::MAX);
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub to: DistrictId,
    /// From one centre to the other.
    cost: u32,
    pub jump: Option<Jump>,
}

#[derive(Clone, Debug)]
struct LinkIn {
    from: DistrictId,
    id: LinkId,
    cost: u32,
    is_on_foot: bool,
}

/// A way through a teleporter.
#[derive(Clone, Copy, Debug)]
pub struct Jump {
    pub from: Cell,
    pub pad: Cell,
    pub landing: Cell,
}

/// Each has a list for each district.
#[derive(Clone, Debug, Default)]
pub struct Links {
    out: Vec<Vec<Link>>,
    into: Vec<Vec<LinkIn>>,
}

impl Links {
    /// Finds those out of the `outdated` regions afresh.
    pub fn renew(
        &mut self,
        outdated: impl IntoIterator<Item = RegionId>,
        regions: &Regions,
        districts: &Districts,
        chart: &Chart,
        grid: &Grid,
    ) {
        self.out.resize(districts.most(), Vec::new());
        for region in outdated {
            districts.of(region).iter().for_each(|id| self.out[id.index()].clear());
            regions.cells(region).iter().for_each(|&cell| self.link_from(cell, districts, chart, grid));
        }
        self.into.resize(districts.most(), Vec::new());
        self.into.iter_mut().for_each(Vec::clear);
        for &from in regions.ids().flat_map(|region| districts.of(region)) {
            for (id, link) in (0..).map(LinkId).zip(&self.out[from.index()]) {
                let link_in = LinkIn { from, id, cost: link.cost, is_on_foot: link.jump.is_none() };
                self.into[link.to.index()].push(link_in);
            }
        }
    }

    /// It keeps only the cheapest link from one district to another.
    fn link_from(&mut self, cell: Cell, districts: &Districts, chart: &Chart, grid: &Grid) {
        let Some(own) = districts.address(cell) else { return };
        for heading in chart.0[cell].exits {
            let next = heading.out_of(cell);
            let square = chart.0[next];
            let landing = if square.role == Role::Teleporter { grid[next].landing() } else { None };
            let Some(other) = districts.address(landing.unwrap_or(next)) else { continue };
            if other.district == own.district || square.role == Role::Barred {
                continue;
            }
            let link = Link {
                to: other.district,
                cost: own.cost_from_the_centre
                    + square.cost_of_entering(heading)
                    + other.cost_from_the_centre,
                jump: landing.map(|landing| Jump { from: cell, pad: next, landing }),
            };
            let links = &mut self.out[own.district.index()];
            match links.iter_mut().find(|known| known.to == link.to) {
                Some(known) if link.cost < known.cost => *known = link,
                Some(_) => {}
                None => links.push(link),
            }
        }
    }

    /// Those that have any link to `id`.
    pub fn linked_to(&self, id: DistrictId) -> impl Iterator<Item = DistrictId> {
        self.into[id.index()].iter().map(|link| link.from)
    }

    /// Those from which `id` is a step away.
    pub fn leading_into(&self, id: DistrictId) -> impl Iterator<Item = DistrictId> {
        self.into[id.index()].iter().filter(|link| link.is_on_foot).map(|link| link.from)
    }

    /// For each district, the first link of the shortest way from it to `goal`. A tie goes to the earlier link.
    pub fn signposts_to(&self, goal: DistrictId) -> Vec<LinkId> {
        let mut signposts = vec![LinkId::NONE; self.into.len()];
        let mut costs = vec![u32::MAX; self.into.len()];
        // The cost and then the district, in one number.
        let mut waiting = BinaryHeap::from([Reverse(u64::from(goal.0))]);
        costs[goal.index()] = 0;
        while let Some(Reverse(rank)) = waiting.pop() {
            let index = rank as u32 as usize;
            if u64::from(costs[index]) < rank >> 32 {
                continue;
            }
            for link in &self.into[index] {
                let from = link.from.index();
                let cost = costs[index] + link.cost;
                if cost < costs[from] {
                    costs[from] = cost;
                    signposts[from] = link.id;
                    waiting.push(Reverse(u64::from(cost) << 32 | u64::from(link.from.0)));
                } else if cost == costs[from] && link.id < signposts[from] {
                    signposts[from] = link.id;
                }
            }
        }
        signposts
    }

    /// The link that `signposts` say to take out of a district, if there is a way from it.
    pub fn way_out(&self, from: DistrictId, signposts: &[LinkId]) -> Option<Link> {
        self.out[from.index()].get(signposts[from.index()].0 as usize).copied()
    }
}
