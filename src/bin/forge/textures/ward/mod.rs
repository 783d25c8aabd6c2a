//! The hospital and its morgue: white and mint tile, red crosses and a chequered floor.

mod features;
mod materials;
mod morgue;

use glam::IVec2;

use super::texture::Texture::Still;
use super::texture::TextureSet;
use super::tools::CHROME;
use crate::height_map::{HeightMap, Paint};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use materials::{CROSS, MINT, TRIM, WHITE, cross, scrubbed, tile, wall};

pub const SET: TextureSet = &[
    ("wall", Still(|| scrubbed(wall(), 1))),
    ("cross", Still(features::cross_wall)),
    ("bay", Still(features::bay)),
    ("xray", Still(features::xray)),
    ("eye_chart", Still(features::eye_chart)),
    ("cabinet", Still(features::cabinet)),
    ("smeared", Still(features::smeared)),
    ("now_serving", Still(|| features::now_serving("0"))),
    ("now_serving_1", Still(|| features::now_serving("1"))),
    ("now_serving_2", Still(|| features::now_serving("2"))),
    ("now_serving_3", Still(|| features::now_serving("3"))),
    ("now_serving_4", Still(|| features::now_serving("4"))),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("drawers", Still(morgue::drawers)),
    ("drawers_shut", Still(|| scrubbed(morgue::rack(), 12))),
    ("drawers_eyes", Still(morgue::drawers_eyes)),
    ("drawer_door", Still(morgue::drawer_door)),
    ("curtain", Still(features::curtain)),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
];

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    map.power_lever(is_on, (Teal, 0.7));
    scrubbed(map, 13)
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, WHITE);
    tile(&mut map, [0, 0, 64, 64], WHITE);
    tile(&mut map, [0, 56, 64, 8], MINT);
    for corner in [[24, 16], [16, 24], [32, 24], [24, 32]] {
        tile(&mut map, [corner[0], corner[1], 8, 8], MINT);
    }
    scrubbed(map, 19)
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, WHITE);
    tile(&mut map, [0, 0, 64, 96], MINT);
    tile(&mut map, [16, 0, 32, 96], WHITE);
    map.board([20, 24, 24, 24], 1.0, (Steel, 0.96));
    cross(&mut map, [23, 27], 6, CROSS);
    map.lying_cylinder([0, 55, 64, 5], 2.0, TRIM);
    for left in [0, 59] {
        map.upright_cylinder([left, 0, 5, 96], 3.0, CHROME);
    }
    scrubbed(map, 20)
}

/// A row of rounded edging tiles.
fn beading(rows: i32, paint: Paint) -> HeightMap {
    let mut map = HeightMap::new(64, rows, paint);
    map.lying_cylinder([0, 0, 64, rows], 0.0, paint);
    for x in (15..64).step_by(16) {
        map.edit_area([x, 0, 1, rows], |_, texel| texel.paint.1 *= 0.7);
    }
    map
}

fn skirting() -> HeightMap {
    beading(8, (Teal, 0.42)).aged(0.2, 21)
}

fn cornice() -> HeightMap {
    scrubbed(beading(8, (Teal, 0.72)), 22)
}

fn step() -> HeightMap {
    let mut map = HeightMap::new(64, 16, WHITE);
    tile(&mut map, [0, 0, 64, 16], MINT);
    map.lying_cylinder([0, 0, 64, 5], 2.0, CHROME);
    scrubbed(map, 23)
}

/// The dark squares are grey enough for an alien to show against.
fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, WHITE);
    map.edit_area([0, 0, 64, 64], |at, texel| {
        let square = at / 16;
        let tone = if (square.x + square.y) % 2 == 0 { 0.84 } else { 0.3 };
        let vein = noise::clouds(at.as_vec2() / 64.0, IVec2::new(4, 8), square.x + square.y * 4);
        let marbling = if (vein - 0.5).abs() < 0.025 { (0.57 - tone) * 0.2 } else { 0.0 };
        let joint = if at.x % 16 == 15 || at.y % 16 == 15 { 0.86 } else { 1.0 };
        texel.paint = (Steel, (tone + marbling) * joint);
    });
    scrubbed(map, 24)
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Teal, 0.72));
    for index in 0..4 {
        let area = [1 + index % 2 * 32, 1 + index / 2 * 32, 30, 30];
        map.panel(area, -0.6, (Steel, 0.78 + hash(index, 0, 25) * 0.05));
        map.edit_area(area, |at, texel| {
            if at.x % 4 == 3 && at.y % 4 == 3 {
                texel.paint.1 -= 0.13;
            }
        });
    }
    scrubbed(map, 26)
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    map.board([6, 15, 52, 34], 2.0, CHROME);
    map.fill([8, 17, 48, 30], (GlowCyan, 0.8));
    for top in [20, 29, 38] {
        map.fill([10, top, 44, 6], (GlowCyan, 1.0));
        map.fill([10, top + 1, 44, 4], (GlowAmber, 1.0));
        map.fill([8, top, 2, 6], CHROME);
        map.fill([54, top, 2, 6], CHROME);
    }
    map
}

/// A pair of swing doors.
fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Teal, 0.16));
    for (left, plate) in [(2, 24), (33, 35)] {
        map.panel([left, 2, 29, 77], 2.0, (Teal, 0.6));
        map.disc(left + 14, 18, 9, 1.0, (Steel, 0.8));
        map.disc(left + 14, 18, 7, -2.0, (Slate, 0.25));
        map.hairline(&[[left + 10, 19], [left + 15, 14]], (Slate, 0.85));
        map.upright_cylinder([plate, 52, 5, 11], 3.0, CHROME);
        map.lying_cylinder([left + 2, 66, 25, 11], 3.0, (Steel, 0.66));
        map.rivets([left + 1, 65, 27, 13], WHITE);
    }
    map.roundel([32, 39], 12, 2.0, (Steel, 0.95));
    cross(&mut map, [23, 30], 6, CROSS);
    map.fill([31, 27, 1, 24], (Teal, 0.16));
    map.grime(0.14, 27);
    map
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, WHITE);
    tile(&mut map, [0, 0, 64, 40], WHITE);
    tile(&mut map, [0, 40, 64, 40], MINT);
    map.board([28, 0, 8, 80], -1.0, (Teal, 0.2));
    for left in [0, 23, 36, 59] {
        map.upright_cylinder([left, 0, 5, 80], 2.0, CHROME);
    }
    scrubbed(map, 28)
}
