//! Which textures an upright surface is made of: trim, wall, steps, doors and screens.

use std::ops::Range;

use super::column::Column;
use super::face::Face;
use crate::assets::TextureId;
use crate::content::Cell;
use crate::render::scene::heights::Heights;
use crate::space::TileKind;

const UPPER_LIGHT: f32 = 0.9;
/// Above this height a room's wall gives way to its style's upper wall.
const STOREY: f32 = 1.5;
/// A rise taller than this is a wall with an edging, rather than a step.
const TALLEST_STEP: f32 = 0.3;

/// Covers `rows` with the wall of the room that it is seen from, slid up by `lifted`.
pub fn wall(column: &mut Column, face: Face, rows: Range<i32>, lifted: f32) {
    if rows.is_empty() {
        return;
    }
    let scene = column.scene;
    let room = &scene.world.stage.grid[face.room];
    let floor = room.floor + lifted;
    let ceiling = room.ceiling + lifted;
    let decor = &scene.assets.decor.cells;
    let near = &decor[face.room];
    let far = &decor[face.behind];
    let is_thrown = far.is_a_switch && scene.world.thrown_switches.contains(&face.behind);
    let wall = if is_thrown { far.special } else { decor[face.cell].walls[face.side] };
    if near.is_untrimmed {
        column.texture(face, rows, wall, ceiling);
        return;
    }

    let height_of = |texture: TextureId| scene.assets.textures[texture].height;
    // A texture that the author chose for this wall runs all the way up.
    let reach = if far.is_chosen { (ceiling - floor).max(STOREY) } else { STOREY };
    let repeats = if reach <= height_of(wall) { 1.0 } else { (reach / height_of(wall)).ceil() };
    let cornice = ceiling - height_of(near.cornice);
    let storey = floor + height_of(wall) * repeats;
    let skirting = floor + height_of(near.skirting);

    let row_of = |height: f32| scene.camera.row(height, face.scale).max(rows.start).min(rows.end);
    let cornice_row = row_of(cornice);
    let storey_row = row_of(storey.min(cornice));
    let skirting_row = row_of(skirting.min(cornice));
    column.texture(face, rows.start..cornice_row, near.cornice, ceiling);
    column.texture(face.dimmed(UPPER_LIGHT), cornice_row..storey_row, near.upper, storey);
    column.texture(face, storey_row..skirting_row, wall, storey);
    column.texture(face, skirting_row..rows.end, near.skirting, skirting);
}

/// Covers `rows` with the side of `higher`, whose floor is at `top`.
pub fn riser(column: &mut Column, face: Face, rows: Range<i32>, higher: Cell, top: f32) {
    let scene = column.scene;
    let grid = &scene.world.grid;
    let step = scene.assets.decor.cells[higher].step;
    let edging = scene.assets.textures[step].height;
    let is_all_step = top - grid[face.room].floor <= TALLEST_STEP.max(edging)
        || edging > TALLEST_STEP
        || matches!(grid[higher].kind, TileKind::Lift(_));
    let wall_row = if is_all_step {
        rows.end
    } else {
        scene.camera.row(top - edging / 2.0, face.scale).clamp(rows.start, rows.end)
    };
    column.texture(face, rows.start..wall_row, step, top);
    wall(column, face, wall_row..rows.end, 0.0);
}

pub fn door_panel(column: &mut Column, face: Face, door: Heights) {
    let assets = column.scene.assets;
    let textures = &assets.decor.cells[face.cell];
    let is_sealed = column.scene.world.grid[face.cell].door().is_some_and(|door| door.sealed);
    let texture = if is_sealed { textures.altered } else { textures.special };
    let top = door.door_edge + assets.textures[texture].height;
    let edge_row = column.open_row(face, door.door_edge);
    column.texture(face, column.top..edge_row, texture, top);
    column.top = edge_row;
}

/// A grate, or a pane whole or broken. Its texture stands on the floor.
pub fn screen(column: &mut Column, face: Face, here: Heights) {
    let scene = column.scene;
    let textures = &scene.assets.decor.cells[face.cell];
    let is_whole = scene.world.grid[face.cell].material().is_some();
    let texture = if is_whole { textures.special } else { textures.altered };
    let rows = column.open_row(face, here.lid)..column.open_row(face, here.floor);
    column.veil(face, rows, texture, here.floor + scene.assets.textures[texture].height);
}

/// What is left of the grille over the end of `duct`.
pub fn duct_mouth(column: &mut Column, face: Face, duct: Cell, inside: Heights) {
    let assets = column.scene.assets;
    let texture = assets.decor.cells[duct].special;
    column.veil(face, column.top..column.bottom, texture, inside.floor + assets.textures[texture].height);
}
