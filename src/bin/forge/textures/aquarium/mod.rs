//! The aquarium: navy mosaic and brass, lit by its tanks.

mod tanks;

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::farm::brush::{BLACK, toward};
use super::texture::Texture::{Animated, Still};
use super::texture::{TextureSet, phase};
use crate::font::Font;
use crate::height_map::{HOLE, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;

const NAVY: Paint = (Blue, 0.38);
const FOAM: Paint = (Blue, 0.95);
const SEA: Paint = (Teal, 0.66);
const BRASS: Paint = (Gold, 0.64);

pub const SET: TextureSet = &[
    ("wall", Still(wall)),
    ("upper", Still(|| mosaic(64, |_| NAVY))),
    ("pillar", Still(pillar)),
    ("skirting", Still(|| trim(8))),
    ("cornice", Still(|| trim(8))),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("sign", Still(sign)),
    ("fish_mosaic", Still(fish_mosaic)),
    ("pipes", Still(pipes)),
    ("porthole", Animated(tanks::porthole)),
    ("tank", Animated(tanks::plain)),
    ("tank_fish", Animated(tanks::fish)),
    ("tank_jelly", Animated(tanks::jelly)),
    ("tank_eye", Animated(tanks::eye)),
    ("caustics", Animated(caustics)),
    ("water_above", Animated(water_above)),
    ("pane", Still(|| pane(false))),
    ("pane_broken", Still(|| pane(true))),
];

/// Tesserae four texels wide, given the paint of each by its column and row.
fn mosaic(rows: i32, paint_of: impl Fn(IVec2) -> Paint) -> HeightMap {
    let mut map = HeightMap::new(64, rows, BLACK);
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

fn wall() -> HeightMap {
    frieze(mosaic(96, |_| NAVY))
}

/// Adds a band of breaking waves between brass rails.
fn frieze(mut map: HeightMap) -> HeightMap {
    map.edit_area([0, 72, 64, 24], |_, texel| texel.paint.1 *= 0.8);
    map.fill([0, 54, 64, 18], (Blue, 0.24)).fill([0, 68, 64, 4], SEA);
    for left in [0, 32] {
        let shifted = |[x, y]: [i32; 2]| [left + x, y];
        let swell = [[0, 69], [7, 65], [12, 59], [18, 57], [16, 63], [20, 68], [32, 69]];
        let crest = [[-4, 69], [2, 68], [7, 64], [11, 59], [16, 56], [22, 56], [25, 59], [24, 63], [21, 63]];
        map.block_in(&swell.map(shifted), SEA).scrawl(&crest.map(shifted), 1.2, FOAM);
    }
    map.edit_area([0, 54, 64, 18], |at, texel| texel.paint.1 += (hash(at.x / 2, at.y / 2, 101) - 0.5) * 0.13);
    rail(&mut map, 51);
    rail(&mut map, 72);
    map.grime(0.14, 102);
    map
}

/// A tube of bubbling water shows the way round it in the dark.
fn pillar() -> HeightMap {
    let mut map = wall();
    map.board([-4, 0, 8, 96], 2.5, BRASS).framed([23, 12, 18, 72], 3.0, BRASS, BLACK);
    map.edit_area([25, 14, 14, 68], |at, texel| {
        texel.paint = (
            GlowCyan,
            0.45 - (at.x - 5).abs() as f32 * 0.06 + noise::dither(at.x as usize, at.y as usize) * 0.1,
        );
    });
    for y in (18..78).step_by(9) {
        map.doodle([27 + y * 5 % 7, y], &[".#.", "#.#", ".#."], (GlowCyan, 0.8));
    }
    map.pipe([23, 12], [41, 12], 3.0, BRASS).pipe([23, 84], [41, 84], 3.0, BRASS);
    map
}

fn trim(rows: i32) -> HeightMap {
    let mut map = mosaic(rows, |_| (Blue, 0.28));
    map.board([0, 0, 64, 5], 1.5, (Gold, 0.52));
    for x in (4..64).step_by(8) {
        map.knob(x, 3, 1.2, (Gold, 0.75));
    }
    map.grime(0.25, 103);
    map
}

/// It has a strip of light, so that a drop shows in the dark.
fn step() -> HeightMap {
    let mut map = trim(16);
    for x in (4..64).step_by(16) {
        map.fill([x, 6, 8, 1], (GlowCyan, 0.3));
    }
    map
}

/// Tiles like fish scales.
fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, BLACK);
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

fn ceiling() -> HeightMap {
    let mut map = mosaic(64, |_| (Blue, 0.27));
    map.board([0, -2, 64, 4], 2.0, (Gold, 0.42)).board([-2, 0, 4, 64], 2.0, (Gold, 0.42));
    map.disc(0, 0, 6, 1.5, (Gold, 0.5)).knob(0, 0, 2.0, BRASS).grime(0.2, 105);
    map
}

fn bolted_ring(map: &mut HeightMap, [x, y]: [i32; 2], radius: i32) {
    map.batten(&[[x, y], [x, y]], radius as f32, 4.0, BRASS);
    for bolt in 0..8 {
        let [x, y] = toward([x, y], bolt as f32 * TAU / 8.0, radius as f32 - 2.6);
        map.batten(&[[x, y], [x, y]], 1.1, 5.0, (Gold, 0.8));
    }
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    bolted_ring(&mut map, [32, 32], 17);
    for (radius, tone) in [(12.0, 0.2), (10.0, 0.4), (7.0, 0.6), (3.5, 0.9)] {
        map.daub([32, 32], [radius; 2], (GlowCyan, tone));
    }
    map
}

/// A submarine's hatch.
fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Blue, 0.22));
    map.slab([2, 1, 60, 78], 8, 2.0, BRASS).slab([7, 6, 50, 68], 7, -1.0, (Teal, 0.58));
    bolted_ring(&mut map, [32, 22], 12);
    map.daub([32, 22], [7.4; 2], (GlowCyan, 0.2)).scrawl(&[[28, 22], [32, 18]], 0.7, (GlowCyan, 0.8));
    let rim: Vec<_> = (0..=12).map(|spoke| toward([32, 53], spoke as f32 * TAU / 12.0, 11.0)).collect();
    for spoke in 0..3 {
        map.batten(&[rim[spoke * 2], rim[spoke * 2 + 6]], 1.0, 3.0, (Gold, 0.6));
    }
    map.batten(&rim, 1.6, 4.0, (Gold, 0.8)).knob(32, 53, 3.0, (Red, 0.65));
    for y in (14..72).step_by(13) {
        map.knob(4, y, 1.3, (Gold, 0.85)).knob(60, y, 1.3, (Gold, 0.85));
    }
    map.grime(0.24, 106);
    map
}

