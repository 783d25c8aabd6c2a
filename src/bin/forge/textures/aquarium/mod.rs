//! The aquarium: navy mosaic and brass, lit by its tanks.

mod features;
mod materials;
mod tanks;

use std::f32::consts::TAU;

use super::texture::Texture::{Animated, Still};
use super::texture::TextureSet;
use super::tools::{JET, toward};
use crate::height_map::HeightMap;
use crate::noise;
use crate::ramp::Ramp::*;
use materials::{BRASS, NAVY, bolted_ring, floor, mosaic, wall};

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
    ("sign", Still(features::sign)),
    ("fish_mosaic", Still(features::fish_mosaic)),
    ("pipes", Still(features::pipes)),
    ("porthole", Animated(tanks::porthole)),
    ("tank", Animated(tanks::plain)),
    ("tank_fish", Animated(tanks::fish)),
    ("tank_jelly", Animated(tanks::jelly)),
    ("tank_eye", Animated(tanks::eye)),
    ("caustics", Animated(features::caustics)),
    ("water_above", Animated(features::water_above)),
    ("pane", Still(|| features::pane(false))),
    ("pane_broken", Still(|| features::pane(true))),
];

/// A tube of bubbling water shows the way round it in the dark.
fn pillar() -> HeightMap {
    let mut map = wall();
    map.board([-4, 0, 8, 96], 2.5, BRASS);
    map.framed_board([23, 12, 18, 72], 3.0, BRASS, JET);
    map.edit_area([25, 14, 14, 68], |at, texel| {
        texel.paint = (
            GlowCyan,
            0.45 - (at.x - 5).abs() as f32 * 0.06 + noise::dither(at.x as usize, at.y as usize) * 0.1,
        );
    });
    for y in (18..78).step_by(9) {
        map.doodle([27 + y * 5 % 7, y], &[".#.", "#.#", ".#."], (GlowCyan, 0.8));
    }
    map.pipe([23, 12], [41, 12], 3.0, BRASS);
    map.pipe([23, 84], [41, 84], 3.0, BRASS);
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

fn ceiling() -> HeightMap {
    let mut map = mosaic(64, |_| (Blue, 0.27));
    map.board([0, -2, 64, 4], 2.0, (Gold, 0.42));
    map.board([-2, 0, 4, 64], 2.0, (Gold, 0.42));
    map.disc(0, 0, 6, 1.5, (Gold, 0.5));
    map.knob(0, 0, 2.0, BRASS);
    map.grime(0.2, 105);
    map
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    bolted_ring(&mut map, [32, 32], 17);
    for (radius, tone) in [(12.0, 0.2), (10.0, 0.4), (7.0, 0.6), (3.5, 0.9)] {
        map.paint_oval([32, 32], [radius; 2], (GlowCyan, tone));
    }
    map
}

/// A submarine's hatch.
fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Blue, 0.22));
    map.slab([2, 1, 60, 78], 8, 2.0, BRASS);
    map.slab([7, 6, 50, 68], 7, -1.0, (Teal, 0.58));
    bolted_ring(&mut map, [32, 22], 12);
    map.paint_oval([32, 22], [7.4; 2], (GlowCyan, 0.2));
    map.paint_line(&[[28, 22], [32, 18]], 0.7, (GlowCyan, 0.8));
    let rim: Vec<_> = (0..=12).map(|spoke| toward([32, 53], spoke as f32 * TAU / 12.0, 11.0)).collect();
    for spoke in 0..3 {
        map.strip(&[rim[spoke * 2], rim[spoke * 2 + 6]], 1.0, 3.0, (Gold, 0.6));
    }
    map.strip(&rim, 1.6, 4.0, (Gold, 0.8));
    map.knob(32, 53, 3.0, (Red, 0.65));
    for y in (14..72).step_by(13) {
        map.knob(4, y, 1.3, (Gold, 0.85));
        map.knob(60, y, 1.3, (Gold, 0.85));
    }
    map.grime(0.24, 106);
    map
}

fn jamb() -> HeightMap {
    let mut map = mosaic(80, |_| NAVY);
    map.board([21, 0, 22, 80], 2.0, BRASS);
    map.board([27, 0, 10, 80], 0.0, JET);
    for y in (8..80).step_by(16) {
        map.disc(10, y, 3, 1.0, BRASS);
        map.disc(10, y, 2, 1.0, (GlowCyan, 0.5));
        map.disc(54, y, 3, 1.0, BRASS);
        map.disc(54, y, 2, 1.0, (GlowCyan, 0.5));
    }
    map.grime(0.2, 107);
    map
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    map.keepers_lever(is_on, (Teal, 0.6));
    map
}
