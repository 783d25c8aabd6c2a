//! What hangs on the barn, and what lives in it.

use std::f32::consts::{PI, TAU};

use super::materials::{IRON, TIMBER, WHITE, boards, wall};
use crate::font::Font;
use crate::height_map::{Area, HOLE, HeightMap, Texel};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use crate::textures::tools::{JET, Point, scatter, toward};

pub fn mural() -> HeightMap {
    let mut map = wall();
    map.framed_board([2, 11, 60, 52], 3.0, WHITE, (Blue, 0.86));
    for ray in 0..8 {
        map.paint_line(&[[13, 22], toward([13, 22], ray as f32 * TAU / 8.0, 8.0)], 0.6, (Gold, 0.9));
    }
    map.paint_oval([13, 22], [4.6, 4.6], (Gold, 0.9));
    map.paint_polygon(&[[3, 46], [18, 40], [36, 45], [60, 38], [60, 61], [3, 61]], (Green, 0.74));
    map.text(Font::Tiny, 41, 16, "PET US!", (Red, 0.6));
    smiling_hedgerat(&mut map, [41, 36]);
    smiling_hedgerat(&mut map, [17, 51]);
    for [x, y] in [[41, 54], [48, 51], [54, 55]] {
        map.fill([x, y, 1, 5], (Green, 0.45));
        map.paint_oval([x, y], [2.0, 2.0], (Pink, 0.8));
        map.fill([x, y, 1, 1], WHITE);
    }
    map.grime(0.08, 63);
    map
}

fn smiling_hedgerat(map: &mut HeightMap, [x, y]: Point) {
    for spine in 0..7 {
        let tip = toward([x, y], PI * (0.95 + spine as f32 * 0.125), 12.0);
        map.paint_line(&[[x, y], tip], 0.9, (Brown, 0.36));
    }
    map.fill([x - 4, y + 5, 2, 4], JET);
    map.fill([x + 2, y + 5, 2, 4], JET);
    map.paint_oval([x, y], [8.5, 6.5], (Brown, 0.6));
    map.paint_oval([x + 8, y], [6.5, 5.8], (Skin, 0.9));
    map.paint_oval([x + 5, y - 6], [2.0, 2.0], (Pink, 0.8));
    map.paint_oval([x + 14, y - 1], [1.6, 1.6], (Red, 0.6));
    let face = ["..#..#..", "..#..#..", "........", "#......#", ".#....#.", "..####.."];
    map.doodle([x + 4, y - 3], &face, JET);
    map.doodle([x + 6, y + 3], &["#..#"], (Steel, 1.0));
}

pub fn sign() -> HeightMap {
    let mut map = wall();
    map.framed_board([3, 14, 58, 45], 3.0, (Green, 0.55), WHITE);
    map.caption(32, 19, &["WASH YOUR"], (Blue, 0.4));
    map.text(Font::Bold, 32, 26, "HANDS", (Blue, 0.4));
    let whole = [
        "..#.#.#..",
        "..#.#.#.#",
        "..#.#.#.#",
        "#.#######",
        "#########",
        ".########",
        "..######.",
        "...####..",
    ];
    map.doodle([20, 37], &whole, (Skin, 0.6));
    map.doodle([35, 37], &whole, (Skin, 0.6));
    map.fill([39, 37, 3, 3], WHITE);
    map.doodle([39, 39], &["#.#"], (Red, 0.65));
    map.caption(32, 49, &["(COUNT THEM)"], (Red, 0.52));
    map.grime(0.08, 64);
    map
}

/// A dark box with straw in it, behind wire.
fn hutch(map: &mut HeightMap, area: Area) {
    let [left, top, width, rows] = area;
    map.board(area, 4.0, TIMBER);
    map.edit_area([left + 3, top + 3, width - 6, rows - 6], |at, texel| {
        let is_wire = (at.x + at.y) % 6 == 0 || (at.x - at.y).rem_euclid(6) == 0;
        let is_straw = at.y > rows - 10 - at.x * 7 % 3;
        texel.height = 2.0;
        texel.paint = match (is_wire, is_straw) {
            (true, _) => (Steel, 0.36),
            (_, true) => (Gold, 0.6),
            _ => (Brown, 0.08),
        };
    });
    map.board([left + width - 4, top + rows / 2 - 1, 4, 3], 5.0, (Steel, 0.7));
}

pub fn hutches() -> HeightMap {
    let mut map = wall();
    map.board([2, 18, 60, 72], 3.0, (Brown, 0.25));
    for index in 0..6 {
        hutch(&mut map, [3 + index % 2 * 29, 19 + index / 2 * 23, 28, 22]);
    }
    map.board([0, 14, 64, 5], 6.0, (Green, 0.42));
    map.peering_eyes([12, 28], GlowRed);
    map.peering_eyes([38, 49], GlowAmber);
    map.peering_eyes([47, 53], GlowAmber);
    map.peering_eyes([14, 73], GlowRed);
    // One of them is out.
    map.paint_oval([45, 75], [8.0, 6.0], (Brown, 0.04));
    map.claw_marks([36, 79], [39, 90], 4, Brown);
    map.grime(0.2, 65);
    map
}

