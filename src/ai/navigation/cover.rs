//! Finding somewhere that an enemy cannot see.

use glam::Vec2;

use super::traveller::Traveller;
use crate::content::Cell;

const FURTHEST_COVER: f32 = 14.0;
/// It will go this much nearer the threat to get out of its sight, and no more.
const DARES: f32 = 1.5;
const THREATS_EYES: f32 = 0.75;

/// The last place where it saw no enemy if that is still hidden, or else the nearest cover.
pub fn find(me: &Traveller, threat: Vec2) -> Option<Vec2> {
    let grid = &me.world.grid;
    let eyes = threat.extend(grid[Cell::at(threat)].floor + THREATS_EYES);
    let keeps_back = me.body.distance_to(threat) - DARES;
    let hides = |cell: &Cell| {
        let spot = cell.middle();
        let tile = &grid[*cell];
        let side = (spot - threat).normalize_or_zero().perp() * me.body.radius * 1.5;
        let is_seen =
            |edge: Vec2| grid.is_clear(eyes, (spot + edge).extend(tile.floor + me.body.height * 0.85));
        tile.is_safe_floor() && spot.distance(threat) >= keeps_back && !is_seen(side) && !is_seen(-side)
    };
    let is_near = |cell: &Cell| cell.moves_to(me.body.cell()) <= 4;
    let remembered = me.beliefs.safe_cells.into_iter().flatten().filter(is_near).find(hides);
    remembered.or_else(|| me.cells_within(FURTHEST_COVER).find(hides)).map(Cell::middle)
}
