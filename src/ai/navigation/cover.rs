//! Finding somewhere that an enemy cannot see.

use glam::Vec2;

use super::traveller::Traveller;
use crate::ai::subject::Subject;
use crate::content::Cell;
use crate::world::EYE_LEVEL;

pub const FURTHEST_COVER: f32 = 14.0;
const REMEMBERS_WITHIN: i32 = 4;
/// It will go this much nearer the threat to get out of its sight, and no more.
const DARES: f32 = 1.5;

/// The last place where it saw no enemy if that is still hidden, or else the nearest cover.
pub fn find(me: &Traveller, threat: Vec2) -> Option<Vec2> {
    let hides = |cell: &Cell| will_do(me, *cell, threat);
    let is_near = |cell: &Cell| cell.moves_to(me.cell) <= REMEMBERS_WITHIN;
    let remembered = me.beliefs.safe_cells.into_iter().flatten().filter(is_near).find(hides);
    remembered.or_else(|| me.cells_within(FURTHEST_COVER).find(hides)).map(|cell| me.middle(cell))
}

pub fn is_to_be_had(me: &Subject, threat: Vec2, within: f32) -> bool {
    me.cells_within(within).any(|cell| will_do(me, cell, threat))
}

/// The cover that is furthest from the threat, of those that it would get to first.
pub fn far_from(me: &Subject, threat: Vec2) -> Option<Vec2> {
    let is_its_to_take =
        |&cell: &Cell| me.body.distance_to(me.middle(cell)) < threat.distance(me.middle(cell));
    let covers =
        me.cells_within(FURTHEST_COVER).filter(is_its_to_take).filter(|&cell| will_do(me, cell, threat));
    covers.map(|cell| me.middle(cell)).max_by(|a, b| a.distance(threat).total_cmp(&b.distance(threat)))
}

pub fn will_do(me: &Subject, cell: Cell, threat: Vec2) -> bool {
    let keeps_back = me.middle(cell).distance(threat) >= me.body.distance_to(threat) - DARES;
    me.can_wait_in(cell) && keeps_back && is_hidden(me, cell, threat)
}

/// Whether no part of it would show to someone at `threat`.
pub fn is_hidden(me: &Subject, cell: Cell, threat: Vec2) -> bool {
    let side = (me.middle(cell) - threat).normalize_or_zero().perp() * me.body.radius * 1.5;
    !would_show(me, me.middle(cell) + side, threat) && !would_show(me, me.middle(cell) - side, threat)
}

/// Whether a person at `threat` would see its head at `spot`.
pub fn would_show(me: &Subject, spot: Vec2, threat: Vec2) -> bool {
    let grid = &me.world.grid;
    let eyes = grid[me.cell_at(threat)].floor + me.a_person().body.height * EYE_LEVEL;
    let cell = me.cell_at(spot);
    let head = grid[cell].floor + me.height_in(cell) * 0.85;
    grid.is_clear(threat.extend(eyes), spot.extend(head))
}
