//! A way from cell to cell, and following it.

mod leaps;
mod moves;
mod search;
mod ways_in;

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::grid::{Grid, TileKind, Walker};
use crate::content::Cell;
pub(super) use moves::delay_at;
pub use ways_in::WaysIn;

/// The most cells ahead that a shortcut may aim at.
const LOOK_AHEAD: usize = 4;

/// A way across the grid, and how far along it someone has got.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "SavedRoute")]
pub struct Route {
    cells: Arc<[Cell]>,
    reached: usize,
}

#[derive(Deserialize)]
struct SavedRoute {
    cells: Arc<[Cell]>,
    reached: usize,
}

impl TryFrom<SavedRoute> for Route {
    type Error = &'static str;

    fn try_from(SavedRoute { cells, reached }: SavedRoute) -> Result<Self, Self::Error> {
        (reached < cells.len())
            .then_some(Self { cells, reached })
            .ok_or("a route has been followed past its end")
    }
}

impl Route {
    /// `cells` begin with the one that it starts from.
    pub(super) fn along(cells: Vec<Cell>) -> Self {
        Self { cells: cells.into(), reached: 0 }
    }

    /// The cells still to come, starting with the last one reached.
    pub fn ahead(&self) -> &[Cell] {
        &self.cells[self.reached..]
    }

    /// A long way is found a leg at a time, so this may be short of where it is going.
    pub fn end(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// Whether there is so little left that a shortcut could aim at its end.
    pub fn is_nearly_over(&self) -> bool {
        self.ahead().len() <= LOOK_AHEAD + 1
    }

    fn near(&self) -> &[Cell] {
        &self.ahead()[..self.ahead().len().min(LOOK_AHEAD + 1)]
    }

    /// The point to head for from `position`, or `None` if that is off the route.
    pub fn steer(&mut self, grid: &Grid, position: Vec2, walker: &Walker) -> Option<Vec2> {
        self.steer_by(LOOK_AHEAD, grid, position, walker)
    }

    /// As `steer`, for a route that goes out of its way on purpose: it cuts only the smallest corners.
    pub fn steer_closely(&mut self, grid: &Grid, position: Vec2, walker: &Walker) -> Option<Vec2> {
        self.steer_by(2, grid, position, walker)
    }

    fn steer_by(&mut self, look_ahead: usize, grid: &Grid, position: Vec2, walker: &Walker) -> Option<Vec2> {
        let here = grid.cell_at(position);
        if grid.glance(here).prop.is_some() && self.cells.last() != Some(&here) {
            // It may be wedged between the prop and a wall.
            return nearest_open_side(grid, position, walker);
        }
        while let Some(index @ 1..) = self.near().iter().rposition(|&cell| cell == here) {
            self.reached += index;
        }
        let near = self.near();
        if let Some(index) = longest_shortcut(grid, &near[..near.len().min(look_ahead + 1)], position, walker)
        {
            let aim = grid.middle(near[index]);
            // Cutting a corner, it may pass beside a cell of the route and never enter it.
            if index > 2 && near[2].moves_to(here) <= 1 {
                self.reached += 1;
            }
            return Some(aim);
        }
        let is_a_step_away = |cell: Cell| here.sides().contains(&cell) && grid.can_step(walker, here, cell);
        let is_leaving_by_its_wedge = |last: Cell, next: Cell| {
            let side = last.sides().iter().position(|&side| side == next);
            Cell::at(position) == last && side.is_some_and(|side| grid.ground_along(last, side) == here)
        };
        match *near {
            [last, next, ..]
                if last == here || is_a_step_away(next) || is_leaving_by_its_wedge(last, next) =>
            {
                Some(grid.middle(next))
            }
            [last] if last.moves_to(here) <= 1 => Some(grid.middle(last)),
            _ => None,
        }
    }
}

fn nearest_open_side(grid: &Grid, position: Vec2, walker: &Walker) -> Option<Vec2> {
    let here = grid.cell_at(position);
    let is_open = |side: &Cell| grid[*side].prop.is_none() && grid.can_step(walker, here, *side);
    let sides = here.sides().into_iter().filter(is_open).map(|side| grid.middle(side));
    sides.min_by(|a, b| a.distance(position).total_cmp(&b.distance(position)))
}

/// The index of the furthest of `near`, after the first, that can be walked straight to.
fn longest_shortcut(grid: &Grid, near: &[Cell], position: Vec2, walker: &Walker) -> Option<usize> {
    // A shortcut may not skip a door, lift or teleporter that the route means to use.
    let plain =
        near.iter().skip(1).take_while(|&&cell| matches!(grid.glance(cell).kind, TileKind::Floor)).count();
    (1..=plain).rev().find(|&index| grid.is_straight_run(position, grid.middle(near[index]), walker))
}
