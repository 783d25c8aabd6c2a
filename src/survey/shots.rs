//! Whether a player can be sure of a shot from a cell.

use glam::{Vec2, Vec3};

use crate::content::Cell;
use crate::space::{Grid, Ray, RayWalk, TileKind, Walker};
use crate::world::EYE_LEVEL;

/// The bot takes on nothing from further off.
pub const SURE_RANGE: f32 = 11.5;
const ROOM_TO_SPARE: f32 = 0.1;

/// The point to shoot at: a body of that height or, with none, whatever can be broken there.
pub fn mark_in(grid: &Grid, cell: Cell, body_height: Option<f32>) -> Vec3 {
    let tile = &grid[cell];
    let height = body_height.or(tile.prop.map(|prop| prop.height)).unwrap_or(tile.headroom().min(1.0));
    grid.middle(cell).extend(tile.floor + height * 0.7)
}

pub fn has_a_shot(grid: &Grid, player: &Walker, from: Cell, mark: Vec3) -> bool {
    let eye = grid.middle(from).extend(grid[from].floor + player.height * EYE_LEVEL);
    let is_a_place_to_stand = grid[from].kind == TileKind::Floor && player.fits(&grid[from]);
    is_a_place_to_stand
        && eye.truncate().distance(mark.truncate()) <= SURE_RANGE
        && eyes_about(eye, mark).into_iter().all(|eye| grid.can_be_shot_through(eye, mark))
        && !is_behind_a_prop(grid, Ray { from: eye, to: mark })
}

/// Nobody stands on the very middle of a cell, so a shot must have room to spare.
fn eyes_about(eye: Vec3, mark: Vec3) -> [Vec3; 3] {
    let aside = (mark - eye).truncate().normalize_or_zero().perp() * ROOM_TO_SPARE;
    [Vec2::ZERO, aside, -aside].map(|offset| eye + offset.extend(0.0))
}

fn is_behind_a_prop(grid: &Grid, ray: Ray) -> bool {
    cells_along(grid, ray.from.truncate(), ray.to.truncate()).any(|cell| {
        let feet = cell.middle().extend(grid[cell].floor);
        let prop = grid[cell].prop.filter(|prop| !prop.breaks);
        prop.is_some_and(|prop| ray.meets_cylinder(feet, prop.radius + ROOM_TO_SPARE, prop.height).is_some())
    })
}

fn cells_along(grid: &Grid, from: Vec2, to: Vec2) -> impl Iterator<Item = Cell> {
    let mut walk = RayWalk::new(grid, from, to - from);
    let stretches = std::iter::repeat_with(move || walk.advance());
    stretches.take_while(|stretch| stretch.enters < 1.0).map(|stretch| stretch.cell)
}

pub fn doors_between(grid: &Grid, from: Cell, mark: Vec3) -> Vec<Cell> {
    cells_along(grid, grid.middle(from), mark.truncate())
        .filter(|&cell| grid[cell].door().is_some())
        .collect()
}
