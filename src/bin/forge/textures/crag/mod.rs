//! The aviary: slate-violet cliffs streaked white, and the fernery that grows at their foot.

mod features;
mod fernery;

use glam::{IVec2, Vec2};

use super::farm::brush::{BLACK, Point, scatter, toward};
use super::texture::Texture::{Animated, Still};
use super::texture::{FRAMES, TextureSet};
use crate::height_map::{HOLE, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;

const LIME: Paint = (Steel, 0.96);
const ROPE: Paint = (Bone, 0.76);
const TIMBER: Paint = (Brown, 0.66);
const IRON: Paint = (Steel, 0.36);
/// The rock repeats after this many rows. A wall is the top of it, and so meets the foot of `upper`.
const CLIFF_ROWS: i32 = 128;

pub const SET: TextureSet = &[
    ("wall", Still(wall)),
    ("upper", Still(|| cliff(CLIFF_ROWS))),
    ("pillar", Still(features::pillar)),
    ("skirting", Still(|| rubble(8))),
    ("cornice", Still(|| ledge(8))),
    ("step", Still(|| ledge(16))),
    ("floor", Still(scree)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
    ("switch", Still(|| switch(wall(), false))),
    ("switch_on", Still(|| switch(wall(), true))),
    ("nest", Still(features::nest)),
    ("perch", Still(features::perch)),
    ("sign", Still(features::sign)),
    ("roost", Still(features::roost)),
    ("streaked", Still(features::streaked)),
    ("falls", Animated(falls)),
    ("net", Still(net)),
    ("rope_bridge", Still(|| rope_bridge(|at| at))),
    ("rope_bridge_across", Still(|| rope_bridge(|at| IVec2::new(at.y, at.x)))),
    ("bamboo", Still(fernery::wall)),
    ("bamboo_upper", Still(fernery::upper)),
    ("bamboo_pillar", Still(fernery::tree_fern)),
    ("bamboo_trim", Still(|| fernery::trim(8))),
    ("bamboo_step", Still(|| fernery::trim(16))),
    ("bamboo_switch", Still(|| switch(fernery::wall(), false))),
    ("bamboo_switch_on", Still(|| switch(fernery::wall(), true))),
    ("litter", Still(fernery::litter)),
    ("canopy", Still(fernery::canopy)),
    ("canopy_lamp", Still(|| with_lantern(fernery::canopy()))),
    ("fronds", Still(fernery::fronds)),
    ("orchids", Still(fernery::orchids)),
    ("watched", Still(fernery::watched)),
];

/// Tall splintered blocks, slate where they face the moon and violet where they do not.
fn rock(rows: i32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, BLACK);
    map.edit_area([0, 0, 64, rows], |at, texel| {
        let place = at.as_vec2() / IVec2::new(64, CLIFF_ROWS).as_vec2();
        let rough = noise::clouds(place, IVec2::new(8, 20), 120);
        let block = noise::voronoi(place + (rough - 0.5) * Vec2::new(0.03, 0.02), IVec2::new(4, 3), 121);
        let ridge = block.offset.x + block.offset.y * (block.random - 0.5) * 0.7 - 0.06;
        let bedding = (place.y * 9.0 + place.x * 2.0 + block.random * 5.0 + rough * 0.3).fract();
        let tone = block.random * 0.08 + rough * 0.1 - block.offset.y * 0.14;
        let paint = match block.depth {
            ..0.05 => (Violet, 0.24),
            _ if ridge > (rough - 0.5) * 0.3 => (Violet, 0.44 + tone),
            _ => (Slate, 0.55 + tone),
        };
        *texel = Texel { paint, height: (block.depth * 7.0).min(1.6) + bedding * 0.7 + rough };
    });
    map
}

/// What the birds leave below a ledge.
fn streak(map: &mut HeightMap, [left, top]: Point, width: i32, length: i32) {
    map.edit_area([left, top, width, length], |at, texel| {
        let middle = 1.0 - (at.x as f32 / width as f32 - 0.5).abs() * 1.5;
        let run = 2.0 + length as f32 * middle * hash(left + at.x, top, 122);
        let down = at.y as f32 / run;
        if down < 1.0 && at.y >= (at.x - width / 2).abs() / 3 {
            texel.paint = if down < 0.6 { (LIME.0, LIME.1 - down * 0.15) } else { (Slate, 1.1 - down * 0.3) };
        }
    });
}

fn cliff(rows: i32) -> HeightMap {
    let mut map = rock(rows);
    for (at, width, length) in [([5, 12], 9, 44), ([40, 44], 7, 44), ([24, 92], 8, 34)] {
        if at[1] + length <= rows {
            streak(&mut map, at, width, length);
        }
    }
    map
}

fn wall() -> HeightMap {
    cliff(96)
}

fn rubble(rows: i32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, BLACK);
    map.edit_all(|at, texel| {
        let stone = noise::voronoi(at, IVec2::new(7, (rows / 9).max(1)), 123);
        let ramp = if stone.random > 0.72 || stone.depth < 0.08 { Violet } else { Slate };
        let tone = 0.46 + stone.depth.min(0.3) * 0.25 + (stone.random * 7.0).fract() * 0.1;
        *texel = Texel { paint: (ramp, tone), height: (stone.depth * 4.0).min(0.9) };
    });
    map
}

