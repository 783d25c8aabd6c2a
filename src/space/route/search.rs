//! Finding the cheapest way from cell to cell.

use pathfinding::prelude::{astar, dijkstra_reach};

use super::Route;
use crate::content::Cell;
use crate::space::grid::{Grid, TileKind, Walker};

/// Costs are tenths of a cell.
pub(super) const STRAIGHT: u32 = 10;
pub(super) const DIAGONAL: u32 = 14;
pub(super) const THROUGH_A_DOOR: u32 = 10;
const BY_A_LEAP: u32 = 100;
const BY_LIFT: u32 = 20;
const ACROSS_HARM: u32 = 80;

/// A cell, and whether the walker got there by stepping, which is what sets off a teleporter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Foothold {
    cell: Cell,
    on_foot: bool,
}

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
        if !walker.fits(&self[to]) {
            return None;
        }
        let estimate = |place: &Foothold| {
            let cols = place.cell.col.abs_diff(to.col);
            let rows = place.cell.row.abs_diff(to.row);
            cols.max(rows) * STRAIGHT + cols.min(rows) * (DIAGONAL - STRAIGHT)
        };
        let start = Foothold { cell: from, on_foot: false };
        let moves = |&place: &Foothold| with_tolls(self.moves(place, walker, Some(to)), &toll);
        let (places, _) = astar(&start, moves, estimate, |place| place.cell == to)?;
        Some(Route { cells: places.iter().map(|place| place.cell).collect(), reached: 0 })
    }

    /// Every cell that a walker can get to, nearest first, with the length of the way there.
    pub fn flood<'a>(&'a self, from: Cell, walker: &'a Walker) -> impl Iterator<Item = (Cell, f32)> + 'a {
        dijkstra_reach(&Foothold { cell: from, on_foot: false }, |&place| self.moves(place, walker, None))
            .map(|item| (item.node.cell, item.total_cost as f32 / STRAIGHT as f32))
    }

    /// As `flood`, when entering each cell costs `toll` more cells.
    pub fn flood_with_tolls<'a>(
        &'a self,
        from: Cell,
        walker: &'a Walker,
        toll: impl Fn(Cell) -> f32 + 'a,
    ) -> impl Iterator<Item = (Cell, f32)> + 'a {
        let moves = move |&place: &Foothold| with_tolls(self.moves(place, walker, None), &toll);
        dijkstra_reach(&Foothold { cell: from, on_foot: false }, moves)
            .map(|item| (item.node.cell, item.total_cost as f32 / STRAIGHT as f32))
    }

    /// Each place that is one move away, with the cost of the move. A prop bars any cell but `goal`.
    fn moves(&self, from: Foothold, walker: &Walker, goal: Option<Cell>) -> Vec<(Foothold, u32)> {
        let here = &self[from.cell];
        match here.kind {
            TileKind::Teleporter(cell) if from.on_foot => {
                return vec![(Foothold { cell, on_foot: false }, 0)];
            }
            // Stepping here ends the level, so it is never on the way to anywhere.
            TileKind::Exit if from.on_foot && walker.leaves_by_exits => return Vec::new(),
            _ => {}
        }
        let is_free = |cell: Cell| self[cell].prop.is_none() || Some(cell) == goal;
        let sides = from.cell.sides();
        let is_open = sides.map(|side| is_free(side) && self.can_step(walker, from.cell, side));
        let mut moves = Vec::with_capacity(8);
        for side in 0..4 {
            if is_open[side] {
                moves.push(self.step_to(sides[side], STRAIGHT));
            }
            if walker.leaps_at.is_some() {
                let landings = self.leaps(walker, from.cell, side).filter(|&landing| is_free(landing));
                moves.extend(landings.map(|landing| self.step_to(landing, BY_A_LEAP)));
            }

            // A diagonal needs a plain way round by both of the sides that it passes between.
            let corner = from.cell.moved(Cell::CORNERS[side]);
            let is_a_way_round = |by: usize| {
                is_open[by] && self[sides[by]].is_safe_floor() && self.can_step(walker, sides[by], corner)
            };
            let is_plain = || {
                here.kind == TileKind::Floor
                    && self[corner].kind == TileKind::Floor
                    && walker.can_step(here, &self[corner])
            };
            let is_a_diagonal = is_a_way_round(side) && is_a_way_round((side + 1) % 4) && is_plain();
            if (is_a_diagonal || self.can_cut_across_a_wedge(walker, from.cell, side)) && is_free(corner) {
                moves.push(self.step_to(corner, DIAGONAL));
            }
        }
        moves
    }

    #[inline]
    fn step_to(&self, cell: Cell, length: u32) -> (Foothold, u32) {
        let tile = &self[cell];
        let extra = match tile.kind {
            _ if tile.hurts => ACROSS_HARM,
            TileKind::Door(_) => THROUGH_A_DOOR,
            TileKind::Lift(_) => BY_LIFT,
            _ => 0,
        };
        // On plain floor it makes no difference, and one place for each cell keeps the search small.
        let on_foot = tile.kind != TileKind::Floor;
        (Foothold { cell, on_foot }, length + extra)
    }
}

fn with_tolls(mut moves: Vec<(Foothold, u32)>, toll: impl Fn(Cell) -> f32) -> Vec<(Foothold, u32)> {
    for (next, cost) in &mut moves {
        *cost += (toll(next.cell) * STRAIGHT as f32) as u32;
    }
    moves
}
