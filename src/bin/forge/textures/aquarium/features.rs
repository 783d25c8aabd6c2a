//! Signs, plumbing, glass and the light that water throws.

use glam::{IVec2, Vec2};

use super::materials::{BRASS, FOAM, NAVY, bolted_ring, floor, frieze, mosaic, wall};
use crate::font::Font;
use crate::height_map::{HOLE, HeightMap};
use crate::noise;
use crate::ramp::Ramp::*;
use crate::textures::texture::phase;
use crate::textures::tools::{JET, rippled};

pub fn sign() -> HeightMap {
    let mut map = wall();
    map.framed_board([5, 14, 54, 35], 2.0, BRASS, (Blue, 0.1));
    map.text(Font::Bold, 32, 19, "DO NOT", (GlowAmber, 0.55));
    map.text(Font::Bold, 32, 29, "TAP", (GlowAmber, 0.55));
    map.caption(32, 39, &["IT TAPS BACK"], FOAM);
    map
}

pub fn fish_mosaic() -> HeightMap {
    const FISH: [&str; 8] = [
        "......rrr.......",
        ".rr..ooowoo.....",
        "..rroooowooo....",
        "...roooowookoo..",
        "...roooowoooooo.",
        "..rroooowooow...",
        ".rr..ooowooooo..",
        ".......rr.......",
    ];
    frieze(mosaic(96, |tile| {
        let row = usize::try_from(tile.y - 4).ok().and_then(|row| FISH.get(row));
        match row.map(|row| row.as_bytes()[tile.x as usize]) {
            Some(b'o') => (Orange, 0.78),
            Some(b'r') => (Red, 0.68),
            Some(b'w') => (Bone, 0.92),
            Some(b'k') => JET,
            _ => NAVY,
        }
    }))
}

pub fn pipes() -> HeightMap {
    let mut map = wall();
    for x in [14, 50] {
        map.pipe([x, -4], [x, 91], 4.0, BRASS);
        map.board([x - 5, 14, 10, 3], 7.0, (Gold, 0.5));
        map.board([x - 5, 78, 10, 3], 7.0, (Gold, 0.5));
    }
    map.pipe([17, 34], [47, 34], 2.6, BRASS);
    map.patches(0.05, 108, Teal);
    bolted_ring(&mut map, [32, 34], 12);
    map.paint_oval([32, 34], [7.6; 2], (Bone, 0.92));
    map.paint_oval([37, 32], [2.2, 3.2], (Red, 0.65));
    map.paint_line(&[[32, 35], [37, 31]], 0.7, JET);
    map.doodle([27, 29], &["...#.#", ".#", "", "#"], JET);
    map
}

/// How near this is to one of the bright lines that waves focus, from 0 to 1.
fn focused_light(at: Vec2, frame: i32, cells: i32) -> f32 {
    let bend = Vec2::new(noise::smooth(at, IVec2::splat(6), 109), noise::smooth(at, IVec2::splat(6), 110));
    let swayed = rippled(at, phase(frame), 0.026) + bend * 0.07;
    (1.0 - noise::voronoi(swayed, IVec2::splat(cells), 111).depth * 3.0).max(0.0)
}

pub fn caustics(frame: i32) -> HeightMap {
    let mut map = floor();
    map.edit_all(|at, texel| {
        let strength = 0.8 + noise::smooth(at, IVec2::splat(5), 117) * 0.3;
        let light = focused_light(at, frame, 3) * strength;
        texel.paint = match light {
            0.92.. => (GlowCyan, 0.4),
            0.8.. => (GlowCyan, 0.2),
            _ => (Blue, texel.paint.1 + light * light * 0.5),
        };
    });
    map
}

pub fn water_above(frame: i32) -> HeightMap {
    let mut map = HeightMap::new(64, 64, JET);
    map.edit_all(|at, texel| {
        let light = focused_light(at, frame, 3);
        let dither = noise::dither((at.x * 64.0) as usize, (at.y * 64.0) as usize);
        texel.paint = (GlowCyan, 0.06 + light * light * 0.48 + dither * 0.1);
    });
    map.board([0, -1, 64, 3], 1.0, (Gold, 0.45));
    map.board([-1, 0, 3, 64], 1.0, (Gold, 0.45));
    map
}

pub fn pane(is_broken: bool) -> HeightMap {
    let mut map = HeightMap::new(64, 96, HOLE);
    map.edit_area([0, 0, 64, 96], |at, texel| {
        let inward = at.x.min(63 - at.x).min(at.y).min(85 - at.y);
        let is_streak = [40, 41, 47, 116].contains(&(at.x + at.y)) && inward > 11;
        let is_dusty = inward < 6 && (at.x + at.y) % 2 == 0;
        let is_tinted = at.y % 4 == 0 && (at.x + at.y / 2) % 4 == 0;
        if is_streak {
            texel.paint = FOAM;
        } else if is_dusty || is_tinted {
            texel.paint = (Blue, 0.7);
        }
    });
    if is_broken {
        #[rustfmt::skip]
        let hole = [
            [3, 4], [15, 14], [20, 4], [31, 19], [38, 4], [46, 11], [61, 4], [53, 24],
            [61, 33], [50, 46], [61, 55], [56, 68], [60, 84], [47, 70], [41, 84], [30, 75],
            [23, 84], [16, 66], [4, 83], [9, 58], [3, 49], [13, 33], [3, 26], [3, 4],
        ];
        map.paint_line(&hole, 1.3, FOAM);
        map.paint_polygon(&hole, HOLE);
    }
    map.board([-2, 0, 4, 96], 1.0, BRASS);
    map.board([0, 0, 64, 2], 1.0, BRASS);
    map.board([0, 84, 64, 12], 2.0, BRASS);
    map.board([0, 88, 64, 4], 1.0, (Gold, 0.42));
    for x in (4..64).step_by(8) {
        map.knob(x, 90, 1.5, (Gold, 0.8));
    }
    map.grime(0.2, 112);
    map
}
