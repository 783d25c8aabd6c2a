//! The dead, and the signs that call them.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::materials::{DRESSED, IVORY, VOID, floor, niche, skull, stone, wall};
use crate::font::Font;
use crate::height_map::{HeightMap, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::texture::phase;

pub fn niches() -> HeightMap {
    let mut map = wall();
    for place in 0..6 {
        let (x, top) = (11 + place % 3 * 21, 15 + place / 3 * 26);
        niche(&mut map, [x - 7, top, 15, 21]);
        if place == 4 {
            map.panel([x - 8, top + 12, 17, 8], 1.0, IVORY);
            map.text(Font::Tiny, x + 1, top + 13, "YOU", (Red, 0.4));
        } else {
            skull(&mut map, x, top + 8, 0.72 + hash(place, 0, 6) * 0.2, place == 2);
        }
    }
    map
}

pub fn ossuary() -> HeightMap {
    let mut map = wall();
    stone(&mut map, [2, 11, 60, 55], DRESSED);
    map.panel([5, 14, 54, 50], -2.0, VOID);
    for (row, top) in [(0, 15), (1, 33), (2, 51)] {
        for place in 0..5 - row % 2 {
            let roll = hash(place, row, 7);
            skull(&mut map, 10 + place * 11 + row % 2 * 5, top, 0.58 + roll * 0.3, roll > 0.8);
        }
    }
    for y in [30.5, 48.5] {
        for x in [8.0, 26.0, 44.0] {
            map.long_bone([x, y], [x + 13.0, y], 2.0, (Bone, 0.6));
        }
    }
    map
}

/// A seven-pointed star in a ring, with light running round it.
fn star(map: &mut HeightMap, middle: Vec2, radius: f32, frame: i32) {
    map.edit_texels(|at, texel| {
        let offset = at - middle;
        let out = offset.length();
        if out > radius + 1.5 {
            return;
        }
        let chord = |side: i32| {
            (offset.dot(Vec2::from_angle((side as f32 / 7.0 + 0.25) * TAU)) - radius * 0.19).abs()
        };
        let inner = radius * 0.84;
        let angle = libm::atan2f(offset.y, offset.x);
        let spokes = if out < inner {
            (0..7).map(chord).fold(f32::MAX, f32::min)
        } else {
            libm::sinf(angle * 7.0).abs() * 3.0
        };
        let line = spokes.min((out - radius).abs()).min((out - inner).abs());
        let glow = 0.32 + libm::sinf(angle * 2.0 - phase(frame)) * 0.2;
        texel.height = 2.0;
        texel.paint = match line {
            _ if out < radius * 0.1 => (GlowPink, 0.85),
            ..0.62 => (GlowPink, glow),
            _ => (Violet, (0.34 - line * 0.09).max(0.1)),
        };
    });
}

pub fn glyph(frame: i32) -> HeightMap {
    let mut map = wall();
    map.disc(32, 38, 28, 2.0, DRESSED);
    star(&mut map, Vec2::new(32.0, 38.0), 24.0, frame);
    map
}

pub fn tomb() -> HeightMap {
    let mut map = wall();
    niche(&mut map, [10, 14, 44, 50]);
    map.edit_area([10, 12, 44, 52], |_, texel| {
        if texel.paint.0 == Violet && texel.height == 0.0 {
            *texel = Texel { paint: (Bone, 0.56), height: 3.0 };
        }
    });
    map.grime(0.25, 8);
    map.long_bone([22.0, 29.0], [42.0, 38.0], 2.5, IVORY);
    map.long_bone([42.0, 29.0], [22.0, 38.0], 2.5, IVORY);
    skull(&mut map, 32, 20, 0.95, false);
    map.text(Font::Bold, 32, 44, "BACK", VOID);
    map.text(Font::Bold, 32, 54, "SOON", VOID);
    map
}

pub fn brazier(frame: i32) -> HeightMap {
    let mut map = wall();
    niche(&mut map, [16, 14, 32, 50]);
    map.edit_texels(|at, texel| {
        let up = (50.0 - at.y) / 32.0;
        let lick = noise::smooth(at / 32.0 + Vec2::new(0.0, frame as f32 / 4.0), IVec2::new(7, 3), 9);
        let heat = 0.75 - up * 0.95 - (at.x - 32.0).abs() * 0.085 + lick * 0.55;
        if up > 0.0 && texel.paint.0 == Violet {
            texel.paint =
                if heat > 0.2 { (GlowPink, heat - 0.2) } else { (Violet, (0.3 + heat * 0.4).max(0.08)) };
        }
    });
    map.pipe([32, 54], [32, 62], 2.2, (Gold, 0.4));
    map.pipe([26, 63], [38, 63], 1.6, (Gold, 0.42));
    map.pipe([26, 52], [38, 52], 4.0, (Gold, 0.42));
    map.pipe([21, 49], [43, 49], 1.5, (Gold, 0.6));
    map
}

pub fn sigil(frame: i32) -> HeightMap {
    let mut map = floor();
    star(&mut map, Vec2::splat(32.0), 29.5, frame);
    map
}
