//! What is painted on the sandstone or buried in it, and the arena's fittings.

use glam::IVec2;

use super::materials::{IRON, IVORY, SAND, wall};
use crate::font::Font;
use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise;
use crate::ramp::Ramp::*;
use crate::textures::tools::{JET, scatter, toward};

/// A wall from which a ragged flake has fallen, leaving a smooth face of this paint.
fn flaked(paint: Paint) -> HeightMap {
    let mut map = wall();
    map.edit_all(|at, texel| {
        let rough = noise::clouds(at, IVec2::new(6, 9), 87);
        let out =
            ((at.x - 0.5) / 0.48).abs().max(((at.y - 0.48) / 0.38).abs()) * 0.7 + (at - 0.5).length() * 0.55;
        if out < 0.82 + rough * 0.25 {
            texel.paint = (paint.0, paint.1 + (rough - 0.5) * 0.14);
            texel.height = rough * 0.6;
        }
    });
    map
}

/// The hunt, which is going badly.
pub fn painting() -> HeightMap {
    let ochre = (Red, 0.42);
    let soot = (Brown, 0.2);
    let mut map = flaked((Brown, 0.98));
    map.paint_oval([22, 36], [12.0, 6.5], ochre);
    map.paint_line(&[[11, 35], [7, 30], [9, 24]], 1.0, ochre);
    map.paint_line(&[[30, 34], [37, 28]], 3.0, ochre);
    map.fill([36, 26, 1, 1], IVORY);
    map.paint_polygon(&[[34, 24], [49, 21], [40, 28], [48, 34], [35, 32]], ochre);
    map.doodle([41, 25], &["..#.#", "#...#", "", "", "", ".#..#", "...#."], soot);
    for (x, stride) in [(14, -5), (19, -2), (26, 3), (31, 7)] {
        map.paint_line(&[[x, 39], [x + stride / 2 + 1, 45], [x + stride, 50]], 1.0, ochre);
        map.paint_line(&[[x, 31], [x - 2, 26]], 0.8, soot);
    }
    let runner =
        ["#..##..#", "#..##.#.", ".#####..", "...#....", "...#....", "..####..", "###..#..", ".....##."];
    for at in [[48, 39], [41, 52], [28, 59], [47, 63]] {
        map.doodle(at, &runner, soot);
    }
    let hand = ["..#.#.#..", "..#.#.#.#", "..#.#.#.#", "#.#######", ".########", "..######.", "...####.."];
    map.paint_oval([17, 64], [7.0, 7.0], (Orange, 0.55));
    map.doodle([12, 61], &hand, (Brown, 1.0));
    map
}

pub fn fossil() -> HeightMap {
    let mut map = flaked((Orange, 0.44));
    let spine = [[24, 32], [15, 38], [12, 48], [16, 59], [26, 68], [38, 74], [49, 72], [54, 64]];
    map.strip(&spine, 1.1, 2.0, (Bone, 0.75));
    for ends in spine.windows(2) {
        let [[x, y], [next_x, next_y]] = [ends[0], ends[1]];
        map.knob(x, y, 2.5, IVORY);
        map.knob((x + next_x) / 2, (y + next_y) / 2, 2.1, IVORY);
    }
    for ([x, y], length) in [([13, 46], 17), ([14, 52], 22), ([17, 58], 23), ([22, 64], 20)] {
        map.strip(&[[x, y], [x + length / 2, y + 1], [x + length, y - 2]], 1.0, 2.0, IVORY);
    }
    let skull = [[20, 24], [28, 17], [39, 19], [55, 24], [56, 30], [33, 31], [29, 36], [21, 34]];
    map.polygon(&skull, 3.0, IVORY);
    map.strip(&[[27, 35], [37, 41], [52, 43]], 1.8, 2.5, IVORY);
    for x in (36..55).step_by(4) {
        map.polygon(&[[x - 1, 30], [x + 2, 30], [x, 36]], 2.0, IVORY);
        map.board([x - 1, 37 + x / 44, 1, 3], 2.0, IVORY);
    }
    map.paint_oval([29, 25], [3.2, 3.2], (Brown, 0.2));
    map.paint_oval([39, 25], [3.2, 1.8], (Brown, 0.3));
    map.fill([51, 26, 2, 1], JET);
    map
}

