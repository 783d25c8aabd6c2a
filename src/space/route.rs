//! Finding a way from cell to cell, and following it.

use std::sync::Arc;

use glam::Vec2;
use pathfinding::prelude::{astar, dijkstra_reach};
use serde::{Deserialize, Serialize};

use super::grid::{Grid, TileKind, Walker};
use crate::content::Cell;

/// Costs are tenths of a cell.
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
const THROUGH_A_DOOR: u32 = 10;
const BY_LIFT: u32 = 20;
const ACROSS_HARM: u32 = 80;
const LOOK_AHEAD: usize = 4;

/// A cell, and whether the walker got there by stepping, which is what sets off a teleporter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    cell: Cell,
    on_foot: bool,
}

impl Grid {
    fn moves(&self, from: Place, walker: &Walker, goal: Option<Cell>) -> Vec<(Place, u32)> {
        let here = &self[from.cell];
        match here.kind {
            TileKind::Teleporter(cell) if from.on_foot => return vec![(Place { cell, on_foot: false }, 0)],
            // Stepping here ends the level, so it is never on the way to anywhere.
            TileKind::Exit if from.on_foot && walker.leaves_by_exits => return Vec::new(),
            _ => {}
        }
        let open = |cell: Cell| {
            (self[cell].prop.is_none() || Some(cell) == goal) && walker.can_step(here, &self[cell])
        };
        let step = |cell: Cell, cost: u32| {
            let toll = match self[cell].kind {
                _ if self[cell].hurts => ACROSS_HARM,
                TileKind::Door(_) => THROUGH_A_DOOR,
                TileKind::Lift(_) => BY_LIFT,
                _ => 0,
            };
            let on_foot = self[cell].kind != TileKind::Floor;
            (Place { cell, on_foot }, cost + toll)
        };
        let sides = from.cell.sides();
        let is_open = sides.map(open);
        let mut moves = Vec::with_capacity(8);
        for side in 0..4 {
            if !is_open[side] {
                continue;
            }
            moves.push(step(sides[side], STRAIGHT));
            let (corner, next) = (from.cell.moved(Cell::CORNERS[side]), (side + 1) % 4);
            let is_level_way = |cell: Cell| {
                let tile = &self[cell];
                tile.kind == TileKind::Floor && !tile.hurts && walker.can_step(tile, &self[corner])
            };
            let is_plain = here.kind == TileKind::Floor && self[corner].kind == TileKind::Floor;
            if is_open[next]
                && is_plain
                && open(corner)
                && is_level_way(sides[side])
                && is_level_way(sides[next])
            {
                moves.push(step(corner, DIAGONAL));
            }
        }
        moves
    }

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
        if !walker.fits(&self[to]) {
            return None;
        }
        let estimate = |place: &Place| {
            let (cols, rows) = (place.cell.col.abs_diff(to.col), place.cell.row.abs_diff(to.row));
            cols.max(rows) * STRAIGHT + cols.min(rows) * (DIAGONAL - STRAIGHT)
        };
        let start = Place { cell: from, on_foot: false };
        let tolled = |(next, cost): (Place, u32)| (next, cost + (toll(next.cell) * STRAIGHT as f32) as u32);
        let moves = |&place: &Place| self.moves(place, walker, Some(to)).into_iter().map(tolled);
        let (places, _) = astar(&start, moves, estimate, |place| place.cell == to)?;
        Some(Route { cells: places.iter().map(|place| place.cell).collect(), reached: 0 })
    }

    /// Every cell that a walker can get to, nearest first, with the length of the way there.
    pub fn flood<'a>(&'a self, from: Cell, walker: &'a Walker) -> impl Iterator<Item = (Cell, f32)> + 'a {
        dijkstra_reach(&Place { cell: from, on_foot: false }, |&place| self.moves(place, walker, None))
            .map(|item| (item.node.cell, item.total_cost as f32 / STRAIGHT as f32))
    }
}

/// A way across the grid, and how far along it someone has got.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Route {
    cells: Arc<[Cell]>,
    reached: usize,
}

impl Route {
    /// The cells still to come, starting with the last one reached.
    pub fn ahead(&self) -> &[Cell] {
        &self.cells[self.reached..]
    }

    /// The point to head for from `position`, or `None` if that is off the route.
    pub fn steer(&mut self, grid: &Grid, position: Vec2, walker: &Walker) -> Option<Vec2> {
        let here = Cell::at(position);
        if grid[here].prop.is_some() && self.cells.last() != Some(&here) {
            // It may be wedged between the prop and a wall, so it leaves by the nearest side.
            let is_open =
                |side: &Cell| grid[*side].prop.is_none() && walker.can_step(&grid[here], &grid[*side]);
            let sides = here.sides().into_iter().filter(is_open).map(Cell::middle);
            return sides.min_by(|a, b| a.distance(position).total_cmp(&b.distance(position)));
        }
        let near = &self.ahead()[..self.ahead().len().min(LOOK_AHEAD + 1)];
        // A shortcut may not skip a door, lift or teleporter that the route means to use.
        let plain = near.iter().skip(1).take_while(|&&cell| grid[cell].kind == TileKind::Floor).count();
        if let Some(index) = near.iter().rposition(|&cell| cell == here).filter(|&index| index > 0) {
            self.reached += index;
            return self.steer(grid, position, walker);
        }
        let furthest =
            (1..=plain).rev().find(|&index| grid.is_straight_run(position, near[index].middle(), walker));
        match (furthest, near) {
            (Some(index), _) => {
                let aim = near[index].middle();
                // Cutting a corner, it may pass beside a cell of the route and never enter it.
                self.reached += usize::from(index > 2 && near[2].moves_to(here) <= 1);
                Some(aim)
            }
            (None, [last, next, ..]) if *last == here => Some(next.middle()),
            (None, [_, next, ..])
                if here.sides().contains(next) && walker.can_step(&grid[here], &grid[*next]) =>
            {
                Some(next.middle())
            }
            (None, [last]) if last.moves_to(here) <= 1 => Some(last.middle()),
            _ => None,
        }
    }
}
