//! Finding the cheapest way from cell to cell.

use std::iter;

use super::Route;
use crate::content::Cell;
use crate::space::flood::{Flood, Foothold, Step};
use crate::space::grid::{Grid, Walker};
use crate::space::headings::{DIAGONAL, STRAIGHT};

impl Grid {
    pub fn route(&self, from: Cell, to: Cell, walker: &Walker) -> Option<Route> {
        self.route_with_tolls(from, to, walker, |_| 0.0)
    }

    /// The route that is shortest when entering each cell costs `toll` more cells.
    pub fn route_with_tolls(
        &self,
        from: Cell,
        to: Cell,
        walker: &Walker,
        toll: impl Fn(Cell) -> f32,
    ) -> Option<Route> {
        self.route_found_within(usize::MAX, from, to, walker, &toll)
    }

    /// As `route_with_tolls`, but it gives up once it has looked at `most_cells`.
    pub fn route_found_within(
        &self,
        most_cells: usize,
        from: Cell,
        to: Cell,
        walker: &Walker,
        toll: &dyn Fn(Cell) -> f32,
    ) -> Option<Route> {
        if !walker.fits(&self[to]) {
            return None;
        }
        let estimate = |cell: Cell| {
            let cols = cell.col.abs_diff(to.col);
            let rows = cell.row.abs_diff(to.row);
            cols.max(rows) * STRAIGHT + cols.min(rows) * (DIAGONAL - STRAIGHT)
        };
        let list_moves =
            |place: Foothold, moves: &mut Vec<Step>| self.list_moves(place, walker, Some(to), moves);
        let mut flood = Flood::new(from);
        for _ in 0..most_cells {
            let visit = flood.advance(list_moves, toll, estimate)?;
            if visit.place.cell == to {
                let mut cells: Vec<Cell> = flood.way_back(visit).collect();
                cells.reverse();
                return Some(Route::along(cells));
            }
        }
        None
    }

    /// Every cell that a walker can get to, nearest first, with the length of the way there.
    pub fn flood<'a>(&'a self, from: Cell, walker: &'a Walker) -> impl Iterator<Item = (Cell, f32)> + 'a {
        self.flood_with_tolls(from, walker, |_| 0.0)
    }

    /// As `flood`, when entering each cell costs `toll` more cells.
    pub fn flood_with_tolls<'a>(
        &'a self,
        from: Cell,
        walker: &'a Walker,
        toll: impl Fn(Cell) -> f32 + 'a,
    ) -> impl Iterator<Item = (Cell, f32)> + 'a {
        let list_moves = |place: Foothold, moves: &mut Vec<Step>| self.list_moves(place, walker, None, moves);
        let mut flood = Flood::new(from);
        let visits = iter::from_fn(move || flood.advance(list_moves, &toll, |_| 0));
        visits.map(|visit| (visit.place.cell, visit.length()))
    }
}
