//! The paints, and poured concrete.

use glam::IVec2;

use crate::height_map::{Area, HeightMap, Paint};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;

pub const CONCRETE: Paint = (Steel, 0.6);
pub const ORANGE: Paint = (Orange, 0.72);
pub const IRON: Paint = (Slate, 0.45);
pub const CHALK: Paint = (Steel, 0.95);
pub const PAPER: Paint = (Bone, 0.88);
pub const BRASS: Paint = (Gold, 0.76);

pub fn stained(map: HeightMap, seed: i32) -> HeightMap {
    map.aged(0.17, seed)
}

/// Pitted, and printed with the grain of the boards that it was poured against.
pub fn concrete(rows: i32, paint: Paint) -> HeightMap {
    let mut map = HeightMap::new(64, rows, paint);
    map.edit_area([0, 0, 64, rows], |at, texel| {
        let grain = noise::smooth(at.as_vec2() / 64.0, IVec2::new(4, 48), at.y / 8) - 0.5;
        texel.paint.1 += grain * 0.06 + (hash(0, at.y / 8, 2) - 0.5) * 0.06;
        if hash(at.x, at.y, 3) > 0.988 {
            texel.height -= 0.7;
        }
    });
    map
}

/// Paint that has flaked, and lets the surface show through.
pub fn flaking_paint(map: &mut HeightMap, area: Area, (ramp, tone): Paint) {
    map.edit_area(area, |at, texel| {
        let place = (at + IVec2::new(area[0], area[1])).as_vec2() / 64.0;
        let is_at_edge = at.y < 2 || at.y >= area[3] - 2;
        if noise::clouds(place, IVec2::splat(10), 4) < if is_at_edge { 0.68 } else { 0.8 } {
            texel.paint = (ramp, tone + (texel.paint.1 - CONCRETE.1) * 0.6);
        }
    });
}

/// Where a rod held the mould, and the rust that has run from it.
pub fn tie_hole(map: &mut HeightMap, x: i32, y: i32) {
    map.edit_area([x - 1, y, 2, 6 + (x + y) % 7], |_, texel| texel.paint = (Bone, texel.paint.1 * 0.85));
    map.disc(x, y, 2, -1.5, (Steel, 0.32));
}

pub fn wall() -> HeightMap {
    let mut map = concrete(96, CONCRETE);
    flaking_paint(&mut map, [0, 48, 64, 18], ORANGE);
    flaking_paint(&mut map, [0, 68, 64, 2], (Steel, 0.22));
    map.edit_area([63, 0, 1, 96], |_, texel| texel.height -= 1.5);
    for (x, y) in [(9, 15), (54, 15), (9, 77), (54, 77)] {
        tie_hole(&mut map, x, y);
    }
    map
}

pub fn bars(map: &mut HeightMap, [left, top, width, height]: Area) {
    for x in (left + 3..left + width - 3).step_by(8) {
        map.upright_cylinder([x, top, 3, height], 1.0, (Steel, 0.66));
    }
}
