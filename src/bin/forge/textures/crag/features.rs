//! What the birds have made of the cliff.

use super::{IRON, LIME, ROPE, TIMBER, feather, rock, streak, wall};
use crate::font::Font;
use crate::height_map::{HeightMap, Paint};
use crate::ramp::Ramp::*;
use crate::textures::farm::brush::{BLACK, scatter};

const CLEFT: Paint = (Violet, 0.1);

/// A rope is lashed round it, with feathers stuck in.
pub fn pillar() -> HeightMap {
    let mut map = wall();
    map.edit_area([0, 38, 64, 8], |at, texel| {
        texel.paint = (ROPE.0, if (at.x + at.y) % 4 == 0 { 0.52 } else { ROPE.1 });
        texel.height = if at.y % 4 == 3 { 4.0 } else { 5.0 };
    });
    feather(&mut map, [27, 46], 1.8, 20.0, (Pink, 0.72));
    feather(&mut map, [32, 46], 1.35, 17.0, (Bone, 0.9));
    map
}

pub fn nest() -> HeightMap {
    let mut map = rock(96);
    map.cut_out(&[[34, 9], [41, 24], [50, 36], [54, 58], [10, 58], [15, 38], [26, 27]], -3.0, CLEFT);
    streak(&mut map, [14, 62], 36, 32);
    for (x, y) in [(23.0, 46.0), (41.0, 47.0), (32.0, 43.0)] {
        map.taper([x, y, 3.6], [x, y + 4.0, 5.0], (Teal, 0.95));
    }
    for ([x, y], _) in scatter(9, [22, 6], 132) {
        map.fill([21 + x, 45 + y, 1, 1], (Brown, 0.45));
    }
    map.daub([32, 59], [22.0, 7.0], (Brown, 0.3));
    for ([x, y], random) in scatter(60, [36, 12], 133) {
        let inset = (18 - x) * y / 26;
        let tip = [20 + x + inset, 51 + y + (random * 7.0) as i32 - 2];
        map.batten(
            &[[8 + x + inset, 53 + y], tip],
            0.6,
            6.0 + random,
            (Brown, 0.55 + (random * 9.0).fract() * 0.4),
        );
    }
    map
}

/// With a mirror and a bell, for something much bigger than a budgerigar.
pub fn perch() -> HeightMap {
    let mut map = rock(96);
    streak(&mut map, [16, 54], 24, 38);
    for x in [10, 54] {
        map.batten(&[[x, 14], [x, 50]], 0.9, 4.0, ROPE).knob(x, 14, 2.4, IRON);
    }
    map.board([4, 48, 56, 6], 4.0, TIMBER).pipe([5, 51], [59, 51], 3.6, (Brown, 0.8));
    for x in [18, 21, 24, 33, 36, 39] {
        map.scrawl(&[[x, 48], [x + 1, 53]], 0.6, (Brown, 0.25));
    }
    map.batten(&[[32, 12], [32, 22]], 0.6, 4.0, ROPE).batten(&[[32, 30], [32, 30]], 10.0, 5.0, (Red, 0.62));
    map.daub([32, 30], [7.6; 2], (Blue, 0.9)).scrawl(&[[27, 31], [33, 25]], 1.0, LIME);
    map.scrawl(&[[30, 34], [36, 28]], 0.6, LIME);
    map.batten(&[[49, 54], [49, 61]], 0.6, 4.0, ROPE).taper(
        [49.5, 62.0, 2.0],
        [49.5, 67.0, 4.2],
        (Gold, 0.8),
    );
    map.board([44, 69, 11, 2], 8.0, (Gold, 0.7)).fill([48, 71, 3, 2], BLACK);
    map
}

pub fn sign() -> HeightMap {
    let mut map = rock(96);
    map.framed([7, 17, 50, 50], 5.0, (Steel, 0.16), (Gold, 0.84));

    map.daub([32, 37], [12.0, 12.0], (Blue, 0.5)).fill([16, 39, 33, 3], (Blue, 0.4));
    map.fill([18, 42, 28, 8], (Gold, 0.84)).text(Font::Bold, 32, 47, "HARD", BLACK).text(
        Font::Bold,
        32,
        56,
        "HATS",
        BLACK,
    );
    let hole = [
        [34, 23],
        [37, 28],
        [44, 26],
        [40, 31],
        [43, 37],
        [37, 35],
        [33, 39],
        [32, 34],
        [26, 31],
        [32, 29],
        [34, 23],
    ];
    let hole = hole.map(|[x, y]| [x + 7, y - 2]);
    map.batten(&hole, 1.3, 6.0, (Steel, 0.85)).cut_out(&hole, 3.0, CLEFT);
    streak(&mut map, [9, 17], 9, 24);
    map.grime(0.12, 134);
    map
}

pub fn roost() -> HeightMap {
    let mut map = rock(96);
    for ([x, y], is_home) in [([17, 24], true), ([46, 38], false), ([25, 60], true)] {
        let hole = [[x - 10, y + 6], [x - 8, y - 4], [x - 1, y - 9], [x + 8, y - 5], [x + 10, y + 6]];
        map.cut_out(&hole, -3.0, CLEFT).board([x - 10, y + 6, 21, 2], 4.0, LIME);
        streak(&mut map, [x - 8, y + 7], 16, 24);
        if is_home {
            map.peering_eyes([x - 4, y - 2], GlowAmber).doodle(
                [x - 1, y + 1],
                &["##", "##", "#."],
                (Gold, 0.6),
            );
        }
    }
    map
}

pub fn streaked() -> HeightMap {
    let mut map = rock(96);
    map.cut_out(&[[14, 27], [30, 24], [54, 26], [48, 32], [22, 33]], 5.0, (Slate, 0.75));
    streak(&mut map, [16, 25], 36, 64);
    map.raked([8, 58], [13, 82], 5, Slate);
    map
}
