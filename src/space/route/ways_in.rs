//! The shortest walk to one cell from every cell round it.

use std::collections::BTreeMap;
use std::iter;

use pathfinding::prelude::dijkstra_reach;

use super::search::{DIAGONAL, STRAIGHT, THROUGH_A_DOOR};
use crate::content::Cell;
use crate::space::grid::{Grid, Walker};

/// A drop can be taken one way only, so this is not the same as the ways out from the cell.
pub struct WaysIn(BTreeMap<Cell, Leg>);

#[derive(Clone, Copy)]
struct Leg {
    /// Of the whole way.
    length: f32,
    next: Option<Cell>,
}

impl WaysIn {
    fn found_by<Steps>(goal: Cell, longest: f32, steps_into: impl Fn(Cell) -> Steps) -> Self
    where
        Steps: Iterator<Item = (Cell, u32)>,
    {
        let legs = dijkstra_reach(&goal, |&cell| steps_into(cell)).map(|item| {
            (item.node, Leg { length: item.total_cost as f32 / STRAIGHT as f32, next: item.parent })
        });
        Self(legs.take_while(|(_, leg)| leg.length <= longest).collect())
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.keys().copied()
    }

    pub fn length_from(&self, cell: Cell) -> Option<f32> {
        Some(self.0.get(&cell)?.length)
    }

    /// Each cell of the way from `start`, with how far it has still to go.
    pub fn walk_from(&self, start: Cell) -> impl Iterator<Item = (Cell, f32)> {
        let cells = iter::successors(Some(start), |cell| self.0.get(cell)?.next);
        cells.filter_map(|cell| Some((cell, self.length_from(cell)?)))
    }
}

impl Grid {
    /// Those of no more than `longest` cells, and by no teleporter.
    pub fn ways_in(&self, goal: Cell, walker: &Walker, longest: f32) -> WaysIn {
        WaysIn::found_by(goal, longest, |cell| self.steps_into(cell, walker))
    }

    /// As `ways_in`, but the foot of a ledge is as good as the top if the walker could strike up at it.
    pub fn ways_to_strike(&self, goal: Cell, walker: &Walker, longest: f32) -> WaysIn {
        let is_at_its_foot = |side: &Cell| {
            let tile = &self[*side];
            tile.prop.is_none()
                && walker.fits(tile)
                && self.are_open_to_each_other(goal, *side)
                && (0.0..=walker.height).contains(&(self[goal].floor - tile.floor))
        };
        let blows =
            |cell: Cell| goal.sides().into_iter().filter(move |side| cell == goal && is_at_its_foot(side));
        WaysIn::found_by(goal, longest, |cell| {
            self.steps_into(cell, walker).chain(blows(cell).map(|side| (side, STRAIGHT)))
        })
    }

    /// The cells from which `cell` is one step, each with its cost.
    fn steps_into(&self, cell: Cell, walker: &Walker) -> impl Iterator<Item = (Cell, u32)> {
        let leads_to = |from: Cell, to: Cell| {
            let tile = &self[from];
            tile.prop.is_none() && !tile.sends_on() && walker.fits(tile) && self.can_step(walker, from, to)
        };
        let sides = cell.sides();
        let is_open = sides.map(|side| leads_to(side, cell));
        let straight = (0..4).filter(move |&side| is_open[side]).map(move |side| {
            let delay = if self[sides[side]].door().is_some() { THROUGH_A_DOOR } else { 0 };
            (sides[side], STRAIGHT + delay)
        });
        let diagonal = (0..4).filter_map(move |side| {
            let corner = cell.moved(Cell::CORNERS[side]);
            let is_a_way_round =
                |by: usize| is_open[by] && self[sides[by]].is_safe_floor() && leads_to(corner, sides[by]);
            let is_over_a_wedge = || {
                self[corner].prop.is_none()
                    && self.can_cut_across_a_wedge(walker, corner, Cell::opposite(side))
            };
            let is_a_diagonal = is_a_way_round(side) && is_a_way_round((side + 1) % 4);
            (is_a_diagonal || is_over_a_wedge()).then_some((corner, DIAGONAL))
        });
        straight.chain(diagonal)
    }
}
