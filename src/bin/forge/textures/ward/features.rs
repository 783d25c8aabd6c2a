//! What a patient has to look at.

use glam::{IVec2, Vec2};

use super::materials::{BLOOD, CROSS, PAPER, TRIM, WHITE, cross, scrubbed, wall};
use crate::font::Font;
use crate::height_map::{Area, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::{BLACK, CHROME};

pub fn cross_wall() -> HeightMap {
    let mut map = wall();
    map.roundel([32, 37], 17, 2.0, TRIM);
    map.roundel([32, 37], 15, 2.0, (Steel, 0.97));
    cross(&mut map, [20, 25], 8, CROSS);
    map.board([9, 64, 46, 16], 1.0, PAPER);
    map.caption(32, 66, &["PLEASE DIE", "QUIETLY"], (Teal, 0.3));
    scrubbed(map, 3)
}

/// Green cloth in folds, which hangs by rings from the top of the area.
fn drape(map: &mut HeightMap, area: Area, pitch: f32) {
    map.edit_area(area, |at, texel| {
        let sway = noise::smooth(at.as_vec2() / Vec2::new(64.0, 160.0), IVec2::new(5, 2), 4) - 0.5;
        let folds = at.x as f32 / pitch + sway * at.y as f32 / 70.0;
        let fold = libm::sinf(folds * std::f32::consts::TAU);
        let above_hem = (area[3] - at.y) as f32 + fold * 1.2;
        let ramp = if (8.0..11.0).contains(&above_hem) { Teal } else { Green };
        let is_netting = (3..10).contains(&at.y) && (at.x + at.y) % 2 == 0;
        if above_hem > 1.5 {
            let paint = if is_netting { (Teal, 0.85 + fold * 0.1) } else { (ramp, 0.54 + fold * 0.13) };
            *texel = Texel { paint, height: 4.0 };
        }
    });
    for x in (2..area[2]).step_by(pitch as usize) {
        map.board([area[0] + x, area[1] - 3, 1, 5], 4.0, WHITE);
    }
}

pub fn bay() -> HeightMap {
    let mut map = wall();
    map.edit_area([4, 22, 56, 74], |_, texel| {
        *texel = Texel { paint: (Teal, texel.paint.1 * 0.42), height: -3.0 }
    });
    map.board([22, 29, 19, 14], 0.0, (Bone, 0.6));
    map.fill([24, 31, 15, 10], BLACK);
    map.hairline(&[[24, 37], [26, 37], [27, 33], [28, 39], [29, 37], [38, 37]], (GlowGreen, 0.5));
    map.pipe([22, 58], [40, 58], 4.0, WHITE);
    map.pipe([31, 57], [31, 55], 4.0, (Steel, 0.98));
    map.lying_cylinder([16, 60, 32, 13], 3.0, (Steel, 0.8));
    map.disc(36, 65, 3, 0.0, BLOOD);
    map.fill([36, 66, 1, 12], BLOOD);
    map.pipe([18, 74], [46, 74], 1.3, CHROME);
    map.pipe([23, 74], [23, 88], 1.3, CHROME);
    map.pipe([41, 74], [41, 88], 1.3, CHROME);
    map.lying_cylinder([2, 20, 60, 3], 4.0, CHROME);
    drape(&mut map, [3, 24, 17, 60], 5.0);
    drape(&mut map, [43, 24, 18, 60], 5.0);
    scrubbed(map, 5)
}

/// A chest, and what has made its home there.
pub fn xray() -> HeightMap {
    const BONE: Paint = (GlowCyan, 0.8);
    let mut map = wall();
    map.board([8, 21, 48, 47], 4.0, CHROME);
    map.fill([10, 23, 44, 43], (GlowCyan, 1.0));
    map.fill([13, 25, 38, 39], (Blue, 0.14));
    map.slab([17, 27, 30, 37], 5, 0.0, (GlowCyan, 0.0));
    for (rib, reach) in (0..).zip([8, 11, 12, 12, 10]) {
        let y = 30 + rib * 4;
        for (root, way) in [(31, -1), (32, 1)] {
            let bend = root + way * (reach - 3);
            map.hairline(&[[root, y + 1], [root + way * 3, y], [bend, y], [root + way * reach, y + 3]], BONE);
        }
    }
    for y in (26..52).step_by(3) {
        map.fill([30, y, 4, 2], (GlowCyan, 1.0));
    }
    map.slab([25, 52, 14, 11], 3, 0.0, (GlowCyan, 0.6));
    for (x, way) in [(30, -1), (33, 1)] {
        map.hairline(&[[x, 57], [x + way * 2, 55], [x + way * 2, 56], [x + way, 57]], (GlowRed, 0.4));
        map.hairline(&[[x + way * 6, 58], [x + way * 9, 54], [x + way * 11, 60]], (GlowCyan, 0.6));
    }
    map.hairline(&[[28, 59], [30, 61], [33, 61], [35, 59]], (Blue, 0.14));
    map.board([11, 66, 42, 9], 5.0, (Gold, 0.92));
    map.text(Font::Tiny, 32, 68, "IT'S A BOY", BLACK);
    scrubbed(map, 6)
}

pub fn eye_chart() -> HeightMap {
    let mut map = wall();
    map.board([13, 21, 38, 54], 3.0, (Brown, 0.55));
    map.fill([14, 22, 36, 52], PAPER);
    map.text(Font::Large, 32, 24, "I", BLACK);
    map.text(Font::Bold, 32, 41, "T I S", BLACK);
    map.fill([18, 50, 28, 1], CROSS);
    map.caption(32, 53, &["BEHIND", "Y O U"], BLACK);
    for x in (20..45).step_by(3) {
        map.fill([x, 67, 2, 2], (Steel, 0.35));
        map.fill([x, 71, 1, 1], (Steel, 0.45));
    }
    scrubbed(map, 7)
}

pub fn cabinet() -> HeightMap {
    let mut map = wall();
    map.board([7, 22, 50, 48], 4.0, (Steel, 0.8));
    map.panel([9, 24, 26, 44], -2.0, (Teal, 0.3));
    for shelf in 0..3 {
        let foot = 36 + shelf * 15;
        map.board([9, foot, 26, 2], 4.0, WHITE);
        for place in (0..4).filter(|place| shelf != 1 || *place == 0) {
            let height = 6 + (hash(shelf, place, 8) * 4.0) as i32;
            let glass = [Orange, Blue, Brown, Green, Red][(shelf + place * 2) as usize % 5];
            let left = 11 + place * 6;
            map.upright_cylinder([left, foot - height, 5, height], 3.0, (glass, 0.6));
            map.fill([left + 1, foot - height - 2, 3, 2], WHITE);
            map.fill([left, foot - 4, 5, 2], PAPER);
        }
    }
    map.fill([19, 44, 15, 7], (Gold, 0.9));
    map.text(Font::Tiny, 27, 45, "IOU", BLACK);
    map.panel([36, 24, 19, 44], 1.0, (Steel, 0.94));
    map.pipe([39, 50], [39, 58], 1.2, (Steel, 0.55));
    cross(&mut map, [38, 30], 5, CROSS);
    scrubbed(map, 9)
}

/// A hand that slid down the wall.
pub fn smeared() -> HeightMap {
    let mut map = wall();
    for (left, top, width) in [(48, 32, 15), (48, 40, 7)] {
        map.board([left, top, width, 8], -1.0, (Bone, 0.45));
    }
    map.hairline(&[[48, 34], [44, 30], [43, 25], [39, 22]], (Steel, 0.45));
    map.edit_area([12, 36, 44, 56], |at, texel| {
        let across = at.x - at.y * at.y / 130 - 3;
        let reach = 20.0 + hash(across, 0, 10) * 60.0;
        if (0..11).contains(&across) && across % 3 != 2 && (at.y as f32) < reach {
            texel.paint = (Red, texel.paint.1 * (0.52 + at.y as f32 * 0.003));
        }
    });
    map.disc(20, 35, 6, 0.0, BLOOD);
    let knuckles = [[15, 37], [16, 32], [19, 31], [22, 31], [24, 33]];
    let fingertips = [[10, 32], [14, 24], [18, 22], [22, 23], [27, 26]];
    for (root, tip) in knuckles.into_iter().zip(fingertips) {
        for across in 0..2 {
            map.hairline(&[[root[0] + across, root[1]], [tip[0] + across, tip[1]]], BLOOD);
        }
    }
    for drop in 0..16 {
        let [x, y, run] =
            [(1, 40.0), (2, 30.0), (3, 2.6)].map(|(salt, most)| (hash(drop, salt, 11) * most) as i32);
        map.fill([6 + x, 22 + y, 1 + run / 2, 1 + run * run], BLOOD);
    }
    scrubbed(map, 10)
}

pub fn now_serving(digit: &str) -> HeightMap {
    let mut map = wall();
    map.board([4, 20, 56, 45], 4.0, TRIM);
    map.panel([5, 21, 54, 43], -1.0, (Steel, 0.07));
    map.text(Font::Bold, 32, 24, "NOW", (GlowAmber, 0.55));
    map.text(Font::Bold, 32, 33, "SERVING", (GlowAmber, 0.55));
    map.fill([21, 43, 22, 19], (Red, 0.16));
    map.text(Font::Large, 32, 45, digit, (GlowRed, 0.6));
    map.slab([25, 67, 14, 10], 2, 2.0, CROSS);
    map.fill([28, 73, 8, 1], BLACK);
    map.board([26, 74, 13, 8], 2.0, PAPER);
    map.text(Font::Tiny, 33, 76, "998", BLACK);
    scrubbed(map, 11)
}

pub fn curtain() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Teal, 0.14));
    map.lying_cylinder([0, 0, 64, 3], 4.0, CHROME);
    drape(&mut map, [0, 4, 64, 76], 8.0);
    map.edit_area([30, 5, 4, 75], |at, texel| {
        if at.x <= at.y / 24 {
            texel.paint = (Green, 0.14);
        }
    });
    map.grime(0.12, 18);
    map
}
