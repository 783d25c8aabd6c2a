//! The paints, and weathered boards.

use glam::IVec2;

use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::JET;

pub const BARN_RED: Paint = (Red, 0.58);
pub const WHITE: Paint = (Bone, 0.93);
pub const TIMBER: Paint = (Brown, 0.68);
pub const IRON: Paint = (Steel, 0.24);

/// Upright boards, eight to a cell, with the grain showing through the paint.
pub fn boards(rows: i32, (ramp, tone): Paint) -> HeightMap {
    let mut map = HeightMap::new(64, rows, JET);
    map.edit_all(|at, texel| {
        let board = (at.x * 8.0) as i32;
        let grain = noise::smooth(at, IVec2::new(64, 4), board);
        let shade = (hash(board, 0, 40) - 0.5) * 0.1 + (grain - 0.5) * 0.13;
        *texel = if (at.x * 8.0).fract() > 0.87 {
            Texel { paint: (ramp, tone * 0.55), height: -0.6 }
        } else {
            Texel { paint: (ramp, tone + shade), height: 0.0 }
        };
    });
    for knot in [[11, 21], [43, 45], [59, 13]] {
        map.paint_oval(knot, [1.6, 2.6], (ramp, tone * 0.72));
        map.paint_oval(knot, [0.6, 1.2], (ramp, tone * 0.5));
    }
    map
}

/// Wears the white paint, and chips it to the wood.
pub fn weather(map: &mut HeightMap) {
    map.edit_all(|at, texel| {
        if texel.paint == WHITE {
            let wear = noise::clouds(at, IVec2::new(8, 16), 41);
            texel.paint = if wear > 0.74 { (Bone, 0.62) } else { (Bone, 1.02 - wear * 0.22) };
        }
    });
}

pub fn wall() -> HeightMap {
    let mut map = boards(96, BARN_RED);
    map.strip(&[[0, 66], [63, 88]], 1.9, 1.0, WHITE);
    map.strip(&[[0, 88], [63, 66]], 1.9, 1.5, WHITE);
    map.board([-2, 64, 4, 32], 2.0, WHITE);
    map.board([0, 61, 64, 5], 2.5, WHITE);
    map.board([0, 0, 64, 4], 2.0, WHITE);
    weather(&mut map);
    for x in (3..64).step_by(8) {
        map.fill([x, 10, 1, 1], IRON);
        map.fill([x, 56, 1, 1], IRON);
        map.fill([x, 11, 1, 2], (Red, 0.42));
    }
    map.fill([8, 63, 1, 1], IRON);
    map.fill([40, 63, 1, 1], IRON);
    map.grime(0.12, 42);
    map
}
