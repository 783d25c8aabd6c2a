//! The paints, and glazed tile.

use crate::height_map::{Area, HeightMap, Paint, Texel};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use crate::textures::tools::CHROME;

pub const WHITE: Paint = (Steel, 0.9);
pub const MINT: Paint = (Teal, 0.86);
pub const TRIM: Paint = (Teal, 0.56);
pub const CROSS: Paint = (Red, 0.66);
pub const BLOOD: Paint = (Red, 0.46);
pub const STAINLESS: Paint = (Slate, 0.8);
pub const PAPER: Paint = (Bone, 0.97);

pub fn scrubbed(mut map: HeightMap, seed: i32) -> HeightMap {
    map.grime(0.08, seed);
    map
}

/// Glazed squares, each with its own shade and a glint.
pub fn tile(map: &mut HeightMap, area: Area, (ramp, tone): Paint) {
    map.edit_area(area, |at, texel| {
        let shade = (hash(at.x / 8, (at.y + area[1]) / 8, 2) - 0.5) * 0.07;
        let glaze = match (at.x % 8, at.y % 8) {
            (7, _) | (_, 7) => -0.17,
            (1..=2, 1) | (1, 2) => 0.12,
            _ => shade,
        };
        *texel = Texel { paint: (ramp, tone + glaze), height: 0.0 };
    });
}

/// `arm` is the width and the length of each arm.
pub fn cross(map: &mut HeightMap, [left, top]: [i32; 2], arm: i32, paint: Paint) {
    map.fill([left + arm, top, arm, arm * 3], paint);
    map.fill([left, top + arm, arm * 3, arm], paint);
}

pub fn wall() -> HeightMap {
    let mut map = HeightMap::new(64, 96, WHITE);
    tile(&mut map, [0, 0, 64, 56], WHITE);
    tile(&mut map, [0, 56, 64, 40], MINT);
    map.fill([0, 8, 64, 10], (Steel, 0.94));
    map.fill([0, 18, 64, 2], (Teal, 0.72));
    for left in (5..64).step_by(16) {
        cross(&mut map, [left, 10], 2, CROSS);
    }
    // The rail that trolleys bump along.
    map.lying_cylinder([0, 55, 64, 5], 2.0, TRIM);
    map.upright_cylinder([-2, 54, 4, 7], 3.0, CHROME);
    map
}
