//! The big game enclosure: banded sandstone and sand, and the keepers' tiled galleries.

mod butchery;
mod features;

use glam::{IVec2, Vec2};

use super::farm::brush::{BLACK, scatter, toward};
use super::texture::Texture::Still;
use super::texture::TextureSet;
use crate::font::Font;
use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;

const IRON: Paint = (Steel, 0.34);
const IVORY: Paint = (Bone, 0.95);
const SAND: Paint = (Brown, 0.92);

/// The beds of sandstone from the top down, each with how many rows it has. The first seven fill a cell.
const BEDS: [(i32, Paint); 11] = [
    (13, (Orange, 0.74)),
    (5, (Skin, 0.88)),
    (9, (Orange, 0.62)),
    (15, (Brown, 0.92)),
    (4, (Orange, 0.5)),
    (11, (Orange, 0.8)),
    (7, (Orange, 0.57)),
    (12, (Brown, 0.88)),
    (4, (Skin, 0.84)),
    (9, (Orange, 0.68)),
    (7, (Orange, 0.52)),
];

pub const SET: TextureSet = &[
    ("wall", Still(wall)),
    ("upper", Still(|| sandstone(96, 4))),
    ("pillar", Still(features::pillar)),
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
    ("gate", Still(gate)),
    ("seats", Still(seats)),
    ("cracked_mud", Still(cracked_mud)),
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

/// Wavy beds, each worn round. They waver alike at every height, so any two pieces meet.
fn sandstone(rows: i32, first_bed: usize) -> HeightMap {
    let mut map = HeightMap::new(64, rows, BLACK);
    map.edit_all(|at, texel| {
        let waver = noise::smooth(at * Vec2::X, IVec2::new(3, 1), 70) * 3.0
            + noise::clouds(at, IVec2::new(4, rows / 16), 71) * 5.0;
        let mut down = (at.y * rows as f32 + waver - 4.0).rem_euclid(rows as f32);
        let mut bed = first_bed;
        while down >= BEDS[bed].0 as f32 {
            down -= BEDS[bed].0 as f32;
            bed = (bed + 1) % BEDS.len();
        }
        let (thickness, (ramp, tone)) = BEDS[bed];
        let bulge = down.min(thickness as f32 - down).min(3.0) * thickness as f32 * 0.04;
        let grain = noise::clouds(at, IVec2::new(4, rows / 3), 72);
        let joint =
            (at.x * 64.0 + down * 0.3 + grain * 4.0 - hash(bed as i32, 0, 73) * 64.0).rem_euclid(64.0);
        let crack = if joint < 1.2 && thickness > 8 { 1.0 } else { 0.0 };
        *texel = Texel { paint: (ramp, tone + (grain - 0.5) * 0.14), height: bulge + grain - crack };
    });
    for ([x, y], random) in scatter(rows / 4, [64, rows], 74) {
        map.edit_area([x, y, 1 + (random * 3.0) as i32, 1], |_, texel| texel.height -= 0.7);
    }
    map
}

fn wall() -> HeightMap {
    sandstone(96, 0)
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
    let mut map = HeightMap::new(64, rows, BLACK);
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

fn cracked_mud() -> HeightMap {
    let mut map = HeightMap::new(64, 64, BLACK);
    map.edit_all(|at, texel| {
        let rough = noise::clouds(at, IVec2::splat(8), 80);
        let plate = noise::voronoi(at + (rough - 0.5) * 0.04, IVec2::splat(4), 81);
        *texel = if plate.depth < 0.08 {
            Texel { paint: (Orange, 0.32), height: 0.0 }
        } else {
            let tone = 0.72 + plate.random * 0.07 + plate.offset.length() * 0.12 + rough * 0.05;
            Texel { paint: (Brown, tone), height: 0.6 }
        };
    });
    map
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, BLACK);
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
    map.batten(&[[32, 32], [32, 32]], 18.0, 8.0, IRON);
    for (radius, tone) in [(14.5, 0.15), (12.0, 0.45), (8.0, 0.7), (4.5, 0.9)] {
        map.daub([32, 32], [radius; 2], (GlowAmber, tone));
    }
    for spoke in 0..6 {
        map.scrawl(&[5.0, 16.0].map(|out| toward([32, 32], spoke as f32 * 1.047, out)), 0.6, IRON);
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
    map.framed([17, 14, 30, 13], 1.0, (Steel, 0.55), (Slate, 0.16)).scrawl(
        &[[23, 23], [28, 18]],
        0.6,
        (Slate, 0.8),
    );
    map.board([12, 39, 40, 9], 1.0, IRON).pipe([17, 43], [47, 43], 2.2, (Red, 0.68));
    map.stripes([0, 73, 64, 7], (Gold, 0.75)).rivets([0, 0, 64, 73], (Steel, 0.7)).grime(0.2, 84);
    map
}

fn jamb() -> HeightMap {
    let mut map = sandstone(80, 0);
    map.board([20, 0, 24, 80], 4.0, IRON).board([27, 0, 10, 80], 1.0, BLACK);
    for y in (6..80).step_by(16) {
        map.knob(23, y, 1.5, (Steel, 0.65)).knob(41, y, 1.5, (Steel, 0.65));
    }
    map
}

fn switch(mut wall: HeightMap, is_on: bool) -> HeightMap {
    wall.keepers_lever(is_on, (Slate, 0.55));
    wall
}

fn gate() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Brown, 0.09));
    map.edit_area([0, 64, 64, 16], |at, texel| texel.paint.1 += at.y as f32 * 0.03);
    for x in (8..64).step_by(12) {
        map.board([x - 2, 0, 4, 70], 2.0, (Steel, 0.58));
        map.cut_out(&[[x - 4, 70], [x + 4, 70], [x, 80]], 2.0, (Steel, 0.75));
    }
    for y in [0, 20, 40, 60] {
        map.board([0, y, 64, 5], 3.0, (Steel, 0.46));
        for x in (8..64).step_by(12) {
            map.knob(x, y + 2, 1.5, (Steel, 0.8));
        }
    }
    map.board([-3, 0, 6, 80], 4.0, IRON).patches(0.1, 85, Orange).grime(0.25, 85);
    map.doodle([23, 31], &["###.........###", ".####......####", "..###......###."], (GlowAmber, 0.4));
    map
}

/// One tier is half a cell high, and it repeats down a taller one.
fn seats() -> HeightMap {
    let mut map = HeightMap::new(64, 32, (Brown, 0.4));
    for (left, number) in [(0, "12"), (32, "14")] {
        map.panel([left, 0, 31, 32], 1.0, SAND).board([left, 19, 31, 9], 0.4, (Orange, 0.52));
        for x in (left + 3..left + 31).step_by(8) {
            map.cut_out(&[[x - 3, 27], [x, 20], [x + 4, 27]], 1.0, SAND);
        }
        map.slab([left + 1, 0, 29, 6], 1, 2.0, (Red, 0.55));
        map.board([left + 9, 8, 13, 7], 1.6, IVORY).text(Font::Tiny, left + 16, 9, number, BLACK);
    }
    map.grime(0.18, 86);
    map
}
