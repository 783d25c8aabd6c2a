//! Running off an edge and landing across a gap, which a player can do and creatures do not.

use crate::content::Cell;
use crate::space::grid::{Grid, STEP_HEIGHT, Tile, TileKind, WADING_SPEED, Walker};

const WIDEST_GAP: i32 = 5;
/// The share of a full run that one cell is enough to get up to.
const TAKES_OFF_AT: f32 = 0.85;

impl Grid {
    /// Each cell toward one of [`Cell::SIDES`] that can be leapt to, and could not be stepped up to.
    pub fn leaps(&self, walker: &Walker, from: Cell, side: usize) -> impl Iterator<Item = Cell> {
        let edge = &self[from];
        let (cols, rows) = Cell::SIDES[side];
        let ahead = move |cells: i32| from.moved((cols * cells, rows * cells));
        let feet_after = move |gap: i32, spared: f32| {
            let wades = (0..=gap).any(|cells| self[ahead(cells)].is_water);
            let pace = if wades { WADING_SPEED } else { 1.0 } * TAKES_OFF_AT;
            edge.floor - walker.fall_across(gap as f32 - spared, pace)
        };
        let is_square_floor = |tile: &Tile| tile.kind == TileKind::Floor && tile.slant.is_none();
        let can_take_off =
            walker.leaps_at.is_some() && is_square_floor(edge) && edge.prop.is_none() && !edge.is_unsteady;
        let is_a_gap = move |&gap: &i32| {
            let tile = &self[ahead(gap)];
            let top = tile.floor + tile.prop.map_or(0.0, |prop| prop.height);
            can_take_off
                && is_square_floor(tile)
                && tile.ceiling >= edge.floor + walker.height
                && top < feet_after(gap, walker.radius * 2.0)
        };
        let has_a_landing = move |&gap: &i32| {
            let tile = &self[ahead(gap + 1)];
            let feet = feet_after(gap, walker.radius * 2.0);
            (is_square_floor(tile) || matches!(tile.kind, TileKind::Exit | TileKind::Teleporter(_)))
                && tile.floor > self[ahead(gap)].floor + STEP_HEIGHT
                && tile.floor <= feet + STEP_HEIGHT
                && tile.ceiling >= edge.floor.max(tile.floor) + walker.height
                && self[ahead(gap)].ceiling >= tile.floor + walker.height
        };
        (1..=WIDEST_GAP).take_while(is_a_gap).filter(has_a_landing).map(move |gap| ahead(gap + 1))
    }
}
