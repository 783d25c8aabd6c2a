//! Sores, teeth and things half digested.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::materials::{CAVITY, ENAMEL, GUM, LINING, SLIME, ring_at, rings, sore, wet};
use crate::font::Font;
use crate::height_map::{HOLE, HeightMap, Paint, Texel};
use crate::noise::{self, Dice, hash};
use crate::ramp::Ramp::*;
use crate::textures::texture::{FRAMES, phase};
use crate::textures::tools::{SKULL, arch, sculpted, wobble};

fn dribble(map: &mut HeightMap, x: f32, top: f32, length: f32, paint: Paint) {
    let foot = top + length;
    map.cord(&[[x, top, 1.4], [x + 0.6, foot - 4.0, 0.7], [x + 0.6, foot, 1.6]], 9.0, paint);
}

pub fn villi(frame: i32) -> HeightMap {
    let mut map = rings(96);
    sore(&mut map, [32.0, 48.0, 23.0, 34.0], CAVITY);
    for index in 0..64 {
        let root = Vec2::new(hash(index, 0, 8), (index as f32 + 0.5) / 64.0);
        let x = 32.0 + (root.x - 0.5) * 44.0 * arch(root.y);
        let y = 76.0 - root.y * 62.0;
        let sway = libm::sinf(phase(frame) + y * 0.12 + x * 0.1) * 2.2 + (x - 32.0) * 0.12;
        let base = 2.0 + index as f32 * 0.16;
        let knee = [x + sway * 0.4, y + 6.0, 1.7];
        map.cord(&[[x, y, 1.3], knee], base, (Red, 0.5));
        map.cord(&[knee, [x + sway * 1.3, y + 11.0, 2.3]], base + 1.0, (Pink, 0.88));
    }
    wet(map)
}

pub fn ulcer(frame: i32) -> HeightMap {
    let mut map = rings(96);
    for oval in [[27.0, 38.0, 14.0, 16.0], [47.0, 66.0, 7.0, 8.0], [50.0, 19.0, 4.0, 4.0]] {
        sore(&mut map, oval, (Olive, 0.0));
    }
    map.edit_all(|unit, texel| {
        if texel.paint.0 == Olive {
            let blister = noise::voronoi(unit, IVec2::new(8, 12), 9);
            let swell = libm::sinf(phase(frame) + blister.random * TAU) * 0.16;
            texel.height = blister.depth * 4.0;
            texel.paint = match blister.depth + swell {
                depth @ 0.3.. => (GlowGreen, depth - 0.25),
                depth => (Olive, 0.45 + depth),
            };
        }
    });
    for (x, top, length) in [(22.0, 53.0, 17.0), (29.0, 54.0, 28.0), (47.0, 73.0, 11.0)] {
        dribble(&mut map, x, top, length, SLIME);
    }
    wet(map)
}

pub fn digested() -> HeightMap {
    let mut map = rings(96);
    sore(&mut map, [32.0, 48.0, 19.0, 32.0], (Red, 0.24));
    map.cord(&[[31.0, 34.0, 1.6], [33.0, 52.0, 1.6], [31.0, 68.0, 2.0]], 2.0, (Bone, 0.6));
    for (y, reach) in [(40.0, 9.0), (44.5, 11.0), (49.0, 11.0), (53.5, 9.0)] {
        for side in [-1.0, 1.0] {
            let rib = [
                [32.0, y, 1.2],
                [32.0 + side * reach * 0.7, y - 1.0, 1.3],
                [32.0 + side * reach, y + 3.0, 0.9],
            ];
            map.cord(&rib, 5.0, ENAMEL);
        }
    }
    map.cord(&[[26.0, 67.0, 5.0], [23.0, 77.0, 3.5]], 2.0, (Slate, 0.5));
    map.cord(&[[36.0, 67.0, 5.0], [39.0, 77.0, 3.5]], 2.0, (Slate, 0.5));
    map.long_bone([42.0, 39.0], [52.0, 47.0], 10.0, ENAMEL);
    map.long_bone([53.0, 49.0], [51.0, 61.0], 10.0, ENAMEL);
    for x in [48.5, 51.5, 54.5] {
        map.cord(&[[51.0, 63.0, 0.8], [x, 70.0, 0.6]], 10.0, ENAMEL);
    }
    map.stamp([25, 22], SKULL, 7.0, ENAMEL);
    map.cord(&[[10.0, 55.0, 3.0], [24.0, 61.0, 1.3], [38.0, 62.0, 1.2], [50.0, 74.0, 2.5]], 7.0, LINING);
    for (x, top, length) in [(22.0, 20.0, 14.0), (38.0, 17.0, 13.0), (28.0, 62.0, 12.0)] {
        dribble(&mut map, x, top, length, SLIME);
    }
    wet(map)
}

/// A hooked tooth in its gum, which points down if `length` is positive.
fn fang(map: &mut HeightMap, [x, y, radius]: [f32; 3], length: f32, hook: f32) {
    let neck = [x + hook * 0.2, y + length * 0.25, radius];
    let middle = [x + hook * 0.6, y + length * 0.62, radius * 0.7];
    map.cord(&[[x, y, radius], neck], 7.0, (Bone, 0.72));
    map.cord(&[neck, middle, [x - hook * 0.3, y + length, 0.5]], 7.0, ENAMEL);
    map.cord(&[[x - 1.0, y, radius + 0.8], [x + 1.0, y, radius + 0.8]], 7.0, GUM);
}

