//! The paints, and the dock's panels and windows.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::height_map::{Area, HeightMap, Paint};
use crate::ramp::Ramp::*;

pub const WHITE: Paint = (Steel, 0.92);
pub const SEAM: Paint = (Steel, 0.62);
pub const SAFETY: Paint = (Orange, 0.73);
pub const METAL: Paint = (Steel, 0.66);
pub const RUBBER: Paint = (Slate, 0.2);
pub const ESCAPE: Paint = (GlowGreen, 0.45);

pub fn clean(mut map: HeightMap) -> HeightMap {
    map.grime(0.04, 1);
    map
}

/// Broad orange and white diagonals.
pub fn slashes(map: &mut HeightMap, area: Area) {
    map.edit_area(area, |at, texel| {
        texel.paint = if (area[0] + at.x + at.y).rem_euclid(16) < 9 { SAFETY } else { WHITE }
    });
}

pub fn wall() -> HeightMap {
    let mut map = HeightMap::new(64, 96, SEAM);
    map.panel([1, 0, 63, 7], 1.0, WHITE);
    map.slab([1, 8, 63, 53], 2, 1.0, WHITE);
    map.slab([7, 14, 51, 41], 5, -0.6, (Steel, 0.87));
    map.rivets([2, 9, 61, 51], WHITE);
    map.panel([1, 62, 63, 34], 1.0, SAFETY);
    slashes(&mut map, [1, 73, 63, 10]);
    map.panel([-4, 62, 72, 6], 1.5, (Steel, 0.82));
    map.panel([12, 61, 4, 8], 1.0, METAL);
    map.panel([48, 61, 4, 8], 1.0, METAL);
    map
}

pub fn window(map: &mut HeightMap, y: i32, radius: i32, rim: Paint, glass: Paint) {
    map.oval([32.0, y as f32, radius as f32, radius as f32], 2.0, 0.0, rim);
    map.disc(32, y, radius, 2.0, rim);
    map.disc(32, y, radius - 5, -1.0, RUBBER);
    map.disc(32, y, radius - 6, -1.0, glass);
    for bolt in 0..8 {
        let at = (Vec2::from_angle(bolt as f32 / 8.0 * TAU) * (radius as f32 - 2.6)).round().as_ivec2();
        map.knob(32 + at.x, y + at.y, 1.2, METAL);
    }
}

pub fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Orange, 0.7));
    map.slab([0, 0, 64, 64], 8, 0.5, (Steel, 0.56));
    map.slab([1, 1, 62, 62], 8, 0.5, (Steel, 0.73));
    for stud in 0..16 {
        map.disc(14 + stud % 4 * 12, 14 + stud / 4 * 12, 3, 0.4, (Steel, 0.76));
    }
    map
}
