//! Following the view from cell to cell, until every row is covered.
//!
//! The columns whose rays cross a cell together are a fan. Its first ray takes a step of the walk that sight
//! and shots take, and every ray up to the next corner goes with it.

use std::ops::Range;

use super::segment::Segment;
use super::strip::Strip;
use super::{boundary, far_rays};
use crate::content::Cell;
use crate::render::scene::context::Scene;
use crate::render::scene::tiling::STRIP_WIDTH;
use crate::space::RayWalk;

/// In pixels. Where a cell is narrower, each ray goes on alone.
const NARROWEST_CELL: f32 = 6.0;

struct Fan {
    cell: Cell,
    /// The cell whose ground it is over, which is another if it is in a wedge.
    ground: Cell,
    columns: Range<usize>,
}

/// Fills `strip` with what shows in the columns from `first` on.
pub fn cast_strip(scene: &Scene, first: usize, strip: &mut Strip) {
    let columns = first..(first + STRIP_WIDTH).min(scene.camera.width as usize);
    strip.begin(columns.clone(), scene.camera.height);
    let eye = scene.camera.eye.truncate();
    let mut fans = vec![Fan { cell: Cell::at(eye), ground: scene.world.grid.cell_at(eye), columns }];
    let far = (scene.camera.focal / NARROWEST_CELL) as i32;
    let mut further = Vec::new();
    while !fans.is_empty() {
        for fan in fans.drain(..) {
            if fan.cell.moves_to(Cell::at(eye)) < far {
                cross_a_cell(scene, strip, fan, &mut further);
            } else {
                fan.columns.for_each(|x| far_rays::follow(scene, strip, x, fan.cell, fan.ground));
            }
        }
        std::mem::swap(&mut fans, &mut further);
    }
    strip.spans.join();
}

/// Adds what is left of `fan` to `further`, from left to right.
#[inline(always)]
fn cross_a_cell(scene: &Scene, strip: &mut Strip, fan: Fan, further: &mut Vec<Fan>) {
    let camera = &scene.camera;
    let zones = &scene.assets.decor.zones;
    let zone = zones[fan.cell];
    let mut left = fan.columns;
    if zone == 0 {
        boundary::panels(scene, strip, fan.cell, left.clone());
        left = strip.openings.trimmed(left);
    }
    while !left.is_empty() {
        let ray = camera.ray(left.start as f32);
        let stretch =
            RayWalk::within(&scene.world.grid, camera.eye.truncate(), ray, fan.cell, fan.ground).advance();
        let segment = Segment::leaving(camera, fan.cell, stretch.edge, ray);
        let corner = camera.first_column_past(segment.middle + segment.rightward());
        let mut columns = left.start..corner.unwrap_or(usize::MAX).clamp(left.start + 1, left.end);
        left.start = columns.end;
        if zone == 0 || zones[stretch.next] != zone {
            boundary::cover(scene, strip, &stretch, segment, columns.clone());
        }
        columns = strip.openings.trimmed(columns);
        add(further, Fan { cell: stretch.next, ground: stretch.next_ground, columns });
    }
}

/// Two that come into a cell by different sides go on as one.
#[inline(always)]
fn add(fans: &mut Vec<Fan>, fan: Fan) {
    let adjoins = |last: &Fan| {
        last.cell == fan.cell && last.ground == fan.ground && last.columns.end == fan.columns.start
    };
    match fans.last_mut() {
        _ if fan.columns.is_empty() => {}
        Some(last) if adjoins(last) => last.columns.end = fan.columns.end,
        _ => fans.push(fan),
    }
}
