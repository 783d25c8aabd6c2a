//! Following each column's ray from cell to cell, until every row is covered.

use super::column::Column;
use super::face::Face;
use super::spans::Flat;
use super::strip::Strip;
use super::walls;
use crate::content::{Cell, Feature, Lamp};
use crate::render::scene::context::Scene;
use crate::render::scene::heights::Heights;
use crate::render::scene::tiling::STRIP_WIDTH;
use crate::space::{Edge, RayWalk, Stretch, TileKind};

/// Any more behind these would hardly show, and are not drawn.
const MOST_SCREENS_DEEP: usize = 16;

/// Fills `strip` with what shows in the columns from `first` on.
pub fn cast_strip(scene: &Scene, first: usize, strip: &mut Strip) {
    let first = first as i32;
    let end = (first + STRIP_WIDTH as i32).min(scene.camera.width);
    strip.begin(scene.camera.height);
    for x in first..end {
        cast_column(&mut Column::new(scene, strip, x));
        strip.end_column(x);
    }
    // An empty column past the last closes every span.
    strip.spans.end_column(end);
}

fn cast_column(column: &mut Column) {
    let scene = column.scene;
    let decor = &scene.assets.decor;
    let mut walk = RayWalk::new(&scene.world.grid, scene.camera.eye.truncate(), column.ray);
    note_opening(column, f32::MIN);
    while !column.is_covered() {
        let zone = decor.zones[walk.cell()];
        if zone != 0 {
            walk.skip_while(|cell| decor.zones[cell] == zone);
        }
        let stretch = walk.advance();
        let here = Heights::of(&scene.world.grid[stretch.ground], scene.camera.blend);
        if zone == 0 {
            panels(column, &walk, &stretch, here);
        }
        floor_and_ceiling(column, stretch.ground, here, stretch.leaves);
        boundary(column, &stretch, here);
        note_opening(column, stretch.leaves);
    }
}

fn note_opening(column: &mut Column, depth: f32) {
    column.strip.note_opening(depth, column.top..column.bottom);
}

/// Whatever stands across the middle of a cell: a door, a grate or glass.
fn panels(column: &mut Column, walk: &RayWalk, stretch: &Stretch, here: Heights) {
    let scene = column.scene;
    if let Some(axis) = scene.world.grid[stretch.cell].door().and_then(|door| door.panel)
        && let Some(depth) = walk.meets_panel(stretch, axis)
    {
        floor_and_ceiling(column, stretch.cell, here, depth);
        let face = Face::new(scene, column.x, column.ray, stretch, Edge::Square(axis), depth);
        walls::door_panel(column, face, here);
        note_opening(column, depth);
    } else if let Feature::Screen(screen) = scene.world.stage.level.terrain[stretch.cell].feature
        && column.screens < MOST_SCREENS_DEEP
    {
        for (depth, edge) in walk.meets_screen(stretch, screen) {
            column.screens += 1;
            let face = Face::new(scene, column.x, column.ray, stretch, edge, depth);
            walls::screen(column, face, here);
        }
    }
}

/// Covers those of `cell`, out to `depth`.
fn floor_and_ceiling(column: &mut Column, cell: Cell, here: Heights, depth: f32) {
    let scene = column.scene;
    let textures = &scene.assets.decor.cells[cell];
    let scale = scene.camera.scale(depth);

    let floor_row = scene.camera.row(here.floor, scale).max(column.top);
    if floor_row < column.bottom {
        let is_sealed = textures.is_a_pad && scene.world.grid[cell].kind == TileKind::Floor;
        let floor =
            Flat { height: here.floor, texture: if is_sealed { textures.altered } else { textures.floor } };
        column.strip.spans.cover(floor_row..column.bottom, floor);
        column.bottom = floor_row;
    }

    let ceiling_row = scene.camera.row(here.lid, scale).min(column.bottom);
    if ceiling_row > column.top {
        if scene.world.grid[cell].sky {
            column.sky(textures.ceiling, ceiling_row);
        } else {
            let texture = match (textures.lamp, scene.lamps[cell]) {
                (Some(lamp), None) => lamp.out,
                (Some(lamp), Some(Lamp::Red)) => lamp.red,
                _ => textures.ceiling,
            };
            let ceiling = Flat { height: here.lid, texture };
            column.strip.spans.cover(column.top..ceiling_row, ceiling);
        }
        column.top = ceiling_row;
    }
}

/// Covers whatever stands up or hangs down between one stretch and the next.
fn boundary(column: &mut Column, stretch: &Stretch, here: Heights) {
    let scene = column.scene;
    let grid = &scene.world.grid;
    let next = &grid[stretch.next_ground];
    let there = Heights::of(next, scene.camera.blend);
    let rises = there.floor > here.floor;
    let hangs = there.lid < here.lid;
    if column.is_covered() || !(next.is_wall() || rises || hangs) {
        return;
    }
    let face = Face::new(scene, column.x, column.ray, stretch, stretch.edge, stretch.leaves);
    if next.is_wall() {
        walls::wall(column, face, column.top..column.bottom, 0.0);
        column.top = column.bottom;
        return;
    }
    if hangs && !(next.sky && grid[stretch.ground].sky) {
        let lintel = column.open_row(face, there.lid);
        // A secret door is a piece of wall that slides up.
        let is_secret = next.door().is_some_and(|door| door.panel.is_none());
        let slides_from = if is_secret { column.open_row(face, next.ceiling).min(lintel) } else { lintel };
        walls::wall(column, face, column.top..slides_from, 0.0);
        walls::wall(column, face, slides_from..lintel, there.lid - there.floor);
        column.top = lintel;
    }
    if rises {
        let sill = column.open_row(face, there.floor);
        walls::riser(column, face, sill..column.bottom, stretch.next_ground, there.floor);
        column.bottom = sill;
    }
    if next.is_duct() && !grid[stretch.ground].is_duct() {
        walls::duct_mouth(column, face, stretch.next, there);
    }
}
