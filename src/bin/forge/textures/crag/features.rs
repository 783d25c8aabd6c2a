//! What the birds have made of the cliff, and what hangs from it.

use glam::{IVec2, Vec2};

use super::materials::{IRON, LIME, ROPE, TIMBER, feather, rock, streak};
use crate::font::Font;
use crate::height_map::{HOLE, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::texture::FRAMES;
use crate::textures::tools::{JET, scatter};

const CLEFT: Paint = (Violet, 0.1);

pub fn nest() -> HeightMap {
    let mut map = rock(96);
    map.polygon(&[[34, 9], [41, 24], [50, 36], [54, 58], [10, 58], [15, 38], [26, 27]], -3.0, CLEFT);
    streak(&mut map, [14, 62], 36, 32);
    for (x, y) in [(23.0, 46.0), (41.0, 47.0), (32.0, 43.0)] {
        map.taper([x, y, 3.6], [x, y + 4.0, 5.0], (Teal, 0.95));
    }
    for ([x, y], _) in scatter(9, [22, 6], 132) {
        map.fill([21 + x, 45 + y, 1, 1], (Brown, 0.45));
    }
    map.paint_oval([32, 59], [22.0, 7.0], (Brown, 0.3));
    for ([x, y], random) in scatter(60, [36, 12], 133) {
        let inset = (18 - x) * y / 26;
        let tip = [20 + x + inset, 51 + y + (random * 7.0) as i32 - 2];
        let tone = 0.55 + (random * 9.0).fract() * 0.4;
        map.strip(&[[8 + x + inset, 53 + y], tip], 0.6, 6.0 + random, (Brown, tone));
    }
    map
}

/// With a mirror and a bell, for something much bigger than a budgerigar.
pub fn perch() -> HeightMap {
    let mut map = rock(96);
    streak(&mut map, [16, 54], 24, 38);
    for x in [10, 54] {
        map.strip(&[[x, 14], [x, 50]], 0.9, 4.0, ROPE);
        map.knob(x, 14, 2.4, IRON);
    }
    map.board([4, 48, 56, 6], 4.0, TIMBER);
    map.pipe([5, 51], [59, 51], 3.6, (Brown, 0.8));
    for x in [18, 21, 24, 33, 36, 39] {
        map.paint_line(&[[x, 48], [x + 1, 53]], 0.6, (Brown, 0.25));
    }
    map.strip(&[[32, 12], [32, 22]], 0.6, 4.0, ROPE);
    map.stud([32, 30], 10.0, 5.0, (Red, 0.62));
    map.paint_oval([32, 30], [7.6; 2], (Blue, 0.9));
    map.paint_line(&[[27, 31], [33, 25]], 1.0, LIME);
    map.paint_line(&[[30, 34], [36, 28]], 0.6, LIME);
    map.strip(&[[49, 54], [49, 61]], 0.6, 4.0, ROPE);
    map.taper([49.5, 62.0, 2.0], [49.5, 67.0, 4.2], (Gold, 0.8));
    map.board([44, 69, 11, 2], 8.0, (Gold, 0.7));
    map.fill([48, 71, 3, 2], JET);
    map
}

pub fn sign() -> HeightMap {
    let mut map = rock(96);
    map.framed_board([7, 17, 50, 50], 5.0, (Steel, 0.16), (Gold, 0.84));
    map.paint_oval([32, 37], [12.0, 12.0], (Blue, 0.5));
    map.fill([16, 39, 33, 3], (Blue, 0.4));
    map.fill([18, 42, 28, 8], (Gold, 0.84));
    map.text(Font::Bold, 32, 47, "HARD", JET);
    map.text(Font::Bold, 32, 56, "HATS", JET);
    #[rustfmt::skip]
    let hole = [
        [34, 23], [37, 28], [44, 26], [40, 31], [43, 37], [37, 35],
        [33, 39], [32, 34], [26, 31], [32, 29], [34, 23],
    ];
    let hole = hole.map(|[x, y]| [x + 7, y - 2]);
    map.strip(&hole, 1.3, 6.0, (Steel, 0.85));
    map.polygon(&hole, 3.0, CLEFT);
    streak(&mut map, [9, 17], 9, 24);
    map.grime(0.12, 134);
    map
}

pub fn roost() -> HeightMap {
    let mut map = rock(96);
    for ([x, y], is_home) in [([17, 24], true), ([46, 38], false), ([25, 60], true)] {
        let hole = [[x - 10, y + 6], [x - 8, y - 4], [x - 1, y - 9], [x + 8, y - 5], [x + 10, y + 6]];
        map.polygon(&hole, -3.0, CLEFT);
        map.board([x - 10, y + 6, 21, 2], 4.0, LIME);
        streak(&mut map, [x - 8, y + 7], 16, 24);
        if is_home {
            map.peering_eyes([x - 4, y - 2], GlowAmber);
            map.doodle([x - 1, y + 1], &["##", "##", "#."], (Gold, 0.6));
        }
    }
    map
}

pub fn streaked() -> HeightMap {
    let mut map = rock(96);
    map.polygon(&[[14, 27], [30, 24], [54, 26], [48, 32], [22, 33]], 5.0, (Slate, 0.75));
    streak(&mut map, [16, 25], 36, 64);
    map.claw_marks([8, 58], [13, 82], 5, Slate);
    map
}

/// Strands of water with rock between them. It tiles both ways, so a fall can be of any size.
pub fn falls(frame: i32) -> HeightMap {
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
pub fn net() -> HeightMap {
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
pub fn rope_bridge(turn: fn(IVec2) -> IVec2) -> HeightMap {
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