/// Its white lip shows where the drop is.
fn ledge(rows: i32) -> HeightMap {
    let mut map = rock(rows);
    for left in (0..64).step_by(16) {
        streak(&mut map, [left, 1], 15, rows - 1);
    }
    map.fill([0, 0, 64, 2], (Slate, 0.88));
    map
}

fn feather(map: &mut HeightMap, root: Point, angle: f32, length: f32, paint: Paint) {
    let tip = toward(root, angle, length);
    map.leaflet(root, tip, length * 0.16, 2.0, paint);
    map.scrawl(&[toward(root, angle, -2.0), tip], 0.5, (paint.0, paint.1 * 0.7));
}

fn scree() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Slate, 0.44));
    for (index, (at, random)) in (0..).zip(scatter(170, [64, 64], 124)) {
        let reach = |turn: i32| 3.0 + hash(index, turn, 125) * 3.0;
        let corners = [0, 1, 2, 3].map(|turn| toward(at, random * 9.0 + turn as f32 * 1.5, reach(turn)));
        let tone = 0.54 + hash(index, 5, 125) * 0.12;
        map.cut_out(&corners.map(|[x, y]| [x + 1, y + 1]), 0.0, (Violet, 0.42));
        map.cut_out(&corners, 0.3, (Slate, tone));
    }
    feather(&mut map, [10, 18], 0.5, 11.0, (Slate, 0.88));
    feather(&mut map, [46, 50], -1.9, 9.0, (Violet, 0.78));
    map
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, BLACK);
    map.edit_all(|at, texel| {
        let rough = noise::clouds(at, IVec2::splat(8), 126);
        let block = noise::voronoi(at + (rough - 0.5) * 0.04, IVec2::splat(3), 127);
        let ramp = if block.offset.element_sum() > 0.1 { Violet } else { Slate };
        *texel = Texel { paint: (ramp, 0.36 + rough * 0.14), height: (block.depth * 8.0).min(2.0) + rough };
    });
    map
}

fn with_lantern(mut map: HeightMap) -> HeightMap {
    map.board([18, 18, 28, 28], 4.0, IRON).slab([21, 21, 22, 22], 4, -1.0, (GlowCyan, 0.6));
    map.disc(32, 32, 8, 1.0, (GlowCyan, 1.0)).fill([31, 20, 2, 24], IRON).fill([20, 31, 24, 2], IRON);
    map
}

fn lamp() -> HeightMap {
    with_lantern(ceiling())
}