fn jamb() -> HeightMap {
    let mut map = mosaic(80, |_| NAVY);
    map.board([21, 0, 22, 80], 2.0, BRASS).board([27, 0, 10, 80], 0.0, BLACK);
    for y in (8..80).step_by(16) {
        map.disc(10, y, 3, 1.0, BRASS).disc(10, y, 2, 1.0, (GlowCyan, 0.5));
        map.disc(54, y, 3, 1.0, BRASS).disc(54, y, 2, 1.0, (GlowCyan, 0.5));
    }
    map.grime(0.2, 107);
    map
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    map.keepers_lever(is_on, (Teal, 0.6));
    map
}

fn sign() -> HeightMap {
    let mut map = wall();
    map.framed([5, 14, 54, 35], 2.0, BRASS, (Blue, 0.1));
    map.text(Font::Bold, 32, 19, "DO NOT", (GlowAmber, 0.55)).text(
        Font::Bold,
        32,
        29,
        "TAP",
        (GlowAmber, 0.55),
    );
    map.wording(39, &["IT TAPS BACK"], FOAM);
    map
}

fn fish_mosaic() -> HeightMap {
    const FISH: [&str; 8] = [
        "......rrr.......",
        ".rr..ooowoo.....",
        "..rroooowooo....",
        "...roooowookoo..",
        "...roooowoooooo.",
        "..rroooowooow...",
        ".rr..ooowooooo..",
        ".......rr.......",
    ];
    frieze(mosaic(96, |tile| {
        let row = usize::try_from(tile.y - 4).ok().and_then(|row| FISH.get(row));
        match row.map(|row| row.as_bytes()[tile.x as usize]) {
            Some(b'o') => (Orange, 0.78),
            Some(b'r') => (Red, 0.68),
            Some(b'w') => (Bone, 0.92),
            Some(b'k') => BLACK,
            _ => NAVY,
        }
    }))
}

