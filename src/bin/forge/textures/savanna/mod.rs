//! The big game enclosure: banded sandstone and sand, and the keepers' tiled galleries.

mod butchery;
mod features;
mod materials;

use glam::{IVec2, Vec2};

use super::texture::Texture::Still;
use super::texture::TextureSet;
use super::tools::{JET, scatter, toward};
use crate::height_map::{HeightMap, Texel};
use crate::noise;
use crate::ramp::Ramp::*;
use materials::{IRON, IVORY, SAND, sandstone, wall};

pub const SET: TextureSet = &[
    ("wall", Still(wall)),
    ("upper", Still(|| sandstone(96, 4))),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(|| ledge(8))),
    ("step", Still(|| ledge(16))),
    ("floor", Still(sand)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
    ("switch", Still(|| switch(wall(), false))),
    ("switch_on", Still(|| switch(wall(), true))),
    ("painting", Still(features::painting)),
    ("fossil", Still(features::fossil)),
    ("clawed", Still(features::clawed)),
    ("scrub", Still(features::scrub)),
    ("feeding", Still(features::feeding)),
    ("gate", Still(features::gate)),
    ("seats", Still(features::seats)),
    ("cracked_mud", Still(features::cracked_mud)),
    ("tile", Still(butchery::wall)),
    ("tile_upper", Still(butchery::upper)),
    ("tile_pillar", Still(butchery::pillar)),
    ("tile_trim", Still(|| butchery::trim(8))),
    ("tile_step", Still(|| butchery::trim(16))),
    ("tile_floor", Still(butchery::floor)),
    ("tile_ceiling", Still(butchery::ceiling)),
    ("tile_lamp", Still(butchery::lamp)),
    ("tile_door", Still(butchery::door)),
    ("tile_switch", Still(|| switch(butchery::wall(), false))),
    ("tile_switch_on", Still(|| switch(butchery::wall(), true))),
    ("menu", Still(butchery::menu)),
    ("hooks", Still(butchery::hooks)),
    ("cleavers", Still(butchery::cleavers)),
    ("cuts", Still(butchery::cuts)),
];

/// It has a horned skull on it.
fn pillar() -> HeightMap {
    let mut map = wall();
    for side in [-1, 1] {
        let horn = [[32 + side * 5, 30], [32 + side * 15, 28], [32 + side * 20, 21], [32 + side * 17, 13]];
        map.strip(&horn, 1.1, 5.0, (Brown, 0.32));
        map.strip(&horn[..3], 2.0, 5.0, (Brown, 0.32));
    }
    let skull = [[25, 27], [40, 27], [42, 37], [37, 44], [35, 55], [30, 55], [28, 44], [23, 37]];
    map.polygon(&skull, 6.0, IVORY);
    map.paint_oval([28, 36], [2.2, 2.6], JET);
    map.paint_oval([36, 36], [2.2, 2.6], JET);
    map.doodle([31, 47], &["#.#"; 4], (Bone, 0.3));
    map.paint_line(&[[32, 28], [33, 31], [32, 33]], 0.6, (Bone, 0.6));
    map
}

/// Sand that has drifted against the rock.
fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, (Orange, 0.52));
    map.edit_all(|at, texel| {
        if at.y > noise::smooth(at * Vec2::X, IVec2::new(4, 1), 75) * 0.6 {
            texel.paint = (Brown, 0.78 + at.y * 0.12);
        }
    });
    for (x, radius) in [(9, 2.6), (13, 1.6), (38, 2.1), (55, 1.5)] {
        map.knob(x, 5, radius, (Orange, 0.66));
    }
    map
}

fn ledge(rows: i32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, JET);
    map.edit_all(|at, texel| {
        let rough = noise::clouds(at, IVec2::new(6, 2), 76);
        let is_lip = at.y < 0.2 + rough * 0.5;
        let (paint, height) = if is_lip { ((Skin, 0.84), 1.5) } else { ((Orange, 0.6), 0.0) };
        *texel = Texel { paint, height: height + rough * 2.0 };
    });
    map
}

fn sand() -> HeightMap {
    let mut map = HeightMap::new(64, 64, SAND);
    map.edit_all(|at, texel| {
        let drift = noise::smooth(at, IVec2::splat(3), 77);
        let ripple = (at.y * 5.0 + at.x + drift * 1.3).fract();
        let strength = 0.1 + noise::smooth(at, IVec2::splat(4), 78) * 0.14;
        texel.paint.1 += ((ripple / 0.75).min((1.0 - ripple) / 0.25) - 0.5) * strength;
    });
    for ([x, y], _) in scatter(6, [64, 64], 79) {
        map.board([x, y, 2, 1], 0.6, (Orange, 0.72));
    }
    map
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, JET);
    map.edit_all(|at, texel| {
        let swell = noise::clouds(at, IVec2::splat(3), 82);
        let layer = (swell * 8.0).floor();
        *texel = Texel { paint: (Orange, 0.36 + layer * 0.04), height: layer * 0.8 };
    });
    map
}

/// A heat lamp.
fn lamp() -> HeightMap {
    let mut map = ceiling();
    map.stud([32, 32], 18.0, 8.0, IRON);
    for (radius, tone) in [(14.5, 0.15), (12.0, 0.45), (8.0, 0.7), (4.5, 0.9)] {
        map.paint_oval([32, 32], [radius; 2], (GlowAmber, tone));
    }
    for spoke in 0..6 {
        map.paint_line(&[5.0, 16.0].map(|out| toward([32, 32], spoke as f32 * 1.047, out)), 0.6, IRON);
    }
    map
}

/// Painted like a zebra, so that it shows against the rock.
fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, IRON);
    map.slab([4, 4, 56, 68], 4, -2.0, IVORY);
    map.edit_all(|at, texel| {
        let stripe = at.y * 7.0 - (at.x - 0.5).abs() * 3.0 + noise::smooth(at, IVec2::new(4, 6), 83) * 0.9;
        if texel.paint == IVORY && stripe.rem_euclid(1.0) < 0.42 {
            texel.paint = (Steel, 0.16);
        }
    });
    map.framed_board([17, 14, 30, 13], 1.0, (Steel, 0.55), (Slate, 0.16));
    map.paint_line(&[[23, 23], [28, 18]], 0.6, (Slate, 0.8));
    map.board([12, 39, 40, 9], 1.0, IRON);
    map.pipe([17, 43], [47, 43], 2.2, (Red, 0.68));
    map.stripes([0, 73, 64, 7], (Gold, 0.75));
    map.rivets([0, 0, 64, 73], (Steel, 0.7));
    map.grime(0.2, 84);
    map
}

fn jamb() -> HeightMap {
    let mut map = sandstone(80, 0);
    map.board([20, 0, 24, 80], 4.0, IRON);
    map.board([27, 0, 10, 80], 1.0, JET);
    for y in (6..80).step_by(16) {
        map.knob(23, y, 1.5, (Steel, 0.65));
        map.knob(41, y, 1.5, (Steel, 0.65));
    }
    map
}

fn switch(mut wall: HeightMap, is_on: bool) -> HeightMap {
    wall.keepers_lever(is_on, (Slate, 0.55));
    wall
}
