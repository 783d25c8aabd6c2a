//! Where a walker can get to in one move, and at what cost.

use crate::content::Cell;
use crate::space::flood::{Foothold, Step};
use crate::space::grid::{Grid, Tile, TileKind, Walker};
use crate::space::headings::{DIAGONAL, STRAIGHT};

/// In tenths of a cell.
pub const THROUGH_A_DOOR: u32 = 10;
const BY_A_LEAP: u32 = 100;
const BY_LIFT: u32 = 20;
const ACROSS_HARM: u32 = 80;

impl Grid {
    /// Adds each place that is one move away. A prop bars any cell but `goal`.
    pub(in crate::space) fn list_moves(
        &self,
        from: Foothold,
        walker: &Walker,
        goal: Option<Cell>,
        moves: &mut Vec<Step>,
    ) {
        if let Some(ways) = self.level_ways(from.cell, walker.height) {
            return ways.for_each(|heading| moves.push(Step::along(heading, from.cell)));
        }
        let here = &self[from.cell];
        match here.kind {
            TileKind::Teleporter(cell) if from.on_foot => return moves.push(Step::to(cell, 0)),
            // Stepping here ends the level, so it is never on the way to anywhere.
            TileKind::Exit if from.on_foot && walker.leaves_by_exits => return,
            _ => {}
        }
        let is_free = |cell: Cell| self[cell].prop.is_none() || Some(cell) == goal;
        let sides = from.cell.sides();
        let is_open = sides.map(|side| is_free(side) && self.can_step(walker, from.cell, side));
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
    }

    #[inline]
    fn step_to(&self, cell: Cell, length: u32) -> Step {
        let tile = &self[cell];
        // On plain floor it makes no difference, and one place for each cell keeps the search small.
        let on_foot = tile.kind != TileKind::Floor;
        Step { to: Foothold { cell, on_foot }, cost: length + delay_at(tile) }
    }
}

/// What it costs to enter, beyond the length of the step.
pub fn delay_at(tile: &Tile) -> u32 {
    match tile.kind {
        _ if tile.hurts => ACROSS_HARM,
        TileKind::Door(_) => THROUGH_A_DOOR,
        TileKind::Lift(_) => BY_LIFT,
        _ => 0,
    }
}
