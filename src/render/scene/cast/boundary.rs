//! Covering what a fan of columns meets: floors and ceilings, and whatever stands at the end of them.

use std::ops::Range;

use glam::Vec2;

use super::face::{Face, Site};
use super::segment::{Scales, Segment};
use super::spans::Flat;
use super::strip::Strip;
use super::{sky, walls};
use crate::content::{Cell, Feature, Lamp, Screen};
use crate::render::scene::context::Scene;
use crate::render::scene::heights::Heights;
use crate::space::{Edge, Stretch, TileKind, screen_lines};

/// What is left open of a column goes from the row of one height down to that of another.
#[derive(Clone, Copy)]
struct Gap {
    top: f32,
    foot: f32,
}

impl Gap {
    const WHOLE: Self = Self { top: 1e9, foot: -1e9 };
    const NONE: Self = Self { top: -1e9, foot: -1e9 };
}

/// Covers the ground of a stretch as far as `segment`, and whatever stands up or hangs down there.
#[inline(never)]
pub fn cover(scene: &Scene, strip: &mut Strip, stretch: &Stretch, segment: Segment, columns: Range<usize>) {
    let grid = &scene.world.grid;
    let here = Heights::of(&grid[stretch.ground], scene.camera.blend);
    let scales = segment.scales(&scene.camera);
    floor_and_ceiling(scene, strip, stretch.ground, here, scales, columns.clone());

    let next = &grid[stretch.next_ground];
    let there = Heights::of(next, scene.camera.blend);
    let rises = there.floor > here.floor;
    let hangs = there.lid < here.lid && !(next.sky && grid[stretch.ground].sky);
    let is_a_mouth = next.is_duct() && !grid[stretch.ground].is_duct() && (rises || there.lid < here.lid);
    if !(next.is_wall() || rises || hangs || is_a_mouth) {
        return columns.for_each(|x| strip.openings.note(x, scales.at(x)));
    }
    let site = Site { cell: stretch.cell, room: stretch.ground, behind: stretch.next };
    let face = &mut Face::new(scene, strip, site, segment, columns.clone());
    if next.is_wall() {
        walls::wall(face, here.floor..here.lid, 0.0);
        return narrow(scene, strip, Gap::NONE, scales, columns);
    }
    let mut gap = Gap::WHOLE;
    if rises {
        walls::riser(face, here.floor..there.floor, stretch.next_ground);
        gap.foot = there.floor;
    }
    if hangs {
        // A secret door is a piece of wall that slides up.
        let is_secret = next.door().is_some_and(|door| door.panel.is_none());
        let slides_below = if is_secret { next.ceiling.max(there.lid) } else { there.lid };
        walls::wall(face, slides_below..here.lid, 0.0);
        walls::wall(face, there.lid..slides_below, there.lid - there.floor);
        gap.top = there.lid;
    }
    if is_a_mouth {
        walls::duct_mouth(face, there);
    }
    narrow(scene, strip, gap, scales, columns);
}

/// Whatever stands across the middle of a cell: a door, a grate or glass.
#[inline(always)]
pub fn panels(scene: &Scene, strip: &mut Strip, cell: Cell, columns: Range<usize>) {
    if let Some(axis) = scene.world.grid[cell].door().and_then(|door| door.panel) {
        door(scene, strip, cell, Edge::Square(axis), columns);
    } else if let Feature::Screen(arms) = scene.world.stage.level.terrain[cell].feature {
        screen(scene, strip, cell, arms, columns);
    }
}

fn door(scene: &Scene, strip: &mut Strip, cell: Cell, edge: Edge, columns: Range<usize>) {
    let here = Heights::of(&scene.world.grid[cell], scene.camera.blend);
    let segment = Segment::across(&scene.camera, cell, edge);
    let scales = segment.scales(&scene.camera);
    let columns = segment.met_in(&scene.camera, columns, [-1.0, 1.0]);
    floor_and_ceiling(scene, strip, cell, here, scales, columns.clone());
    walls::door_panel(&mut Face::new(scene, strip, Site::within(cell), segment, columns.clone()), here);
    narrow(scene, strip, Gap { top: here.door_edge, ..Gap::WHOLE }, scales, columns);
}

fn screen(scene: &Scene, strip: &mut Strip, cell: Cell, screen: Screen, columns: Range<usize>) {
    let here = Heights::of(&scene.world.grid[cell], scene.camera.blend);
    for line in screen_lines(screen) {
        let segment = Segment::across(&scene.camera, cell, line.edge);
        let reach = |toward: Vec2| f32::from(u8::from(line.has_an_arm(toward)));
        let ends = [-reach(-segment.rightward()), reach(segment.rightward())];
        let columns = segment.met_in(&scene.camera, columns.clone(), ends);
        walls::screen(&mut Face::new(scene, strip, Site::within(cell), segment, columns), here);
    }
}

/// Covers those of `cell`, out to a segment.
fn floor_and_ceiling(
    scene: &Scene,
    strip: &mut Strip,
    cell: Cell,
    here: Heights,
    scales: Scales,
    columns: Range<usize>,
) {
    let camera = &scene.camera;
    let tile = &scene.world.grid[cell];
    let textures = &scene.assets.decor.cells[cell];
    let is_sealed = textures.is_a_pad && tile.kind == TileKind::Floor;
    let floor = Flat::new(here.floor, if is_sealed { textures.altered } else { textures.floor });
    let texture = match (textures.lamp, scene.lamps[cell]) {
        (Some(lamp), None) if !tile.sky => lamp.out,
        (Some(lamp), Some(Lamp::Red)) if !tile.sky => lamp.red,
        _ => textures.ceiling,
    };
    let ceiling = Flat::new(here.lid, texture);

    for x in columns {
        let scale = scales.at(x);
        let column = &mut strip.openings[x];
        let floor_row = camera.row(here.floor, scale).max(column.top);
        if floor_row < column.bottom {
            strip.spans.cover_floor(x, floor_row..column.bottom, floor);
            column.bottom = floor_row;
        }
        let ceiling_row = camera.row(here.lid, scale).min(column.bottom);
        if ceiling_row > column.top {
            if tile.sky {
                sky::paint(scene, &mut strip.walls, x, column.top..ceiling_row, ceiling.texture);
            } else {
                strip.spans.cover_ceiling(x, column.top..ceiling_row, ceiling);
            }
            column.top = ceiling_row;
        }
    }
}

fn narrow(scene: &Scene, strip: &mut Strip, gap: Gap, scales: Scales, columns: Range<usize>) {
    for x in columns {
        let scale = scales.at(x);
        let column = &mut strip.openings[x];
        column.top = scene.camera.row(gap.top, scale).max(column.top).min(column.bottom);
        column.bottom = scene.camera.row(gap.foot, scale).max(column.top).min(column.bottom);
        strip.openings.note(x, scale);
    }
}
