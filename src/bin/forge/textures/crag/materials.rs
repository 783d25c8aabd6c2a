//! The paints, and rock with its streaks and feathers.

use glam::{IVec2, Vec2};

use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::{JET, Point, toward};

pub const LIME: Paint = (Steel, 0.96);
pub const ROPE: Paint = (Bone, 0.76);
pub const TIMBER: Paint = (Brown, 0.66);
pub const IRON: Paint = (Steel, 0.36);
/// The rock repeats after this many rows. A wall is the top of it, and so meets the foot of `upper`.
pub const CLIFF_ROWS: i32 = 128;

/// Tall splintered blocks, slate where they face the moon and violet where they do not.
pub fn rock(rows: i32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, JET);
    map.edit_area([0, 0, 64, rows], |at, texel| {
        let place = at.as_vec2() / IVec2::new(64, CLIFF_ROWS).as_vec2();
        let rough = noise::clouds(place, IVec2::new(8, 20), 120);
        let block = noise::voronoi(place + (rough - 0.5) * Vec2::new(0.03, 0.02), IVec2::new(4, 3), 121);
        let ridge = block.offset.x + block.offset.y * (block.random - 0.5) * 0.7 - 0.06;
        let bedding = (place.y * 9.0 + place.x * 2.0 + block.random * 5.0 + rough * 0.3).fract();
        let tone = block.random * 0.08 + rough * 0.1 - block.offset.y * 0.14;
        let paint = match block.depth {
            ..0.05 => (Violet, 0.24),
            _ if ridge > (rough - 0.5) * 0.3 => (Violet, 0.44 + tone),
            _ => (Slate, 0.55 + tone),
        };
        *texel = Texel { paint, height: (block.depth * 7.0).min(1.6) + bedding * 0.7 + rough };
    });
    map
}

/// What the birds leave below a ledge.
pub fn streak(map: &mut HeightMap, [left, top]: Point, width: i32, length: i32) {
    map.edit_area([left, top, width, length], |at, texel| {
        let middle = 1.0 - (at.x as f32 / width as f32 - 0.5).abs() * 1.5;
        let run = 2.0 + length as f32 * middle * hash(left + at.x, top, 122);
        let down = at.y as f32 / run;
        if down < 1.0 && at.y >= (at.x - width / 2).abs() / 3 {
            texel.paint = if down < 0.6 { (LIME.0, LIME.1 - down * 0.15) } else { (Slate, 1.1 - down * 0.3) };
        }
    });
}

pub fn cliff(rows: i32) -> HeightMap {
    let mut map = rock(rows);
    for (at, width, length) in [([5, 12], 9, 44), ([40, 44], 7, 44), ([24, 92], 8, 34)] {
        if at[1] + length <= rows {
            streak(&mut map, at, width, length);
        }
    }
    map
}

pub fn wall() -> HeightMap {
    cliff(96)
}

pub fn rubble(rows: i32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, JET);
    map.edit_all(|at, texel| {
        let stone = noise::voronoi(at, IVec2::new(7, (rows / 9).max(1)), 123);
        let ramp = if stone.random > 0.72 || stone.depth < 0.08 { Violet } else { Slate };
        let tone = 0.46 + stone.depth.min(0.3) * 0.25 + (stone.random * 7.0).fract() * 0.1;
        *texel = Texel { paint: (ramp, tone), height: (stone.depth * 4.0).min(0.9) };
    });
    map
}

pub fn feather(map: &mut HeightMap, root: Point, angle: f32, length: f32, paint: Paint) {
    let tip = toward(root, angle, length);
    map.leaf(root, tip, length * 0.16, 2.0, paint);
    map.paint_line(&[toward(root, angle, -2.0), tip], 0.5, (paint.0, paint.1 * 0.7));
}