pub fn hutch_door() -> HeightMap {
    let mut map = boards(80, TIMBER);
    hutch(&mut map, [4, 16, 56, 38]);
    map.peering_eyes([17, 36], GlowRed);
    map.peering_eyes([38, 28], GlowRed);
    map.strip(&[[6, 74], [57, 57]], 2.5, 1.5, (Brown, 0.84));
    for rail in [[0, 0, 4, 80], [60, 0, 4, 80], [0, 75, 64, 5], [0, 0, 64, 3]] {
        map.board(rail, 4.0, WHITE);
    }
    map.board([14, 5, 36, 9], 2.0, WHITE);
    map.caption(32, 7, &["FLUFFY"], (Pink, 0.6));
    map.board([0, 21, 11, 4], 6.0, IRON);
    map.board([0, 62, 11, 4], 6.0, IRON);
    map.pipe([50, 42], [62, 42], 2.2, (Gold, 0.85));
    map.grime(0.18, 66);
    map
}

pub fn tools() -> HeightMap {
    let mut map = wall();
    map.board([4, 17, 56, 4], 2.0, TIMBER);
    map.strip(&[[14, 34], [14, 84]], 1.2, 4.0, (Brown, 0.88));
    map.strip(&[[8, 14], [8, 30], [14, 34], [20, 30], [21, 24], [26, 21]], 1.0, 4.0, (Steel, 0.75));
    map.strip(&[[14, 13], [14, 34]], 1.0, 4.0, (Steel, 0.75));
    map.strip(&[[33, 18], [33, 44]], 1.2, 4.0, (Brown, 0.88));
    map.polygon(&[[27, 42], [40, 42], [40, 53], [33, 59], [27, 53]], 4.0, (Steel, 0.66));
    map.fill([33, 43, 1, 10], (Steel, 0.45));
    // Only the outline shows where the axe hung.
    let axe = [[48, 23], [52, 23], [52, 25], [59, 22], [59, 35], [52, 31], [52, 55], [48, 55], [48, 23]];
    map.paint_line(&axe, 0.6, WHITE);
    map.knob(50, 19, 1.5, IRON);
    map
}

pub fn sunflowers() -> HeightMap {
    let mut map = wall();
    for [x, y] in [[13, 38], [33, 24], [51, 44]] {
        map.strip(&[[x, y], [x - 2, y + 22], [x, 92]], 1.2, 3.5, (Green, 0.6));
        for (index, root) in (0..).zip((y + 16..88).step_by(9)) {
            map.leaf([x - 1, root], [x + 10 - index % 2 * 22, root - 5], 2.8, 4.0, (Green, 0.62));
        }
        for petal in 0..12 {
            map.leaf([x, y], toward([x, y], petal as f32 * TAU / 12.0, 11.0), 2.0, 5.0, (Gold, 0.84));
        }
        map.disc(x, y, 5, 1.0, (Brown, 0.36));
        for ([dx, dy], _) in scatter(8, [6, 6], x) {
            map.fill([x - 3 + dx, y - 3 + dy, 1, 1], (Brown, 0.6));
        }
    }
    map
}

pub fn gnawed() -> HeightMap {
    let mut map = wall();
    let hole =
        [[17, 92], [19, 78], [23, 80], [24, 69], [29, 73], [33, 66], [37, 74], [42, 71], [43, 81], [48, 92]];
    map.strip(&hole, 2.2, 1.0, (Brown, 0.9));
    map.polygon(&hole, -3.0, JET);
    map.peering_eyes([29, 80], GlowRed);
    map.board([12, 22, 40, 31], 1.5, WHITE);
    map.caption(32, 26, &["DAYS", "UNBITTEN"], (Steel, 0.16));
    map.text(Font::Bold, 32, 42, "0", (Red, 0.6));
    map.knob(32, 23, 1.2, IRON);
    map.paint_oval([51, 50], [4.0, 4.0], (Red, 0.5));
    map.paint_oval([46, 53], [3.5, 3.5], (Red, 0.5));
    map
}

/// Every edge falls on a multiple of four texels, so that the pales stay straight at smaller sizes. It is
/// tall and mostly clear, since it repeats up to the sky.
pub fn picket() -> HeightMap {
    const ROWS: i32 = 512;
    let mut map = HeightMap::new(64, ROWS, HOLE);
    map.board([0, ROWS - 24, 64, 4], 0.0, (Bone, 0.72));
    map.board([0, ROWS - 12, 64, 4], 0.0, (Bone, 0.72));
    for left in (4..64).step_by(16) {
        map.edit_area([left, ROWS - 36, 8, 36], |at, texel| {
            if at.y >= (at.x * 2 - 7).abs() * 2 / 3 {
                let dirt = hash(left + at.x, at.y / 7, 47) * 0.09 + (at.y - 28).max(0) as f32 * 0.03;
                *texel = Texel { paint: (Bone, 0.99 - dirt), height: 1.0 };
            }
        });
        map.fill([left + 3, ROWS - 23, 1, 1], IRON);
        map.fill([left + 4, ROWS - 11, 1, 1], IRON);
        map.leaf([left + 1, ROWS - 1], [left - 1, ROWS - 9], 0.8, 2.0, (Green, 0.65));
    }
    map
}
