//! The gut: wet rings of muscle, and what they have swallowed.

pub mod remains;
pub mod sculpt;

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::texture::Texture::{Animated, Still};
use super::texture::{FRAMES, TextureSet, phase};
use crate::font::Font;
use crate::height_map::{HOLE, HeightMap, Paint, Texel};
use crate::noise::{self, Dice, hash};
use crate::ramp::Ramp::*;
use remains::{SKULL, long_bone};
use sculpt::{Sculpt, arch, field, is_on_vein, wobble};

const LINING: Paint = (Pink, 0.8);
const GUM: Paint = (Red, 0.6);
const CAVITY: Paint = (Red, 0.14);
const ENAMEL: Paint = (Bone, 0.88);
const SLIME: Paint = (Green, 0.74);

pub const SET: TextureSet = &[
    ("wall", Still(|| wet(rings(96)))),
    ("villi", Animated(villi)),
    ("ulcer", Animated(ulcer)),
    ("digested", Still(digested)),
    ("maw", Still(maw)),
    ("sign", Still(sign)),
    ("heave", Animated(heave)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("upper", Still(|| wet(rings(96)))),
    ("pillar", Still(|| wet(gullet(96)))),
    ("skirting", Still(|| fringe(8, 8.0, 2.5))),
    ("cornice", Still(|| fringe(8, -1.0, 5.0))),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("ceiling", Still(|| wet(coils()))),
    ("lamp", Animated(lamp)),
    ("door", Still(sphincter)),
    ("jamb", Still(|| wet(gullet(80)))),
    ("teeth", Still(teeth)),
    ("flow_north", Animated(|frame| flow(Vec2::NEG_Y, frame))),
    ("flow_east", Animated(|frame| flow(Vec2::X, frame))),
    ("flow_south", Animated(|frame| flow(Vec2::Y, frame))),
    ("flow_west", Animated(|frame| flow(Vec2::NEG_X, frame))),
];

/// Shaded lining turns blood red, which keeps it from the hive's purple.
fn wet(mut map: HeightMap) -> HeightMap {
    map.gloss(0.5).carve(|_, texel| {
        texel.paint = match texel.paint {
            (Pink, tone @ ..0.62) => (Red, tone * 0.86),
            (Pink | Red, 1.06..) => (Skin, 1.0),
            paint => paint,
        }
    });
    map
}

/// A fold of muscle, where `bulge` runs from 0 in the crease to 1 on the crown.
fn muscle(unit: Vec2, bulge: f32, rise: f32) -> Texel {
    let blotch = noise::clouds(unit, IVec2::new(5, 6), 2);
    let is_vein = is_on_vein(unit, IVec2::new(4, 5), 0.05, 3) && blotch < 0.52;
    let tone = 0.18 + bulge * 0.44 + blotch * 0.26 - if is_vein { 0.2 } else { 0.0 };
    let lumps = noise::smooth(unit, IVec2::new(12, 16), 4);
    Texel { paint: (Pink, tone), height: bulge * rise + lumps * 1.7 }
}

/// Upright folds, which ring a passage.
fn rings(rows: i32) -> HeightMap {
    field(rows, |_, unit| ring_at(unit))
}

fn ring_at(unit: Vec2) -> Texel {
    let sway = libm::sinf(unit.y * TAU) * 0.1 + wobble(unit, 3, 1).x * 0.55;
    let along = unit.x * 3.0 + libm::sinf(unit.x * TAU) * 0.16 + sway;
    let mut texel = muscle(unit, arch(along), 7.0);
    let fibre = Vec2::new(unit.x, unit.y + arch(along) * 0.04);
    texel.height += noise::smooth(fibre, IVec2::new(5, 40), 5) * 0.8;
    texel
}

/// Hoops of muscle, one on another.
fn gullet(rows: i32) -> HeightMap {
    field(rows, |at, unit| {
        let along = at.y / 16.0 - libm::sinf(unit.x * TAU / 2.0) * 0.3 + wobble(unit, 3, 6).y * 0.6;
        let mut texel = muscle(unit, arch(along) * 0.85, 6.0);
        texel.height += noise::smooth(unit, IVec2::new(26, 6), 6) * 1.1;
        texel
    })
}

/// Eases the wall down into a raw hollow with a swollen lip.
fn sore(map: &mut HeightMap, [x, y, wide, tall]: [f32; 4], bed: Paint) {
    map.carve(|at, texel| {
        let rag = wobble(at / 64.0, 7, 7) * 5.0;
        let out = ((at + rag - Vec2::new(x, y)) / Vec2::new(wide, tall)).length();
        let lip = (out - 1.0) * wide.min(tall) / 5.0;
        if lip < 0.0 {
            *texel = Texel { paint: bed, height: 0.0 };
        } else if lip < 1.0 && 5.0 + arch(lip) * 4.0 > texel.height {
            *texel = Texel { paint: (Red, 0.55 + lip * 0.22), height: 5.0 + arch(lip) * 4.0 };
        }
    });
}

fn dribble(map: &mut HeightMap, x: f32, top: f32, length: f32, paint: Paint) {
    let foot = top + length;
    map.cord(&[[x, top, 1.4], [x + 0.6, foot - 4.0, 0.7], [x + 0.6, foot, 1.6]], 9.0, paint);
}

fn villi(frame: i32) -> HeightMap {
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

fn ulcer(frame: i32) -> HeightMap {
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

fn digested() -> HeightMap {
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
    long_bone(&mut map, [42.0, 39.0], [52.0, 47.0], 10.0, ENAMEL);
    long_bone(&mut map, [53.0, 49.0], [51.0, 61.0], 10.0, ENAMEL);
    for x in [48.5, 51.5, 54.5] {
        map.cord(&[[51.0, 63.0, 0.8], [x, 70.0, 0.6]], 10.0, ENAMEL);
    }
    map.stamp(25, 22, SKULL, 7.0, ENAMEL);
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

fn maw() -> HeightMap {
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

fn sign() -> HeightMap {
    let mut map = rings(96);
    map.edit_area([6, 30, 52, 30], |_, texel| *texel = Texel { paint: (Steel, 0.8), height: 7.0 });
    map.fill([6, 30, 52, 11], (Blue, 0.5)).text(Font::Tiny, 32, 33, "CANTEEN", (Steel, 0.95));
    map.text(Font::Tiny, 32, 44, "YOU ARE", (Steel, 0.12)).text(Font::Tiny, 32, 51, "HERE", (Red, 0.5));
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
fn heave(frame: i32) -> HeightMap {
    let push = [0.45, 0.75, 1.0, 0.75][frame as usize];
    let map = field(96, |at, unit| {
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

/// A glowing bulb on a stalk, in a socket about (32, 48). It hangs red or stands green.
pub fn nerve(map: &mut HeightMap, is_on: bool) {
    let (glow, y) = if is_on { (GlowGreen, 34.0) } else { (GlowRed, 62.0) };
    for tooth in 0..14 {
        let way = Vec2::from_angle(tooth as f32 / 14.0 * TAU) * Vec2::new(16.0, 26.0);
        let point = |reach: f32, radius| [32.0 + way.x * reach, 48.0 + way.y * reach, radius];
        map.cord(&[point(1.15, 2.3), point(0.85, 0.7)], 10.0, ENAMEL);
    }
    map.oval([32.0, 48.0, 6.0, 5.0], 2.0, 4.0, GUM).cord(&[[32.0, 48.0, 2.8], [32.0, y, 1.8]], 7.0, ENAMEL);
    map.oval([32.0, y, 7.5, 6.5], 9.0, 2.0, (glow, 0.15)).oval(
        [31.5, y - 0.5, 5.8, 4.8],
        11.0,
        0.0,
        (glow, 0.45),
    );
    map.oval([30.0, y - 2.0, 2.2, 1.6], 11.0, 0.0, (glow, 1.0));
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = rings(96);
    sore(&mut map, [32.0, 48.0, 16.0, 26.0], CAVITY);
    nerve(&mut map, is_on);
    wet(map)
}

/// Short villi, whose roots and tips are on the given rows.
fn fringe(rows: i32, root: f32, tip: f32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, (Red, 0.3));
    for index in 0..14 {
        let x = (index as f32 + hash(index, 0, 12) * 0.5) * 64.0 / 14.0;
        let end = [x + hash(index, 1, 12) * 3.0 - 1.5, tip + hash(index, 2, 12) * 2.0 - 0.5, 1.9];
        map.cord(&[[x, root.clamp(1.0, rows as f32 - 1.0), 1.3], end], 0.0, (Pink, 0.68));
    }
    wet(map)
}

fn step() -> HeightMap {
    wet(field(16, |at, unit| {
        let lip = 8.0 + libm::sinf(unit.x * TAU * 3.0) * 1.5;
        let (bulge, tone) = if at.y < lip { (arch(at.y / lip), 0.86) } else { (arch(at.x / 4.0) * 0.3, 0.5) };
        Texel { paint: (Pink, tone), height: bulge * 4.0 }
    }))
}

/// Pale and soft, like a tongue, so that the brood show against it.
fn floor() -> HeightMap {
    wet(field(64, |_, unit| {
        let pad = noise::voronoi(unit + wobble(unit, 6, 13) * 0.13, IVec2::splat(5), 13);
        let dome = (1.0 - pad.offset.length_squared() * 1.5).max(0.0);
        let is_crease = pad.depth < noise::smooth(unit, IVec2::splat(4), 14) * 0.16;
        let paint = if is_crease { (Red, 0.52) } else { (Pink, 0.68 + pad.depth.min(0.4) * 0.3) };
        Texel { paint, height: dome * 3.8 }
    }))
}

/// Folds that wind every way.
fn coils() -> HeightMap {
    field(64, |_, unit| {
        let along = noise::smooth(unit + wobble(unit, 3, 15) * 0.15, IVec2::splat(3), 16) * 3.2;
        let mut texel = muscle(unit, arch(along), 3.5);
        texel.paint.1 *= 0.8;
        texel
    })
}

fn lamp(frame: i32) -> HeightMap {
    let throb = libm::sinf(phase(frame)) * 0.08;
    let mut map = coils();
    sore(&mut map, [32.0, 32.0, 17.0, 16.0], (GlowGreen, 0.0));
    map.edit_all(|unit, texel| {
        if texel.paint.0 == GlowGreen {
            let is_vein = is_on_vein(unit, IVec2::splat(6), 0.1, 17);
            texel.paint.1 = 1.15 + throb - (unit - 0.5).length() * 2.6 - if is_vein { 0.4 } else { 0.0 };
            texel.paint.1 = texel.paint.1.max(0.0);
        }
    });
    wet(map)
}

fn sphincter() -> HeightMap {
    let mut map = field(80, |at, unit| {
        let from_middle = (at + wobble(unit, 5, 17) * 4.0 - Vec2::new(32.0, 41.0)) / Vec2::new(33.0, 40.0);
        let out = from_middle.length();
        let turn = libm::atan2f(from_middle.y, from_middle.x) / TAU;
        if out > 0.84 {
            let hoop = arch((out - 0.84) * 6.0);
            return muscle(unit, hoop * (1.7 - out * 1.3), 4.0);
        }
        let pleat = arch(turn * 13.0 + out * 0.5 + wobble(unit, 4, 18).x * 1.3);
        let swell = arch(out / 0.86);
        let pucker = (1.0 - pleat) * (1.0 - out);
        let paint = match out - pucker * 0.42 {
            _ if out < 0.08 => (GlowGreen, 0.6 - out * 5.0),
            ..0.27 => (Red, 0.08),
            ..0.38 => (Red, 0.55),
            _ if is_on_vein(unit, IVec2::splat(4), out * 0.07, 18) => (Red, 0.5),
            _ => (Pink, 0.62 + swell * 0.3 - pucker * 0.4),
        };
        Texel { paint, height: swell * 8.0 - pucker * 6.0 }
    });
    for tooth in 0..9 {
        let point = |turn: f32, reach: f32, radius: f32| {
            let at = Vec2::from_angle((tooth as f32 + turn) / 9.0 * TAU) * reach;
            [32.0 + at.x, 41.0 + at.y * 1.2, radius]
        };
        let root = 11.0 + hash(tooth, 0, 18) * 3.0;
        map.cord(&[point(0.0, root, 1.9), point(0.2, root - 7.0, 0.4)], 9.0, (Bone, 0.78));
        map.cord(&[point(-0.3, root + 1.5, 1.8), point(0.3, root + 1.5, 1.8)], 10.0, GUM);
    }
    wet(map)
}

fn teeth() -> HeightMap {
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
fn flow(way: Vec2, frame: i32) -> HeightMap {
    wet(field(64, |_, unit| {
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
