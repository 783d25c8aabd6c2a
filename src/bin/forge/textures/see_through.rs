//! Bars, mesh and glass, which can be seen through.

use super::texture::Texture::Still;
use super::texture::TextureSet;
use crate::height_map::{HOLE, HeightMap, Paint};
use crate::noise;
use crate::ramp::Ramp::*;

const METAL: Paint = (Steel, 0.55);
const FRAME: Paint = (Slate, 0.5);
/// As high as the usual ceiling.
const ROWS: i32 = 96;

pub const SET: TextureSet = &[
    ("bars", Still(bars)),
    ("mesh", Still(mesh)),
    ("glass", Still(glass)),
    ("glass_tough", Still(tough_glass)),
    ("glass_broken", Still(broken_glass)),
];

/// Every edge falls on a multiple of four texels, so that the bars stay straight at smaller sizes.
fn bars() -> HeightMap {
    let mut map = HeightMap::new(64, ROWS, HOLE);
    for x in [8, 24, 40, 56] {
        map.edit_area([x, 0, 4, ROWS], |at, texel| {
            texel.paint = (Steel, [0.5, 0.75, 0.52, 0.3][at.x as usize])
        });
    }
    for (top, height) in [(0, 4), (64, 4), (88, 8)] {
        map.panel([0, top, 64, height], 1.0, FRAME);
    }
    for x in [10, 26, 42, 58] {
        map.knob(x, 66, 1.5, METAL).knob(x, 92, 1.5, METAL);
    }
    map.grime(0.3, 21).patches(0.1, 22, Brown);
    map
}

fn mesh() -> HeightMap {
    let mut map = HeightMap::new(64, ROWS, HOLE);
    map.edit_area([0, 0, 64, ROWS], |at, texel| {
        if (at.x + at.y) % 16 == 0 {
            texel.paint = (Steel, 0.75);
        } else if (at.x - at.y).rem_euclid(16) == 0 {
            texel.paint = (Steel, 0.5);
        }
    });
    frame(&mut map, 2, METAL).grime(0.3, 23);
    map
}

/// Half of a post at each side, so that two panes make a whole one.
fn frame(map: &mut HeightMap, post: i32, paint: Paint) -> &mut HeightMap {
    map.panel([-post, 0, post * 2, ROWS], 1.0, paint);
    map.panel([0, 0, 64, 4], 1.0, paint).panel([0, ROWS - 8, 64, 8], 2.0, paint)
}

/// Streaks of shine, and a film of dust that thickens toward the frame.
fn pane() -> HeightMap {
    let mut map = HeightMap::new(64, ROWS, HOLE);
    map.edit_area([0, 0, 64, ROWS], |at, texel| {
        let from_the_edge = at.x.min(63 - at.x).min(at.y - 2).min(ROWS - 7 - at.y);
        let is_dusty =
            (at.x + at.y) % 2 == 0 && from_the_edge < 4 + (noise::hash(at.x, at.y, 24) * 3.0) as i32;
        let is_a_streak =
            |line: i32, columns: std::ops::Range<i32>| at.x + at.y == line && columns.contains(&at.x);
        if is_a_streak(38, 9..25) || is_a_streak(39, 10..25) || is_a_streak(45, 13..23) {
            texel.paint = (Teal, 0.95);
        } else if is_a_streak(118, 43..55) || is_a_streak(123, 48..54) {
            texel.paint = (Teal, 0.8);
        } else if is_dusty {
            texel.paint = (Teal, 0.62);
        }
    });
    map
}

fn glass() -> HeightMap {
    let mut map = pane();
    frame(&mut map, 2, FRAME);
    map
}

/// Wired, bolted and striped, so that nobody wastes a second bullet on it.
fn tough_glass() -> HeightMap {
    let mut map = pane();
    map.edit_area([0, 0, 64, ROWS], |at, texel| {
        if (at.x % 16 == 8 && at.y % 2 == 0) || (at.y % 16 == 8 && at.x % 2 == 0) {
            texel.paint = (Teal, 0.45);
        }
    });
    frame(&mut map, 4, METAL).stripes([0, ROWS - 7, 64, 6], (Gold, 0.7));
    for y in (12..ROWS - 8).step_by(16) {
        map.knob(0, y, 1.8, (Steel, 0.75));
    }
    map
}

fn broken_glass() -> HeightMap {
    let mut map = HeightMap::new(64, ROWS, HOLE);
    map.edit_area([0, 0, 64, ROWS], |at, texel| {
        let tooth = |along: i32, edge: i32| {
            let length = 2.0 + noise::hash(along / 8, edge, 25) * noise::hash(along / 8, edge, 35) * 16.0;
            let point = 1.0 + noise::hash(along / 8, edge, 26) * 6.0;
            length * (1.0 - ((along % 8) as f32 - point).abs() / 5.0)
        };
        let edges = [(at.y, at.x - 2), (at.y, 61 - at.x), (at.x, at.y - 4), (at.x, ROWS - 9 - at.y)];
        let spare = (0..).zip(edges).map(|(edge, (along, inward))| tooth(along, edge) - inward as f32);
        match spare.fold(f32::MIN, f32::max) {
            1.5.. if (at.x + at.y) % 2 == 0 => texel.paint = (Teal, 0.6),
            0.0..1.5 => texel.paint = (Teal, 0.9),
            _ => {}
        }
    });
    frame(&mut map, 2, FRAME);
    map
}
