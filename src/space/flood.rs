//! Visiting cells, the cheapest to get to first. Routes, ways in and earshot are all found so.
//!
//! Of those that cost the same, the heap decides which comes first. Recorded runs depend on that.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::iter;
use std::num::NonZeroU32;

use super::headings::{Heading, STRAIGHT, in_cells};
use super::sparse_plane::SparsePlane;
use crate::content::Cell;

/// A cell, and whether a walker got there by stepping, which is what sets off a teleporter.
#[derive(Clone, Copy)]
pub struct Foothold {
    pub cell: Cell,
    pub on_foot: bool,
}

impl Foothold {
    pub fn at(cell: Cell) -> Self {
        Self { cell, on_foot: false }
    }
}

#[derive(Clone, Copy)]
pub struct Step {
    pub to: Foothold,
    pub cost: u32,
}

impl Step {
    pub fn to(cell: Cell, cost: u32) -> Self {
        Self { to: Foothold::at(cell), cost }
    }

    /// Over level floor.
    #[inline]
    pub fn along(heading: Heading, from: Cell) -> Self {
        Self::to(heading.out_of(from), heading.length())
    }
}

/// The best way to one place that is known.
#[derive(Clone, Copy)]
pub struct Visit {
    pub place: Foothold,
    cost: u32,
    before: Option<VisitId>,
}

/// Counted from 1.
#[derive(Clone, Copy)]
struct VisitId(NonZeroU32);

impl VisitId {
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl Visit {
    /// Of the whole way, in cells.
    pub fn length(&self) -> f32 {
        in_cells(self.cost)
    }
}

struct Waiting {
    /// The estimate for the whole way and then, turned over, the cost so far. The least is first.
    rank: u64,
    visit: VisitId,
}

impl Ord for Waiting {
    fn cmp(&self, other: &Self) -> Ordering {
        other.rank.cmp(&self.rank)
    }
}

impl PartialOrd for Waiting {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Waiting {
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank
    }
}

impl Eq for Waiting {}

pub struct Flood {
    visits: Vec<Visit>,
    /// By whether it is come to on foot.
    visit_at: SparsePlane<[Option<VisitId>; 2]>,
    waiting: BinaryHeap<Waiting>,
    steps: Vec<Step>,
}

impl Flood {
    pub fn new(start: Cell) -> Self {
        let mut flood = Self {
            visits: Vec::with_capacity(128),
            visit_at: SparsePlane::default(),
            waiting: BinaryHeap::with_capacity(64),
            steps: Vec::with_capacity(8),
        };
        flood.queue(Visit { place: Foothold::at(start), cost: 0, before: None }, None, 0);
        flood
    }

    /// Every place that can be got to, with the cell before it. `list_steps` adds those that lead on from one.
    pub fn spread(
        start: Cell,
        list_steps: impl Fn(Foothold, &mut Vec<Step>),
    ) -> impl Iterator<Item = (Visit, Option<Cell>)> {
        let mut flood = Self::new(start);
        iter::from_fn(move || {
            let visit = flood.advance(&list_steps, |_| 0.0, |_| 0)?;
            Some((visit, flood.before(visit).map(|before| before.place.cell)))
        })
    }

    /// The next place, when entering each cell costs `toll` more cells, and `estimate` is what is left to pay from it.
    #[inline]
    pub fn advance(
        &mut self,
        list_steps: impl Fn(Foothold, &mut Vec<Step>),
        toll: impl Fn(Cell) -> f32,
        estimate: impl Fn(Cell) -> u32,
    ) -> Option<Visit> {
        let id = self.take_the_cheapest()?;
        let visit = self.visits[id.index()];
        self.steps.clear();
        list_steps(visit.place, &mut self.steps);
        for index in 0..self.steps.len() {
            let Step { to, cost } = self.steps[index];
            let known = self.visit_at.get(to.cell)[usize::from(to.on_foot)];
            let least = known.map_or(u32::MAX, |id| self.visits[id.index()].cost);
            // A toll may be slow to work out, and most steps are no use even without one.
            if visit.cost + cost >= least {
                continue;
            }
            let cost = visit.cost + cost + (toll(to.cell) * STRAIGHT as f32) as u32;
            if cost < least {
                self.queue(Visit { place: to, cost, before: Some(id) }, known, estimate(to.cell));
            }
        }
        Some(visit)
    }

    /// Each cell of the way to `end`, from there back to the start.
    pub fn way_back(&self, end: Visit) -> impl Iterator<Item = Cell> {
        iter::successors(Some(end), |&visit| self.before(visit)).map(|visit| visit.place.cell)
    }

    fn before(&self, visit: Visit) -> Option<Visit> {
        visit.before.map(|id| self.visits[id.index()])
    }

    fn take_the_cheapest(&mut self) -> Option<VisitId> {
        loop {
            let Waiting { rank, visit } = self.waiting.pop()?;
            let has_been_bettered = self.visits[visit.index()].cost < !(rank as u32);
            if !has_been_bettered {
                return Some(visit);
            }
        }
    }

    fn queue(&mut self, visit: Visit, known: Option<VisitId>, estimate: u32) {
        let id = known.unwrap_or(VisitId(NonZeroU32::MIN.saturating_add(self.visits.len() as u32)));
        if known.is_some() {
            self.visits[id.index()] = visit;
        } else {
            self.visits.push(visit);
            self.visit_at.entry(visit.place.cell)[usize::from(visit.place.on_foot)] = Some(id);
        }
        let rank = u64::from(visit.cost + estimate) << 32 | u64::from(!visit.cost);
        self.waiting.push(Waiting { rank, visit: id });
    }
}
