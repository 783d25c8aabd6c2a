//! The paints, and mosaic and brass.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use crate::textures::tools::{JET, toward};

pub const NAVY: Paint = (Blue, 0.38);
pub const FOAM: Paint = (Blue, 0.95);
const SEA: Paint = (Teal, 0.66);
pub const BRASS: Paint = (Gold, 0.64);

/// Tesserae four texels wide, given the paint of each by its column and row.
pub fn mosaic(rows: i32, paint_of: impl Fn(IVec2) -> Paint) -> HeightMap {
    let mut map = HeightMap::new(64, rows, JET);
    map.edit_area([0, 0, 64, rows], |at, texel| {
        let (ramp, tone) = paint_of(at / 4);
        let random = hash(at.x / 4, at.y / 4, 100);
        let tone = tone + (random - 0.5) * 0.12 + if random > 0.96 { 0.1 } else { 0.0 };
        let is_grout = at.x % 4 == 3 || at.y % 4 == 3;
        *texel = Texel { paint: (ramp, if is_grout { tone * 0.74 } else { tone }), height: 0.0 };
        if at % 4 == IVec2::ZERO {
            texel.paint.1 += 0.07;
        }
    });
    map
}

fn rail(map: &mut HeightMap, top: i32) {
    map.board([0, top, 64, 3], 1.5, BRASS);
}

pub fn wall() -> HeightMap {
    frieze(mosaic(96, |_| NAVY))
}

/// Adds a band of breaking waves between brass rails.
pub fn frieze(mut map: HeightMap) -> HeightMap {
    map.edit_area([0, 72, 64, 24], |_, texel| texel.paint.1 *= 0.8);
    map.fill([0, 54, 64, 18], (Blue, 0.24));
    map.fill([0, 68, 64, 4], SEA);
    for left in [0, 32] {
        let shifted = |[x, y]: [i32; 2]| [left + x, y];
        let swell = [[0, 69], [7, 65], [12, 59], [18, 57], [16, 63], [20, 68], [32, 69]];
        let crest = [[-4, 69], [2, 68], [7, 64], [11, 59], [16, 56], [22, 56], [25, 59], [24, 63], [21, 63]];
        map.paint_polygon(&swell.map(shifted), SEA);
        map.paint_line(&crest.map(shifted), 1.2, FOAM);
    }
    map.edit_area([0, 54, 64, 18], |at, texel| texel.paint.1 += (hash(at.x / 2, at.y / 2, 101) - 0.5) * 0.13);
    rail(&mut map, 51);
    rail(&mut map, 72);
    map.grime(0.14, 102);
    map
}

/// Tiles like fish scales.
pub fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, JET);
    map.edit_area([0, 0, 64, 64], |at, texel| {
        let scale_in = |row: i32| {
            let x = (at.x + row * 8).rem_euclid(64);
            let out = Vec2::new((x % 16) as f32 - 7.5, (at.y - row * 8) as f32 + 0.5).length();
            (out, hash(x / 16, row % 8, 104))
        };
        let above = scale_in(at.y / 8);
        let (out, random) = if above.0 < 8.3 { above } else { scale_in(at.y / 8 + 1) };
        let is_grout = (7.3..8.3).contains(&above.0);
        texel.paint = (Slate, if is_grout { 0.4 } else { 0.62 + random * 0.08 - out * 0.012 });
    });
    map
}

pub fn bolted_ring(map: &mut HeightMap, [x, y]: [i32; 2], radius: i32) {
    map.stud([x, y], radius as f32, 4.0, BRASS);
    for bolt in 0..8 {
        let [x, y] = toward([x, y], bolt as f32 * TAU / 8.0, radius as f32 - 2.6);
        map.stud([x, y], 1.1, 5.0, (Gold, 0.8));
    }
}
