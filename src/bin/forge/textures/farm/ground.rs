//! What grows on the farm, and what is cut and strewn.

use std::f32::consts::TAU;

use glam::IVec2;

use super::materials::{IRON, boards};
use crate::height_map::{HeightMap, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::{JET, scatter, toward};

pub fn grass() -> HeightMap {
    let mut map = HeightMap::new(64, 64, JET);
    map.edit_all(|at, texel| {
        let mown = if at.x < 0.5 { 0.03 } else { -0.02 };
        texel.paint = (Green, 0.52 + mown + noise::clouds(at, IVec2::splat(6), 50) * 0.12);
    });
    for ([x, y], random) in scatter(230, [64, 64], 51) {
        let lean = (hash(x, y, 52) * 3.0) as i32 - 1;
        let tone = if x < 32 { 0.64 } else { 0.58 } + random * 0.1;
        map.strip(&[[x, y], [x + lean, y - 2]], 0.6, 0.45, (Green, tone));
    }
    for daisy in [[9, 14], [41, 50], [46, 55]] {
        map.paint_oval(daisy, [1.2, 1.2], (Bone, 0.9));
        map.paint_oval(daisy, [0.5, 0.5], (Gold, 0.85));
    }
    map
}

/// Stalks that lie within `spread` radians of level.
fn stalks(rows: i32, spread: f32, tone: f32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, (Gold, tone - 0.14));
    for (root, random) in scatter(rows * 7, [64, rows], 53) {
        let tip = toward(root, (hash(root[0], root[1], 54) - 0.5) * spread, 9.0);
        let ramp = if hash(root[0], root[1], 55) < 0.12 { Brown } else { Gold };
        map.strip(&[root, tip], 0.6, random * 0.5, (ramp, tone + random * 0.16 - 0.06));
    }
    map
}

pub fn straw() -> HeightMap {
    stalks(64, TAU, 0.6)
}

/// Rounds off a bale whose top left corner is here, and ties it with twine.
fn bale(map: &mut HeightMap, left: i32, top: i32, [width, rows]: [i32; 2]) {
    map.edit_area([left, top, width, rows], |at, texel| {
        let edge = at.min(IVec2::new(width, rows) - 1 - at).as_vec2() + hash(at.x / 3, at.y, 56) * 1.4;
        let inside = edge.min_element().min(edge.element_sum() * 0.7 - 2.0).clamp(0.0, 4.0);
        texel.height += inside * 0.5;
        texel.paint.1 *= 0.5 + inside * 0.125;
    });
    for x in [width / 4, width * 3 / 4] {
        map.board([left + x, top + 1, 2, rows - 2], 1.6, (Orange, 0.5));
    }
}

pub fn hay() -> HeightMap {
    let mut map = stalks(64, 0.7, 0.74);
    bale(&mut map, 0, 0, [64, 32]);
    bale(&mut map, 32, 32, [64, 32]);
    map
}

pub fn hay_top() -> HeightMap {
    let mut map = stalks(64, 1.1, 0.78);
    bale(&mut map, 0, 0, [64, 32]);
    bale(&mut map, 0, 32, [64, 32]);
    map
}

pub fn hedge() -> HeightMap {
    let mut map = HeightMap::new(64, 96, (Green, 0.24));
    for layer in 0..3 {
        for (root, random) in scatter(330 - layer * 70, [64, 96], 57 + layer) {
            let clump = noise::smooth(IVec2::from(root).as_vec2() / 32.0, IVec2::splat(2), 58);
            let tone = 0.3 + layer as f32 * 0.11 + clump * 0.06 + hash(root[0], root[1], 59) * 0.1;
            map.leaf(root, toward(root, random * 3.6 - 0.2, 6.0), 1.6, layer as f32 * 0.8, (Green, tone));
        }
    }
    for ([x, y], _) in scatter(7, [64, 96], 60) {
        map.knob(x, y, 1.4, (Red, 0.75));
    }
    map
}

pub fn path() -> HeightMap {
    let mut map = HeightMap::new(64, 64, JET);
    map.edit_all(|at, texel| {
        let stone = noise::voronoi(at, IVec2::splat(4), 61);
        let rough = noise::clouds(at, IVec2::splat(12), 62);
        *texel = if stone.depth > 0.06 + rough * 0.1 {
            Texel { paint: (Bone, 0.6 + stone.random * 0.12 + rough * 0.1), height: 0.6 }
        } else {
            Texel { paint: (if rough > 0.5 { Green } else { Brown }, 0.56), height: 0.0 }
        };
    });
    map
}

pub fn planks() -> HeightMap {
    let mut map = boards(64, (Brown, 0.74));
    for board in 0..8 {
        let end = board * 24 + 6;
        map.board([board * 8, end, 7, 1], -0.6, (Brown, 0.36));
        for (x, y) in [(1, -2), (5, -2), (1, 2), (5, 2)] {
            map.fill([board * 8 + x, end + y, 1, 1], IRON);
        }
    }
    map.grime(0.14, 48);
    map
}
