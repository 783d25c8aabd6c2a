//! What is painted on the sandstone, nailed to it and buried in it.

use glam::IVec2;

use super::{IRON, IVORY, wall};
use crate::font::Font;
use crate::height_map::{HeightMap, Paint};
use crate::noise;
use crate::ramp::Ramp::*;
use crate::textures::farm::brush::{BLACK, scatter, toward};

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

/// It has a horned skull on it.
pub fn pillar() -> HeightMap {
    let mut map = wall();
    for side in [-1, 1] {
        let horn = [[32 + side * 5, 30], [32 + side * 15, 28], [32 + side * 20, 21], [32 + side * 17, 13]];
        map.batten(&horn, 1.1, 5.0, (Brown, 0.32)).batten(&horn[..3], 2.0, 5.0, (Brown, 0.32));
    }
    map.cut_out(
        &[[25, 27], [40, 27], [42, 37], [37, 44], [35, 55], [30, 55], [28, 44], [23, 37]],
        6.0,
        IVORY,
    );
    map.daub([28, 36], [2.2, 2.6], BLACK).daub([36, 36], [2.2, 2.6], BLACK);
    map.doodle([31, 47], &["#.#"; 4], (Bone, 0.3)).scrawl(&[[32, 28], [33, 31], [32, 33]], 0.6, (Bone, 0.6));
    map
}

/// The hunt, which is going badly.
pub fn painting() -> HeightMap {
    let (ochre, soot) = ((Red, 0.42), (Brown, 0.2));
    let mut map = flaked((Brown, 0.98));
    map.daub([22, 36], [12.0, 6.5], ochre).scrawl(&[[11, 35], [7, 30], [9, 24]], 1.0, ochre);
    map.scrawl(&[[30, 34], [37, 28]], 3.0, ochre).fill([36, 26, 1, 1], IVORY);
    map.block_in(&[[34, 24], [49, 21], [40, 28], [48, 34], [35, 32]], ochre);
    map.doodle([41, 25], &["..#.#", "#...#", "", "", "", ".#..#", "...#."], soot);
    for (x, stride) in [(14, -5), (19, -2), (26, 3), (31, 7)] {
        map.scrawl(&[[x, 39], [x + stride / 2 + 1, 45], [x + stride, 50]], 1.0, ochre);
        map.scrawl(&[[x, 31], [x - 2, 26]], 0.8, soot);
    }
    let runner =
        ["#..##..#", "#..##.#.", ".#####..", "...#....", "...#....", "..####..", "###..#..", ".....##."];
    for at in [[48, 39], [41, 52], [28, 59], [47, 63]] {
        map.doodle(at, &runner, soot);
    }
    let hand = ["..#.#.#..", "..#.#.#.#", "..#.#.#.#", "#.#######", ".########", "..######.", "...####.."];
    map.daub([17, 64], [7.0, 7.0], (Orange, 0.55)).doodle([12, 61], &hand, (Brown, 1.0));
    map
}

pub fn fossil() -> HeightMap {
    let mut map = flaked((Orange, 0.44));
    let spine = [[24, 32], [15, 38], [12, 48], [16, 59], [26, 68], [38, 74], [49, 72], [54, 64]];
    map.batten(&spine, 1.1, 2.0, (Bone, 0.75));
    for ends in spine.windows(2) {
        let [[x, y], [next_x, next_y]] = [ends[0], ends[1]];
        map.knob(x, y, 2.5, IVORY).knob((x + next_x) / 2, (y + next_y) / 2, 2.1, IVORY);
    }
    for ([x, y], length) in [([13, 46], 17), ([14, 52], 22), ([17, 58], 23), ([22, 64], 20)] {
        map.batten(&[[x, y], [x + length / 2, y + 1], [x + length, y - 2]], 1.0, 2.0, IVORY);
    }
    map.cut_out(
        &[[20, 24], [28, 17], [39, 19], [55, 24], [56, 30], [33, 31], [29, 36], [21, 34]],
        3.0,
        IVORY,
    );
    map.batten(&[[27, 35], [37, 41], [52, 43]], 1.8, 2.5, IVORY);
    for x in (36..55).step_by(4) {
        map.cut_out(&[[x - 1, 30], [x + 2, 30], [x, 36]], 2.0, IVORY).board(
            [x - 1, 37 + x / 44, 1, 3],
            2.0,
            IVORY,
        );
    }
    map.daub([29, 25], [3.2, 3.2], (Brown, 0.2))
        .daub([39, 25], [3.2, 1.8], (Brown, 0.3))
        .fill([51, 26, 2, 1], BLACK);
    map
}

pub fn clawed() -> HeightMap {
    let mut map = wall();
    map.raked([30, 16], [10, 68], 10, Orange).raked([36, 62], [46, 86], 5, Orange);
    map
}

/// Dry grass and an aloe.
pub fn scrub() -> HeightMap {
    let mut map = wall();
    map.batten(&[[40, 8], [37, 22], [42, 35], [36, 50], [39, 62]], 0.9, -1.0, (Orange, 0.3));
    for ([x, y], random) in scatter(34, [16, 20], 88) {
        map.batten(&[[44 + x / 2, 92], [38 + x * 3 / 2, 58 + y]], 0.6, 4.0, (Gold, 0.5 + random * 0.4));
    }
    map.batten(&[[21, 80], [22, 48]], 0.7, 4.0, (Olive, 0.4)).leaflet(
        [22, 52],
        [22, 39],
        2.4,
        5.0,
        (Red, 0.6),
    );
    for (index, angle) in (0..).zip([-2.6, -0.55, -2.2, -0.95, -1.85, -1.35]) {
        map.leaflet(
            [21, 92],
            toward([21, 92], angle, 23.0 + index as f32),
            2.6,
            5.0 + index as f32,
            (Olive, 0.62),
        );
    }
    map
}

pub fn feeding() -> HeightMap {
    let mut map = wall();
    map.scrawl(&[[12, 24], [32, 13], [52, 24]], 0.7, IRON).knob(32, 13, 1.8, IRON);
    map.framed([4, 23, 56, 41], 5.0, (Brown, 0.5), (Olive, 0.2));
    map.text(Font::Bold, 32, 28, "FEEDING", IVORY);
    map.board([12, 38, 40, 11], 4.0, BLACK).text(Font::Bold, 32, 40, "04:00", (GlowAmber, 0.45));
    map.wording(53, &["BE PROMPT"], (Gold, 0.85));
    map
}
