//! The aviary: slate-violet cliffs streaked white, and the fernery that grows at their foot.

mod features;
mod fernery;
mod materials;

use glam::IVec2;

use super::texture::Texture::{Animated, Still};
use super::texture::TextureSet;
use super::tools::{JET, scatter, toward};
use crate::height_map::{HeightMap, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use materials::{CLIFF_ROWS, IRON, LIME, ROPE, cliff, feather, rock, rubble, streak, wall};

pub const SET: TextureSet = &[
    ("wall", Still(wall)),
    ("upper", Still(|| cliff(CLIFF_ROWS))),
    ("pillar", Still(pillar)),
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
    ("falls", Animated(features::falls)),
    ("net", Still(features::net)),
    ("rope_bridge", Still(|| features::rope_bridge(|at| at))),
    ("rope_bridge_across", Still(|| features::rope_bridge(|at| IVec2::new(at.y, at.x)))),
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

/// Its white lip shows where the drop is.
fn ledge(rows: i32) -> HeightMap {
    let mut map = rock(rows);
    for left in (0..64).step_by(16) {
        streak(&mut map, [left, 1], 15, rows - 1);
    }
    map.fill([0, 0, 64, 2], (Slate, 0.88));
    map
}

/// A rope is lashed round it, with feathers stuck in.
fn pillar() -> HeightMap {
    let mut map = wall();
    map.edit_area([0, 38, 64, 8], |at, texel| {
        texel.paint = (ROPE.0, if (at.x + at.y) % 4 == 0 { 0.52 } else { ROPE.1 });
        texel.height = if at.y % 4 == 3 { 4.0 } else { 5.0 };
    });
    feather(&mut map, [27, 46], 1.8, 20.0, (Pink, 0.72));
    feather(&mut map, [32, 46], 1.35, 17.0, (Bone, 0.9));
    map
}

fn scree() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Slate, 0.44));
    for (index, (at, random)) in (0..).zip(scatter(170, [64, 64], 124)) {
        let reach = |turn: i32| 3.0 + hash(index, turn, 125) * 3.0;
        let corners = [0, 1, 2, 3].map(|turn| toward(at, random * 9.0 + turn as f32 * 1.5, reach(turn)));
        let tone = 0.54 + hash(index, 5, 125) * 0.12;
        map.polygon(&corners.map(|[x, y]| [x + 1, y + 1]), 0.0, (Violet, 0.42));
        map.polygon(&corners, 0.3, (Slate, tone));
    }
    feather(&mut map, [10, 18], 0.5, 11.0, (Slate, 0.88));
    feather(&mut map, [46, 50], -1.9, 9.0, (Violet, 0.78));
    map
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, JET);
    map.edit_all(|at, texel| {
        let rough = noise::clouds(at, IVec2::splat(8), 126);
        let block = noise::voronoi(at + (rough - 0.5) * 0.04, IVec2::splat(3), 127);
        let ramp = if block.offset.element_sum() > 0.1 { Violet } else { Slate };
        *texel = Texel { paint: (ramp, 0.36 + rough * 0.14), height: (block.depth * 8.0).min(2.0) + rough };
    });
    map
}

fn with_lantern(mut map: HeightMap) -> HeightMap {
    map.board([18, 18, 28, 28], 4.0, IRON);
    map.slab([21, 21, 22, 22], 4, -1.0, (GlowCyan, 0.6));
    map.disc(32, 32, 8, 1.0, (GlowCyan, 1.0));
    map.fill([31, 20, 2, 24], IRON);
    map.fill([20, 31, 24, 2], IRON);
    map
}

fn lamp() -> HeightMap {
    with_lantern(ceiling())
}

/// The door of a gilded birdcage.
fn door() -> HeightMap {
    let gilt = (Gold, 0.72);
    let mut map = HeightMap::new(64, 80, (Gold, 0.45));
    map.slab([1, 1, 62, 78], 2, 1.5, gilt);
    map.slab([6, 6, 52, 68], 9, -3.0, (Violet, 0.2));
    for x in (12..56).step_by(8) {
        map.pipe([x, 8], [x, 56], 1.4, gilt);
    }
    map.board([5, 54, 54, 20], 1.0, (Teal, 0.5));
    map.board([5, 52, 54, 4], 2.0, gilt);
    map.board([5, 20, 54, 2], 2.0, gilt);
    map.stud([32, 37], 11.0, 2.5, gilt);
    map.paint_oval([32, 37], [8.6; 2], (Teal, 0.4));
    let bird = [
        "##.........##",
        ".###..#..###.",
        "..#########..",
        "...#######...",
        ".....###.....",
        ".....###.....",
        "....#.#.#....",
    ];
    map.doodle([26, 34], &bird, LIME);
    map.pipe([54, 34], [54, 46], 2.0, (Red, 0.65));
    map.stripes([0, 74, 64, 6], gilt);
    map.rivets([7, 57, 50, 16], gilt);
    map.grime(0.22, 128);
    streak(&mut map, [12, 52], 8, 18);
    map
}

fn jamb() -> HeightMap {
    let mut map = rock(80);
    map.board([21, 0, 22, 80], 5.0, (Gold, 0.6));
    map.board([27, 0, 10, 80], 2.0, JET);
    for y in (8..80).step_by(16) {
        map.knob(24, y, 1.4, (Gold, 0.85));
        map.knob(40, y, 1.4, (Gold, 0.85));
    }
    map
}

fn switch(mut wall: HeightMap, is_on: bool) -> HeightMap {
    wall.keepers_lever(is_on, (Bone, 0.75));
    wall
}