pub fn clawed() -> HeightMap {
    let mut map = wall();
    map.claw_marks([30, 16], [10, 68], 10, Orange);
    map.claw_marks([36, 62], [46, 86], 5, Orange);
    map
}

/// Dry grass and an aloe.
pub fn scrub() -> HeightMap {
    let mut map = wall();
    map.strip(&[[40, 8], [37, 22], [42, 35], [36, 50], [39, 62]], 0.9, -1.0, (Orange, 0.3));
    for ([x, y], random) in scatter(34, [16, 20], 88) {
        map.strip(&[[44 + x / 2, 92], [38 + x * 3 / 2, 58 + y]], 0.6, 4.0, (Gold, 0.5 + random * 0.4));
    }
    map.strip(&[[21, 80], [22, 48]], 0.7, 4.0, (Olive, 0.4));
    map.leaf([22, 52], [22, 39], 2.4, 5.0, (Red, 0.6));
    for (index, angle) in (0..).zip([-2.6, -0.55, -2.2, -0.95, -1.85, -1.35]) {
        let tip = toward([21, 92], angle, 23.0 + index as f32);
        map.leaf([21, 92], tip, 2.6, 5.0 + index as f32, (Olive, 0.62));
    }
    map
}

pub fn feeding() -> HeightMap {
    let mut map = wall();
    map.paint_line(&[[12, 24], [32, 13], [52, 24]], 0.7, IRON);
    map.knob(32, 13, 1.8, IRON);
    map.framed_board([4, 23, 56, 41], 5.0, (Brown, 0.5), (Olive, 0.2));
    map.text(Font::Bold, 32, 28, "FEEDING", IVORY);
    map.board([12, 38, 40, 11], 4.0, JET);
    map.text(Font::Bold, 32, 40, "04:00", (GlowAmber, 0.45));
    map.caption(32, 53, &["BE PROMPT"], (Gold, 0.85));
    map
}

pub fn cracked_mud() -> HeightMap {
    let mut map = HeightMap::new(64, 64, JET);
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

pub fn gate() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Brown, 0.09));
    map.edit_area([0, 64, 64, 16], |at, texel| texel.paint.1 += at.y as f32 * 0.03);
    for x in (8..64).step_by(12) {
        map.board([x - 2, 0, 4, 70], 2.0, (Steel, 0.58));
        map.polygon(&[[x - 4, 70], [x + 4, 70], [x, 80]], 2.0, (Steel, 0.75));
    }
    for y in [0, 20, 40, 60] {
        map.board([0, y, 64, 5], 3.0, (Steel, 0.46));
        for x in (8..64).step_by(12) {
            map.knob(x, y + 2, 1.5, (Steel, 0.8));
        }
    }
    map.board([-3, 0, 6, 80], 4.0, IRON);
    map.patches(0.1, 85, Orange);
    map.grime(0.25, 85);
    map.doodle([23, 31], &["###.........###", ".####......####", "..###......###."], (GlowAmber, 0.4));
    map
}

/// One tier is half a cell high, and it repeats down a taller one.
pub fn seats() -> HeightMap {
    let mut map = HeightMap::new(64, 32, (Brown, 0.4));
    for (left, number) in [(0, "12"), (32, "14")] {
        map.panel([left, 0, 31, 32], 1.0, SAND);
        map.board([left, 19, 31, 9], 0.4, (Orange, 0.52));
        for x in (left + 3..left + 31).step_by(8) {
            map.polygon(&[[x - 3, 27], [x, 20], [x + 4, 27]], 1.0, SAND);
        }
        map.slab([left + 1, 0, 29, 6], 1, 2.0, (Red, 0.55));
        map.board([left + 9, 8, 13, 7], 1.6, IVORY);
        map.text(Font::Tiny, left + 16, 9, number, JET);
    }
    map.grime(0.18, 86);
    map
}