/// The door of a gilded birdcage.
fn door() -> HeightMap {
    let gilt = (Gold, 0.72);
    let mut map = HeightMap::new(64, 80, (Gold, 0.45));
    map.slab([1, 1, 62, 78], 2, 1.5, gilt).slab([6, 6, 52, 68], 9, -3.0, (Violet, 0.2));
    for x in (12..56).step_by(8) {
        map.pipe([x, 8], [x, 56], 1.4, gilt);
    }
    map.board([5, 54, 54, 20], 1.0, (Teal, 0.5)).board([5, 52, 54, 4], 2.0, gilt).board(
        [5, 20, 54, 2],
        2.0,
        gilt,
    );
    map.batten(&[[32, 37], [32, 37]], 11.0, 2.5, gilt).daub([32, 37], [8.6; 2], (Teal, 0.4));
    let bird = [
        "##.........##",
        ".###..#..###.",
        "..#########..",
        "...#######...",
        ".....###.....",
        ".....###.....",
        "....#.#.#....",
    ];
    map.doodle([26, 34], &bird, LIME).pipe([54, 34], [54, 46], 2.0, (Red, 0.65));
    map.stripes([0, 74, 64, 6], gilt).rivets([7, 57, 50, 16], gilt).grime(0.22, 128);
    streak(&mut map, [12, 52], 8, 18);
    map
}

fn jamb() -> HeightMap {
    let mut map = rock(80);
    map.board([21, 0, 22, 80], 5.0, (Gold, 0.6)).board([27, 0, 10, 80], 2.0, BLACK);
    for y in (8..80).step_by(16) {
        map.knob(24, y, 1.4, (Gold, 0.85)).knob(40, y, 1.4, (Gold, 0.85));
    }
    map
}

fn switch(mut wall: HeightMap, is_on: bool) -> HeightMap {
    wall.keepers_lever(is_on, (Bone, 0.75));
    wall
}

/// Strands of water with rock between them. It tiles both ways, so a fall can be of any size.
fn falls(frame: i32) -> HeightMap {
    let mut map = rock(96);
    map.edit_all(|at, texel| {
        let strand = noise::smooth(at * Vec2::X, IVec2::new(13, 1), 129);
        let lag = hash((at.x * 32.0) as i32, 0, 130);
        let fallen = (at.y * 2.0 - frame as f32 / FRAMES as f32 + lag * 0.5 + strand).rem_euclid(1.0);
        let flow = strand * 0.42 + fallen * fallen * 0.42 + lag * 0.16;
        if flow > 0.2 {
            let paint = if flow > 0.7 { (Slate, 1.0) } else { (Blue, 0.42 + flow * 0.8) };
            *texel = Texel { paint, height: 3.0 };
        }
    });
    map
}

/// It tiles both ways, so it can hang as high as the sky.
fn net() -> HeightMap {
    let mut map = HeightMap::new(64, 96, HOLE);
    map.edit_area([0, 0, 64, 96], |at, texel| {
        if (at.x + at.y) % 16 < 2 || (at.x - at.y).rem_euclid(16) < 2 {
            texel.paint = (Bone, 0.58 + (at.y % 2) as f32 * 0.16);
        }
    });
    for knot in 0..48 {
        map.knob(knot % 4 * 16 + knot / 4 % 2 * 8 + 1, knot / 4 * 8, 1.9, ROPE);
    }
    feather(&mut map, [25, 41], 1.1, 13.0, (Violet, 0.85));
    map
}

/// It runs north and south, unless `turn` swaps its columns and rows.
fn rope_bridge(turn: fn(IVec2) -> IVec2) -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Violet, 0.14));
    map.edit_area([0, 0, 64, 64], |at, texel| {
        let at = turn(at);
        let slat = at.y / 8;
        if (6..10).contains(&at.x.min(63 - at.x)) {
            let is_twist = (at.x + at.y) % 4 == 0;
            *texel = Texel { paint: if is_twist { (Bone, 0.5) } else { ROPE }, height: 2.0 };
        } else if at.y % 8 < 6 + slat % 3 / 2 {
            let grain = hash((at.x + at.y * 5) / 11, at.y, slat);
            *texel = Texel { paint: (Brown, 0.62 + hash(slat, 0, 131) * 0.2 + grain * 0.1), height: 0.7 };
        }
    });
    map
}
