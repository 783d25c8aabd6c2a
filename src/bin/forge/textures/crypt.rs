//! The summoner's pit: black basalt, skulls and violet sigils.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::gut::remains::{SKULL, long_bone};
use super::gut::sculpt::{Sculpt, field, wobble};
use super::texture::Texture::{Animated, Still};
use super::texture::{TextureSet, phase};
use crate::font::Font;
use crate::height_map::{Area, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;

const BASALT: Paint = (Steel, 0.25);
const DRESSED: Paint = (Steel, 0.33);
const VOID: Paint = (Violet, 0.07);
const IVORY: Paint = (Bone, 0.88);
const RUNE: Paint = (GlowPink, 0.2);

pub const SET: TextureSet = &[
    ("wall", Still(wall)),
    ("niches", Still(niches)),
    ("ossuary", Still(ossuary)),
    ("glyph", Animated(glyph)),
    ("tomb", Still(tomb)),
    ("brazier", Animated(brazier)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("upper", Still(|| columns(64))),
    ("pillar", Still(pillar)),
    ("skirting", Still(|| masonry(8, 8))),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("sigil", Animated(sigil)),
    ("ceiling", Still(|| masonry(64, 16))),
    ("lamp", Animated(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
];

/// Pits and chisel marks.
fn hewn(mut map: HeightMap) -> HeightMap {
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

fn masonry(rows: i32, course: i32) -> HeightMap {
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
fn stone(map: &mut HeightMap, area: Area, paint: Paint) {
    map.edit_area(area, |_, texel| texel.height = 2.0).panel(area, 2.0, paint);
}

/// A stave with strokes off it, 5 by 7.
fn rune(map: &mut HeightMap, left: i32, top: i32, letter: i32) {
    map.edit_area([left, top, 5, 7], |at, texel| {
        let strokes = [at.x == at.y, at.x == 6 - at.y, at.x + at.y == 4, at.x + 2 == at.y, at.y == 3];
        let stave = letter % 3 * 2;
        if at.x == stave
            || strokes[letter as usize % 5]
            || (letter % 2 == 0 && at == IVec2::new(4 - stave, 0))
        {
            texel.paint = RUNE;
        }
    });
}

fn frieze(map: &mut HeightMap, top: i32) {
    stone(map, [-4, top, 72, 13], DRESSED);
    map.edit_area([0, top + 2, 64, 9], |_, texel| *texel = Texel { paint: (Violet, 0.16), height: 3.0 });
    for letter in 0..8 {
        rune(map, letter * 8 + 1, top + 3, letter * 7 % 11);
    }
}

fn wall() -> HeightMap {
    let mut map = masonry(96, 16);
    frieze(&mut map, 66);
    map
}

/// A recess with a pointed arch.
fn niche(map: &mut HeightMap, [left, top, width, height]: Area) {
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

fn skull(map: &mut HeightMap, x: i32, top: i32, tone: f32, is_awake: bool) {
    map.stamp(x - 5, top, SKULL, 4.0, (Bone, tone));
    if is_awake {
        map.fill([x - 3, top + 6, 2, 1], (GlowPink, 0.5)).fill([x + 2, top + 6, 2, 1], (GlowPink, 0.5));
    }
}

fn niches() -> HeightMap {
    let mut map = wall();
    for place in 0..6 {
        let (x, top) = (11 + place % 3 * 21, 15 + place / 3 * 26);
        niche(&mut map, [x - 7, top, 15, 21]);
        if place == 4 {
            map.panel([x - 8, top + 12, 17, 8], 1.0, IVORY).text(
                Font::Tiny,
                x + 1,
                top + 13,
                "YOU",
                (Red, 0.4),
            );
        } else {
            skull(&mut map, x, top + 8, 0.72 + hash(place, 0, 6) * 0.2, place == 2);
        }
    }
    map
}

fn ossuary() -> HeightMap {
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
            long_bone(&mut map, [x, y], [x + 13.0, y], 2.0, (Bone, 0.6));
        }
    }
    map
}

/// A seven-pointed star in a ring, with light running round it.
fn star(map: &mut HeightMap, middle: Vec2, radius: f32, frame: i32) {
    map.carve(|at, texel| {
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

fn glyph(frame: i32) -> HeightMap {
    let mut map = wall();
    map.disc(32, 38, 28, 2.0, DRESSED);
    star(&mut map, Vec2::new(32.0, 38.0), 24.0, frame);
    map
}

fn tomb() -> HeightMap {
    let mut map = wall();
    niche(&mut map, [10, 14, 44, 50]);
    map.edit_area([10, 12, 44, 52], |_, texel| {
        if texel.paint.0 == Violet && texel.height == 0.0 {
            *texel = Texel { paint: (Bone, 0.56), height: 3.0 };
        }
    });
    map.grime(0.25, 8);
    long_bone(&mut map, [22.0, 29.0], [42.0, 38.0], 2.5, IVORY);
    long_bone(&mut map, [42.0, 29.0], [22.0, 38.0], 2.5, IVORY);
    skull(&mut map, 32, 20, 0.95, false);
    map.text(Font::Bold, 32, 44, "BACK", VOID).text(Font::Bold, 32, 54, "SOON", VOID);
    map
}

fn brazier(frame: i32) -> HeightMap {
    let mut map = wall();
    niche(&mut map, [16, 14, 32, 50]);
    map.carve(|at, texel| {
        let up = (50.0 - at.y) / 32.0;
        let lick = noise::smooth(at / 32.0 + Vec2::new(0.0, frame as f32 / 4.0), IVec2::new(7, 3), 9);
        let heat = 0.75 - up * 0.95 - (at.x - 32.0).abs() * 0.085 + lick * 0.55;
        if up > 0.0 && texel.paint.0 == Violet {
            texel.paint =
                if heat > 0.2 { (GlowPink, heat - 0.2) } else { (Violet, (0.3 + heat * 0.4).max(0.08)) };
        }
    });
    map.pipe([32, 54], [32, 62], 2.2, (Gold, 0.4)).pipe([26, 63], [38, 63], 1.6, (Gold, 0.42));
    map.pipe([26, 52], [38, 52], 4.0, (Gold, 0.42)).pipe([21, 49], [43, 49], 1.5, (Gold, 0.6));
    map
}

/// A skull on a bone, in a gilded frame.
fn switch(is_on: bool) -> HeightMap {
    let (glow, top) = if is_on { (GlowGreen, 26) } else { (GlowRed, 57) };
    let mut map = wall();
    stone(&mut map, [15, 17, 35, 62], (Gold, 0.58));
    map.rivets([15, 17, 35, 62], (Gold, 0.8)).slab([19, 21, 27, 54], 4, -1.0, (glow, 0.25));
    map.slab([21, 23, 23, 50], 4, -1.0, VOID).knob(32, 48, 5.0, (Gold, 0.6));
    map.pipe([32, 48], [32, top + 6], 2.0, IVORY).stamp(27, top, SKULL, 9.0, IVORY);
    map.fill([28, top + 5, 3, 2], (glow, 0.6)).fill([34, top + 5, 3, 2], (glow, 0.6));
    map
}

/// Basalt as it cooled, in jointed prisms.
fn columns(rows: i32) -> HeightMap {
    hewn(field(rows, |at, _| {
        let column = (at.x / 16.0) as i32;
        let across = at.x % 16.0;
        let joint = (at.y + hash(column, 0, 10) * 64.0 + (across - 8.0).abs() * 0.3) % rows as f32;
        let (paint, height) = match across {
            _ if joint < 1.5 => (VOID, 0.0),
            ..1.0 => (VOID, 0.0),
            ..5.0 => (DRESSED, 1.5),
            ..12.0 => (BASALT, 1.5),
            _ => ((Steel, 0.15), 1.5),
        };
        Texel { paint, height }
    }))
}

fn pillar() -> HeightMap {
    let mut map = columns(96);
    stone(&mut map, [23, -4, 19, 104], DRESSED);
    map.panel([26, -4, 13, 104], -1.0, (Violet, 0.14));
    for (letter, y) in [(1, 3), (4, 14), (7, 50), (2, 60), (9, 70), (5, 80)] {
        rune(&mut map, 30, y, letter);
    }
    map.disc(32, 35, 12, 2.0, DRESSED).oval([32.0, 35.0, 10.0, 10.0], 3.0, 0.0, VOID);
    skull(&mut map, 32, 28, 0.9, true);
    map
}

fn cornice() -> HeightMap {
    let mut map = HeightMap::new(64, 8, VOID);
    map.panel([-2, 0, 68, 3], 2.0, DRESSED);
    for x in (4..64).step_by(8).map(|x| x as f32) {
        map.taper([x, 3.0, 2.2], [x, 7.0, 0.6], (Bone, 0.62));
    }
    hewn(map)
}

fn step() -> HeightMap {
    let mut map = masonry(16, 16);
    frieze(&mut map, 3);
    map.panel([-2, 0, 68, 3], 2.0, (Bone, 0.7));
    map
}

fn jamb() -> HeightMap {
    let mut map = masonry(80, 16);
    stone(&mut map, [25, -4, 15, 88], (Violet, 0.16));
    for letter in 0..8 {
        rune(&mut map, 30, 2 + letter * 10, letter);
    }
    map
}

fn floor() -> HeightMap {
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

fn sigil(frame: i32) -> HeightMap {
    let mut map = floor();
    star(&mut map, Vec2::splat(32.0), 29.5, frame);
    map
}

fn lamp(frame: i32) -> HeightMap {
    let throb = libm::sinf(phase(frame)) * 0.08;
    let mut map = masonry(64, 16);
    map.disc(32, 32, 21, 2.0, DRESSED);
    for (radius, glow) in [(17, 0.15), (14, 0.4), (10, 0.7), (6, 0.92)] {
        map.disc(32, 32, radius, 0.0, (GlowPink, glow + throb));
    }
    map.pipe([18, 18], [46, 46], 1.3, BASALT).pipe([46, 18], [18, 46], 1.3, BASALT);
    map
}

/// Tarnished bronze, to stand out from the stone.
fn door() -> HeightMap {
    let mut map = masonry(80, 16);
    niche(&mut map, [4, 4, 56, 74]);
    map.carve(|at, texel| {
        if texel.paint.0 == Violet && texel.height == 0.0 && (at.x - 32.0).abs() < 28.0 && at.y > 4.0 {
            let is_gap = (at.x + 4.0) % 9.0 < 1.0;
            *texel = Texel { paint: (Gold, if is_gap { 0.16 } else { 0.44 }), height: 1.0 };
        }
    });
    for y in [36, 64] {
        map.panel([4, y, 56, 6], 1.5, (Gold, 0.55));
        for x in (9..60).step_by(9) {
            map.knob(x, y + 3, 1.5, (Gold, 0.8));
        }
    }
    map.grime(0.3, 17);
    map.disc(32, 50, 9, 1.5, (Gold, 0.72)).disc(32, 50, 7, -1.5, (Gold, 0.2));
    map.oval([32.0, 35.0, 10.0, 10.0], 3.0, 0.0, VOID);
    skull(&mut map, 32, 29, 0.92, true);
    map.fill([5, 79, 54, 1], RUNE);
    map
}
