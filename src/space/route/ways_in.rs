//! The shortest walk to one cell from every cell round it.

use std::iter;

use super::moves::THROUGH_A_DOOR;
use crate::content::Cell;
use crate::space::flood::{Flood, Step};
use crate::space::grid::{Grid, Walker};
use crate::space::headings::{DIAGONAL, STRAIGHT};
use crate::space::sparse_plane::SparsePlane;

/// A drop can be taken one way only, so this is not the same as the ways out from the cell.
#[derive(Default)]
pub struct WaysIn {
    /// The shortest first.
    legs: Vec<Leg>,
    leg_from: SparsePlane<Option<u32>>,
}

struct Leg {
    from: Cell,
    /// Of the whole way.
    length: f32,
    next: Option<Cell>,
}

impl WaysIn {
    fn found_by(goal: Cell, longest: f32, list_steps_into: &dyn Fn(Cell, &mut Vec<Step>)) -> Self {
        let mut ways = Self::default();
        let spread = Flood::spread(goal, |place, steps| list_steps_into(place.cell, steps));
        for (visit, next) in spread.take_while(|(visit, _)| visit.length() <= longest) {
            *ways.leg_from.entry(visit.place.cell) = Some(ways.legs.len() as u32);
            ways.legs.push(Leg { from: visit.place.cell, length: visit.length(), next });
        }
        ways
    }

    /// The nearest first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.legs.iter().map(|leg| leg.from)
    }

    pub fn length_from(&self, cell: Cell) -> Option<f32> {
        Some(self.leg(cell)?.length)
    }

    /// Each cell of the way from `start`, with how far it has still to go.
    pub fn walk_from(&self, start: Cell) -> impl Iterator<Item = (Cell, f32)> {
        iter::successors(self.leg(start), |leg| self.leg(leg.next?)).map(|leg| (leg.from, leg.length))
    }

    fn leg(&self, from: Cell) -> Option<&Leg> {
        Some(&self.legs[self.leg_from.get(from)? as usize])
    }
}

impl Grid {
    /// Those of no more than `longest` cells, and by no teleporter.
    pub fn ways_in(&self, goal: Cell, walker: &Walker, longest: f32) -> WaysIn {
        WaysIn::found_by(goal, longest, &|cell, steps| self.list_steps_into(cell, walker, steps))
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
        WaysIn::found_by(goal, longest, &|cell, steps| {
            self.list_steps_into(cell, walker, steps);
            if cell == goal {
                steps.extend(
                    goal.sides().into_iter().filter(is_at_its_foot).map(|side| Step::to(side, STRAIGHT)),
                );
            }
        })
    }

    /// Adds the cells from which `cell` is one step.
    fn list_steps_into(&self, cell: Cell, walker: &Walker, steps: &mut Vec<Step>) {
        if let Some(ways) = self.level_ways(cell, walker.height) {
            return ways.sides_first().for_each(|heading| steps.push(Step::along(heading, cell)));
        }
        let leads_to = |from: Cell, to: Cell| {
            let tile = &self[from];
            tile.prop.is_none() && !tile.sends_on() && walker.fits(tile) && self.can_step(walker, from, to)
        };
        let sides = cell.sides();
        let is_open = sides.map(|side| leads_to(side, cell));
        for side in (0..4).filter(|&side| is_open[side]) {
            let delay = if self[sides[side]].door().is_some() { THROUGH_A_DOOR } else { 0 };
            steps.push(Step::to(sides[side], STRAIGHT + delay));
        }
        for side in 0..4 {
            let corner = cell.moved(Cell::CORNERS[side]);
            let is_a_way_round =
                |by: usize| is_open[by] && self[sides[by]].is_safe_floor() && leads_to(corner, sides[by]);
            let is_over_a_wedge = || {
                self[corner].prop.is_none()
                    && self.can_cut_across_a_wedge(walker, corner, Cell::opposite(side))
            };
            let is_a_diagonal = is_a_way_round(side) && is_a_way_round((side + 1) % 4);
            if is_a_diagonal || is_over_a_wedge() {
                steps.push(Step::to(corner, DIAGONAL));
            }
        }
    }
}