pub fn maw() -> HeightMap {
    let mut map = rings(96);
    sore(&mut map, [32.0, 48.0, 26.0, 21.0], (Red, 0.07));
    map.oval([32.0, 60.0, 14.0, 8.0], 0.0, 4.0, (Red, 0.35));
    for tooth in 0..13 {
        let x = 9.0 + tooth as f32 * 3.85;
        let gape = arch((x - 5.0) / 54.0);
        let way = if tooth % 2 == 0 { 1.0 } else { -1.0 };
        let length = gape * (13.0 + hash(tooth, 0, 10) * 12.0);
        fang(&mut map, [x, 48.0 - way * gape * 21.0, 1.6 + gape * 1.3], length * way, (x - 32.0) * 0.12);
    }
    dribble(&mut map, 36.0, 71.0, 12.0, SLIME);
    wet(map)
}

pub fn sign() -> HeightMap {
    let mut map = rings(96);
    map.edit_area([6, 30, 52, 30], |_, texel| *texel = Texel { paint: (Steel, 0.8), height: 7.0 });
    map.fill([6, 30, 52, 11], (Blue, 0.5));
    map.text(Font::Tiny, 32, 33, "CANTEEN", (Steel, 0.95));
    map.text(Font::Tiny, 32, 44, "YOU ARE", (Steel, 0.12));
    map.text(Font::Tiny, 32, 51, "HERE", (Red, 0.5));
    map.edit_area([6, 30, 52, 30], |at, texel| {
        if noise::clouds(at.as_vec2() / 64.0, IVec2::splat(6), 11) + (at.x - 26).abs() as f32 * 0.014 > 0.9 {
            texel.paint = (Olive, 0.6);
        }
    });
    map.cord(&[[2.0, 46.0, 3.0], [6.0, 33.0, 4.5], [15.0, 27.0, 4.0], [32.0, 26.0, 2.5]], 5.5, LINING);
    map.cord(&[[61.0, 38.0, 3.0], [58.0, 54.0, 4.5], [49.0, 62.0, 4.5], [28.0, 63.0, 2.5]], 5.5, LINING);
    dribble(&mut map, 12.0, 55.0, 21.0, SLIME);
    dribble(&mut map, 52.0, 27.0, 14.0, SLIME);
    wet(map)
}

/// The wall swells, and a face shows through it.
pub fn heave(frame: i32) -> HeightMap {
    let push = [0.45, 0.75, 1.0, 0.75][frame as usize];
    let map = sculpted(96, |at, unit| {
        let mound = |x: f32, y: f32, wide: f32, tall: f32| {
            let spare = 1.0 - ((at - Vec2::new(x, y)) / Vec2::new(wide, tall)).length_squared();
            spare.max(0.0) * spare.max(0.0)
        };
        let swell = mound(32.0, 48.0, 31.0, 42.0) * push;
        let mut texel = ring_at(unit - (unit - 0.5) * swell * 0.9);
        let taut = (swell * 2.2).min(1.0);
        let eyes = mound(25.0, 39.0, 6.5, 6.0) + mound(39.0, 39.0, 6.5, 6.0);
        let pits = (eyes + mound(32.0, 60.0, 7.5, 6.0 + push * 7.0)) * push;
        let brow = mound(32.0, 31.0, 18.0, 9.0) + mound(32.0, 45.0, 4.0, 7.0);
        let cheeks = mound(21.0, 48.0, 7.0, 6.0) + mound(43.0, 48.0, 7.0, 6.0);
        texel.height +=
            (4.0 - texel.height) * taut * 0.9 + swell * 12.0 + (brow + cheeks) * 3.0 * push - pits * 7.0;
        texel.paint.1 += (0.8 - texel.paint.1) * taut * 0.7 - pits * 0.8;
        texel
    });
    wet(map)
}

pub fn teeth() -> HeightMap {
    let mut map = HeightMap::new(64, 96, HOLE);
    let mut dice = Dice::new(19);
    for x in [4.0, 20.0, 36.0, 52.0] {
        fang(&mut map, [x, 7.0, 3.8], dice.between(44.0, 56.0), dice.between(-3.0, 3.0));
        fang(&mut map, [x + 8.0, 89.0, 3.8], -dice.between(42.0, 54.0), dice.between(-3.0, 3.0));
    }
    map.cord(&[[0.0, 0.0, 7.0], [64.0, 0.0, 7.0]], 6.0, GUM);
    wet(map)
}

/// One great ripple to a cell, bowed the way that it travels, with small ones in its wake.
pub fn flow(way: Vec2, frame: i32) -> HeightMap {
    wet(sculpted(64, |_, unit| {
        let travelled = frame as f32 / FRAMES as f32;
        let moving = Vec2::new(unit.perp_dot(way), unit.dot(way) - travelled).rem_euclid(Vec2::ONE);
        let bow = (1.0 - (moving.x * 2.0 - 1.0).abs()) * 0.2 + libm::sinf(moving.x * TAU / 2.0) * 0.16;
        let along = (moving.y - bow + wobble(moving, 5, 20).y * 0.05).rem_euclid(1.0);
        let fibre = noise::smooth(moving, IVec2::new(24, 4), 21);
        let slime = noise::smooth(moving, IVec2::new(13, 3), 22) - 0.52 - (0.74 - along) * 0.6;
        match along {
            0.74.. => {
                let crest = arch((along - 0.74) / 0.26);
                Texel { paint: (Pink, 0.55 + crest * 0.36), height: 1.0 + crest * 4.0 + fibre }
            }
            _ if slime > 0.0 => Texel { paint: (Green, 0.6 + slime * 0.45), height: 1.4 + slime * 3.0 },
            _ => {
                let ripple = arch(along / 0.185);
                Texel { paint: (Red, 0.2 + along * 0.3 + ripple * 0.16), height: ripple * 2.0 + fibre * 0.8 }
            }
        }
    }))
}
