//! The paints, and hewn stone with its runes and niches.

use glam::{IVec2, Vec2};

use crate::height_map::{Area, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::{SKULL, wobble};

pub const BASALT: Paint = (Steel, 0.25);
pub const DRESSED: Paint = (Steel, 0.33);
pub const VOID: Paint = (Violet, 0.07);
pub const IVORY: Paint = (Bone, 0.88);
pub const RUNE: Paint = (GlowPink, 0.2);

/// Pits and chisel marks.
pub fn hewn(mut map: HeightMap) -> HeightMap {
    let rows = map.rows();
    map.edit_all(|at, texel| {
        let chip = noise::voronoi(at, IVec2::new(7, (rows / 8).max(1)), 1);
        let is_pit = noise::smooth(at, IVec2::new(40, rows * 5 / 8), 2) > 0.88;
        texel.height += chip.offset.x * (chip.random - 0.5) * 2.2 - if is_pit { 0.8 } else { 0.0 };
        texel.paint.1 *= 0.92 + chip.random * 0.16;
    });
    map.grime(0.25, 3);
    map
}

pub fn masonry(rows: i32, course: i32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, VOID);
    for row in 0..rows / course {
        let left = row % 2 * 16 + (hash(row, 0, 4) * 7.0) as i32;
        let split = 26 + (hash(row, 1, 4) * 12.0) as i32;
        for (x, width) in [(left, split), (left + split, 64 - split)] {
            map.slab([x, row * course, width - 1, course - 1], 1, 2.0, (Steel, 0.2 + hash(x, row, 5) * 0.09));
        }
    }
    hewn(map)
}

/// Smooths an area and sets a stone there.
pub fn stone(map: &mut HeightMap, area: Area, paint: Paint) {
    map.edit_area(area, |_, texel| texel.height = 2.0);
    map.panel(area, 2.0, paint);
}

/// A stave with strokes off it, 5 by 7.
pub fn rune(map: &mut HeightMap, left: i32, top: i32, letter: i32) {
    map.edit_area([left, top, 5, 7], |at, texel| {
        let strokes = [at.x == at.y, at.x == 6 - at.y, at.x + at.y == 4, at.x + 2 == at.y, at.y == 3];
        let stave = letter % 3 * 2;
        let is_dot = letter % 2 == 0 && at == IVec2::new(4 - stave, 0);
        if at.x == stave || strokes[letter as usize % 5] || is_dot {
            texel.paint = RUNE;
        }
    });
}

pub fn frieze(map: &mut HeightMap, top: i32) {
    stone(map, [-4, top, 72, 13], DRESSED);
    map.edit_area([0, top + 2, 64, 9], |_, texel| *texel = Texel { paint: (Violet, 0.16), height: 3.0 });
    for letter in 0..8 {
        rune(map, letter * 8 + 1, top + 3, letter * 7 % 11);
    }
}

pub fn wall() -> HeightMap {
    let mut map = masonry(96, 16);
    frieze(&mut map, 66);
    map
}

/// A recess with a pointed arch.
pub fn niche(map: &mut HeightMap, [left, top, width, height]: Area) {
    map.edit_area([left - 3, top - 4, width + 6, height + 6], |at, texel| {
        let half = width as f32 / 2.0;
        let aside = (at.x as f32 - 2.5 - half).abs();
        let rise = (half * 1.2 + 4.0 - at.y as f32).max(0.0);
        let beyond = Vec2::new(aside + half * 0.4, rise).length() - half * 1.4;
        if beyond < 0.0 && at.y < height + 4 {
            *texel = Texel { paint: (Violet, 0.06 + at.y as f32 / height as f32 * 0.16), height: 0.0 };
        } else if beyond < 3.0 {
            *texel = Texel { paint: (Steel, 0.38), height: 4.0 };
        }
    });
}

pub fn skull(map: &mut HeightMap, x: i32, top: i32, tone: f32, is_awake: bool) {
    map.stamp([x - 5, top], SKULL, 4.0, (Bone, tone));
    if is_awake {
        map.fill([x - 3, top + 6, 2, 1], (GlowPink, 0.5));
        map.fill([x + 2, top + 6, 2, 1], (GlowPink, 0.5));
    }
}

pub fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Bone, 0.4));
    let flags = [[0, 0, 38, 26], [38, 0, 26, 26], [-12, 26, 30, 38], [18, 26, 34, 19], [18, 45, 34, 19]];
    for [left, top, width, height] in flags {
        map.slab([left, top, width - 1, height - 1], 2, 0.7, (Bone, 0.62 + hash(left, top, 11) * 0.09));
    }
    map.edit_all(|at, texel| {
        let crack = noise::voronoi(at + wobble(at, 9, 12) * 0.06, IVec2::splat(2), 12);
        if crack.depth < 0.025 && noise::smooth(at, IVec2::splat(3), 13) > 0.5 {
            texel.paint.1 *= 0.76;
        }
        texel.height += noise::clouds(at, IVec2::splat(6), 14) * 1.2;
    });
    map.grime(0.12, 15);
    map
}
