//! Which textures an upright surface is made of: trim, wall, steps, doors and screens.

use std::ops::Range;

use super::covering::{Covering, Storey};
use super::face::Face;
use crate::assets::TextureId;
use crate::content::Cell;
use crate::render::scene::heights::Heights;
use crate::space::TileKind;

/// Above this height a room's wall gives way to its style's upper wall.
const STOREY: f32 = 1.5;
/// A rise taller than this is a wall with an edging, rather than a step.
const TALLEST_STEP: f32 = 0.3;

/// Covers `heights` with the wall of the room that it is seen from, slid up by `lifted`.
pub fn wall(face: &mut Face, heights: Range<f32>, lifted: f32) {
    if heights.is_empty() {
        return;
    }
    let scene = face.scene;
    let site = face.site;
    let room = &scene.world.stage.grid[site.room];
    let floor = room.floor + lifted;
    let ceiling = room.ceiling + lifted;
    let decor = &scene.assets.decor.cells;
    let near = &decor[site.room];
    let far = &decor[site.behind];
    let is_thrown = far.is_a_switch && scene.world.thrown_switches.contains(&site.behind);
    let wall = if is_thrown { far.special } else { decor[site.cell].walls[face.side] };
    if near.is_untrimmed {
        return face.paint(Covering { heights, texture: wall, hung_from: ceiling }, Storey::Lower);
    }

    let height_of = |texture: TextureId| scene.assets.textures[texture].height;
    // A texture that the author chose for this wall runs all the way up.
    let reach = if far.is_chosen { (ceiling - floor).max(STOREY) } else { STOREY };
    let repeats = if reach <= height_of(wall) { 1.0 } else { (reach / height_of(wall)).ceil() };
    let cornice = ceiling - height_of(near.cornice);
    let storey = floor + height_of(wall) * repeats;
    let skirting = floor + height_of(near.skirting);

    let within = |height: f32| height.max(heights.start).min(heights.end);
    let under_cornice = within(cornice);
    let under_upper = within(storey.min(cornice));
    let under_wall = within(skirting.min(cornice));
    face.paint(
        Covering { heights: under_cornice..heights.end, texture: near.cornice, hung_from: ceiling },
        Storey::Lower,
    );
    face.paint(
        Covering { heights: under_upper..under_cornice, texture: near.upper, hung_from: storey },
        Storey::Upper,
    );
    face.paint(
        Covering { heights: under_wall..under_upper, texture: wall, hung_from: storey },
        Storey::Lower,
    );
    face.paint(
        Covering { heights: heights.start..under_wall, texture: near.skirting, hung_from: skirting },
        Storey::Lower,
    );
}

/// Covers `heights` with the side of `higher`, whose floor is at the top of them.
pub fn riser(face: &mut Face, heights: Range<f32>, higher: Cell) {
    let scene = face.scene;
    let grid = &scene.world.grid;
    let top = heights.end;
    let texture = scene.assets.decor.cells[higher].step;
    let edging = scene.assets.textures[texture].height;
    let is_all_step = top - grid[face.site.room].floor <= TALLEST_STEP.max(edging)
        || edging > TALLEST_STEP
        || matches!(grid[higher].kind, TileKind::Lift(_));
    let under_step = if is_all_step { heights.start } else { (top - edging / 2.0).max(heights.start) };
    face.paint(Covering { heights: under_step..top, texture, hung_from: top }, Storey::Lower);
    wall(face, heights.start..under_step, 0.0);
}

pub fn door_panel(face: &mut Face, door: Heights) {
    let scene = face.scene;
    let textures = &scene.assets.decor.cells[face.site.cell];
    let is_sealed = scene.world.grid[face.site.cell].door().is_some_and(|door| door.sealed);
    let texture = if is_sealed { textures.altered } else { textures.special };
    face.paint(standing(face, texture, door.door_edge..door.lid), Storey::Lower);
}

/// A grate, or a pane whole or broken.
pub fn screen(face: &mut Face, here: Heights) {
    let scene = face.scene;
    let textures = &scene.assets.decor.cells[face.site.cell];
    let is_whole = scene.world.grid[face.site.cell].material().is_some();
    let texture = if is_whole { textures.special } else { textures.altered };
    face.veil(standing(face, texture, here.floor..here.lid));
}

/// What is left of the grille over the end of the duct behind it.
pub fn duct_mouth(face: &mut Face, inside: Heights) {
    let texture = face.scene.assets.decor.cells[face.site.behind].special;
    face.veil(standing(face, texture, inside.floor..inside.lid));
}

/// With the texture's foot at the foot of `heights`.
fn standing(face: &Face, texture: TextureId, heights: Range<f32>) -> Covering {
    let hung_from = heights.start + face.scene.assets.textures[texture].height;
    Covering { heights, texture, hung_from }
}
