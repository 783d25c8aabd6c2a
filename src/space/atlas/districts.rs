//! The floor cut into districts, within each of which every cell leads to every other, and the links between them.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::centres;
use super::chart::{Chart, Nearest, Role};
use crate::content::{Cell, Plane};
use crate::space::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DistrictId(u32);

/// Counted from the first of the links out of one district.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinkId(u32);

impl LinkId {
    const NONE: Self = Self(u32::MAX);
}

#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub district: DistrictId,
    /// Less than the size of the district.
    pub number: u32,
}

#[derive(Debug, Default)]
pub struct District {
    pub centre: Cell,
    pub size: u32,
    links: Vec<Link>,
    links_in: Vec<LinkIn>,
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub to: DistrictId,
    /// From one centre to the other.
    cost: u32,
    pub jump: Option<Jump>,
}

#[derive(Debug)]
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

#[derive(Debug)]
pub struct Districts {
    addresses: Plane<Address>,
    all: Vec<District>,
}

impl Districts {
    pub fn new(chart: &Chart, grid: &Grid) -> Self {
        let mut centres = centres::pick(chart);
        centres.extend(landings_off_the_ground(chart, grid));
        let nearest = chart.share_out(&centres);
        let mut all: Vec<District> =
            centres.iter().map(|&centre| District { centre, ..District::default() }).collect();
        let nowhere = Address { district: DistrictId(u32::MAX), number: 0 };
        let addresses = nearest.map(nowhere, |_, nearest| {
            let Some(district) = all.get_mut(nearest.index as usize) else { return nowhere };
            district.size += 1;
            Address { district: DistrictId(nearest.index), number: district.size - 1 }
        });
        let mut districts = Self { addresses, all };
        for cell in nearest.cells().filter(|&cell| !nearest[cell].is_none()) {
            districts.link_from(cell, chart, grid, &nearest);
        }
        districts.list_links_in();
        districts
    }

    /// It keeps only the cheapest link from one district to another.
    fn link_from(&mut self, cell: Cell, chart: &Chart, grid: &Grid, nearest: &Plane<Nearest>) {
        let own = nearest[cell];
        for heading in chart.0[cell].exits {
            let next = heading.out_of(cell);
            let square = chart.0[next];
            let landing = if square.role == Role::Teleporter { grid[next].landing() } else { None };
            let other = nearest[landing.unwrap_or(next)];
            if other.index == own.index || other.is_none() || square.role == Role::Barred {
                continue;
            }
            let link = Link {
                to: DistrictId(other.index),
                cost: own.cost + square.cost_of_entering(heading) + other.cost,
                jump: landing.map(|landing| Jump { from: cell, pad: next, landing }),
            };
            let links = &mut self.all[own.index as usize].links;
            match links.iter_mut().find(|known| known.to == link.to) {
                Some(known) if link.cost < known.cost => *known = link,
                Some(_) => {}
                None => links.push(link),
            }
        }
    }

    fn list_links_in(&mut self) {
        for from in (0..self.all.len() as u32).map(DistrictId) {
            for (id, link) in (0..).map(LinkId).zip(self.get(from).links.clone()) {
                let link_in = LinkIn { from, id, cost: link.cost, is_on_foot: link.jump.is_none() };
                self.all[link.to.0 as usize].links_in.push(link_in);
            }
        }
    }

    pub fn get(&self, id: DistrictId) -> &District {
        &self.all[id.0 as usize]
    }

    #[inline]
    pub fn address(&self, cell: Cell) -> Option<Address> {
        Some(self.addresses[cell]).filter(|address| address.district.0 != u32::MAX)
    }

    /// Those from which `id` is a step away.
    pub fn leading_into(&self, id: DistrictId) -> impl Iterator<Item = DistrictId> {
        self.get(id).links_in.iter().filter(|link| link.is_on_foot).map(|link| link.from)
    }

    /// For each district, the first link of the shortest way from it to `goal`.
    pub fn signposts_to(&self, goal: DistrictId) -> Vec<LinkId> {
        let mut signposts = vec![LinkId::NONE; self.all.len()];
        let mut costs = vec![u32::MAX; self.all.len()];
        // The cost and then the district, in one number.
        let mut waiting = BinaryHeap::from([Reverse(u64::from(goal.0))]);
        costs[goal.0 as usize] = 0;
        while let Some(Reverse(rank)) = waiting.pop() {
            let index = rank as u32 as usize;
            if u64::from(costs[index]) < rank >> 32 {
                continue;
            }
            for link in &self.all[index].links_in {
                let cost = costs[index] + link.cost;
                if cost < costs[link.from.0 as usize] {
                    costs[link.from.0 as usize] = cost;
                    signposts[link.from.0 as usize] = link.id;
                    waiting.push(Reverse(u64::from(cost) << 32 | u64::from(link.from.0)));
                }
            }
        }
        signposts
    }

    /// The link that `signposts` say to take out of a district, if there is a way from it.
    pub fn way_out(&self, from: DistrictId, signposts: &[LinkId]) -> Option<Link> {
        self.get(from).links.get(signposts[from.0 as usize].0 as usize).copied()
    }
}

/// One can be sent to another pad, or to where a prop stands. Each such cell is a district by itself.
fn landings_off_the_ground(chart: &Chart, grid: &Grid) -> BTreeSet<Cell> {
    let pads = chart.0.cells().filter(|&cell| chart.0[cell].role == Role::Teleporter);
    let landings = pads.filter_map(|pad| grid[pad].landing());
    landings.filter(|&cell| chart.0.contains(cell) && chart.0[cell].role != Role::Ground).collect()
}