fn pipes() -> HeightMap {
    let mut map = wall();
    for x in [14, 50] {
        map.pipe([x, -4], [x, 91], 4.0, BRASS);
        map.board([x - 5, 14, 10, 3], 7.0, (Gold, 0.5)).board([x - 5, 78, 10, 3], 7.0, (Gold, 0.5));
    }
    map.pipe([17, 34], [47, 34], 2.6, BRASS).patches(0.05, 108, Teal);
    bolted_ring(&mut map, [32, 34], 12);
    map.daub([32, 34], [7.6; 2], (Bone, 0.92)).daub([37, 32], [2.2, 3.2], (Red, 0.65));
    map.scrawl(&[[32, 35], [37, 31]], 0.7, BLACK).doodle([27, 29], &["...#.#", ".#", "", "#"], BLACK);
    map
}

/// How near this is to one of the bright lines that waves focus, from 0 to 1.
fn ripple(at: Vec2, frame: i32, cells: i32) -> f32 {
    let wave = |along: f32| libm::sinf(along * TAU * 2.0 + phase(frame)) * 0.026;
    let bend = Vec2::new(noise::smooth(at, IVec2::splat(6), 109), noise::smooth(at, IVec2::splat(6), 110));
    let swayed = at + Vec2::new(wave(at.y), wave(at.x + 0.25)) + bend * 0.07;
    (1.0 - noise::voronoi(swayed, IVec2::splat(cells), 111).depth * 3.0).max(0.0)
}

fn caustics(frame: i32) -> HeightMap {
    let mut map = floor();
    map.edit_all(|at, texel| {
        let strength = 0.8 + noise::smooth(at, IVec2::splat(5), 117) * 0.3;
        let light = ripple(at, frame, 3) * strength;
        texel.paint = match light {
            0.92.. => (GlowCyan, 0.4),
            0.8.. => (GlowCyan, 0.2),
            _ => (Blue, texel.paint.1 + light * light * 0.5),
        };
    });
    map
}

fn water_above(frame: i32) -> HeightMap {
    let mut map = HeightMap::new(64, 64, BLACK);
    map.edit_all(|at, texel| {
        let light = ripple(at, frame, 3);
        let dither = noise::dither((at.x * 64.0) as usize, (at.y * 64.0) as usize);
        texel.paint = (GlowCyan, 0.06 + light * light * 0.48 + dither * 0.1);
    });
    map.board([0, -1, 64, 3], 1.0, (Gold, 0.45)).board([-1, 0, 3, 64], 1.0, (Gold, 0.45));
    map
}

fn pane(is_broken: bool) -> HeightMap {
    let mut map = HeightMap::new(64, 96, HOLE);
    map.edit_area([0, 0, 64, 96], |at, texel| {
        let inward = at.x.min(63 - at.x).min(at.y).min(85 - at.y);
        let is_streak = [40, 41, 47, 116].contains(&(at.x + at.y)) && inward > 11;
        let is_dusty = inward < 6 && (at.x + at.y) % 2 == 0;
        let is_tinted = at.y % 4 == 0 && (at.x + at.y / 2) % 4 == 0;
        if is_streak {
            texel.paint = FOAM;
        } else if is_dusty || is_tinted {
            texel.paint = (Blue, 0.7);
        }
    });
    if is_broken {
        let hole = [
            [3, 4],
            [15, 14],
            [20, 4],
            [31, 19],
            [38, 4],
            [46, 11],
            [61, 4],
            [53, 24],
            [61, 33],
            [50, 46],
            [61, 55],
            [56, 68],
            [60, 84],
            [47, 70],
            [41, 84],
            [30, 75],
            [23, 84],
            [16, 66],
            [4, 83],
            [9, 58],
            [3, 49],
            [13, 33],
            [3, 26],
            [3, 4],
        ];
        map.scrawl(&hole, 1.3, FOAM).block_in(&hole, HOLE);
    }
    map.board([-2, 0, 4, 96], 1.0, BRASS).board([0, 0, 64, 2], 1.0, BRASS).board([0, 84, 64, 12], 2.0, BRASS);
    map.board([0, 88, 64, 4], 1.0, (Gold, 0.42));
    for x in (4..64).step_by(8) {
        map.knob(x, 90, 1.5, (Gold, 0.8));
    }
    map.grime(0.2, 112);
    map
}
