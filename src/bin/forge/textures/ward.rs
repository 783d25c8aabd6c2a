//! The hospital and its morgue: white and mint tile, red crosses and a chequered floor.

use glam::{IVec2, Vec2};

use super::texture::Texture::Still;
use super::texture::TextureSet;
use super::turbine::fittings::{
    BLACK, CHROME, YELLOW, aged, caption, lever, lying, mount, roundel, stroke, upright,
};
use crate::font::Font;
use crate::height_map::{Area, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;

const WHITE: Paint = (Steel, 0.9);
const MINT: Paint = (Teal, 0.86);
const TRIM: Paint = (Teal, 0.56);
const CROSS: Paint = (Red, 0.66);
const BLOOD: Paint = (Red, 0.46);
const STAINLESS: Paint = (Slate, 0.8);
const PAPER: Paint = (Bone, 0.97);

pub const SET: TextureSet = &[
    ("wall", Still(|| scrubbed(wall(), 1))),
    ("cross", Still(cross_wall)),
    ("bay", Still(bay)),
    ("xray", Still(xray)),
    ("eye_chart", Still(eye_chart)),
    ("cabinet", Still(cabinet)),
    ("smeared", Still(smeared)),
    ("now_serving", Still(|| now_serving("0"))),
    ("now_serving_1", Still(|| now_serving("1"))),
    ("now_serving_2", Still(|| now_serving("2"))),
    ("now_serving_3", Still(|| now_serving("3"))),
    ("now_serving_4", Still(|| now_serving("4"))),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("drawers", Still(drawers)),
    ("drawers_shut", Still(|| scrubbed(rack(), 12))),
    ("drawers_eyes", Still(drawers_eyes)),
    ("drawer_door", Still(drawer_door)),
    ("curtain", Still(curtain)),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
];

fn scrubbed(mut map: HeightMap, seed: i32) -> HeightMap {
    map.grime(0.08, seed);
    map
}

/// Glazed squares, each with its own shade and a glint.
fn tile(map: &mut HeightMap, area: Area, (ramp, tone): Paint) {
    map.edit_area(area, |at, texel| {
        let shade = (hash(at.x / 8, (at.y + area[1]) / 8, 2) - 0.5) * 0.07;
        let glaze = match (at.x % 8, at.y % 8) {
            (7, _) | (_, 7) => -0.17,
            (1..=2, 1) | (1, 2) => 0.12,
            _ => shade,
        };
        *texel = Texel { paint: (ramp, tone + glaze), height: 0.0 };
    });
}

/// `arm` is the width and the length of each arm.
fn cross(map: &mut HeightMap, [left, top]: [i32; 2], arm: i32, paint: Paint) {
    map.fill([left + arm, top, arm, arm * 3], paint).fill([left, top + arm, arm * 3, arm], paint);
}

fn wall() -> HeightMap {
    let mut map = HeightMap::new(64, 96, WHITE);
    tile(&mut map, [0, 0, 64, 56], WHITE);
    tile(&mut map, [0, 56, 64, 40], MINT);
    map.fill([0, 8, 64, 10], (Steel, 0.94)).fill([0, 18, 64, 2], (Teal, 0.72));
    for left in (5..64).step_by(16) {
        cross(&mut map, [left, 10], 2, CROSS);
    }
    // The rail that trolleys bump along.
    lying(&mut map, [0, 55, 64, 5], 2.0, TRIM);
    upright(&mut map, [-2, 54, 4, 7], 3.0, CHROME);
    map
}

fn cross_wall() -> HeightMap {
    let mut map = wall();
    roundel(&mut map, [32, 37], 17, 2.0, TRIM);
    roundel(&mut map, [32, 37], 15, 2.0, (Steel, 0.97));
    cross(&mut map, [20, 25], 8, CROSS);
    mount(&mut map, [9, 64, 46, 16], 1.0, PAPER);
    caption(&mut map, 32, 66, &["PLEASE DIE", "QUIETLY"], (Teal, 0.3));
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
        mount(map, [area[0] + x, area[1] - 3, 1, 5], 4.0, WHITE);
    }
}

fn bay() -> HeightMap {
    let mut map = wall();
    map.edit_area([4, 22, 56, 74], |_, texel| {
        *texel = Texel { paint: (Teal, texel.paint.1 * 0.42), height: -3.0 }
    });
    mount(&mut map, [22, 29, 19, 14], 0.0, (Bone, 0.6)).fill([24, 31, 15, 10], BLACK);
    stroke(&mut map, &[[24, 37], [26, 37], [27, 33], [28, 39], [29, 37], [38, 37]], (GlowGreen, 0.5));
    map.pipe([22, 58], [40, 58], 4.0, WHITE).pipe([31, 57], [31, 55], 4.0, (Steel, 0.98));
    lying(&mut map, [16, 60, 32, 13], 3.0, (Steel, 0.8)).disc(36, 65, 3, 0.0, BLOOD);
    map.fill([36, 66, 1, 12], BLOOD).pipe([18, 74], [46, 74], 1.3, CHROME);
    map.pipe([23, 74], [23, 88], 1.3, CHROME).pipe([41, 74], [41, 88], 1.3, CHROME);
    lying(&mut map, [2, 20, 60, 3], 4.0, CHROME);
    drape(&mut map, [3, 24, 17, 60], 5.0);
    drape(&mut map, [43, 24, 18, 60], 5.0);
    scrubbed(map, 5)
}

/// A chest, and what has made its home there.
fn xray() -> HeightMap {
    const BONE: Paint = (GlowCyan, 0.8);
    let mut map = wall();
    mount(&mut map, [8, 21, 48, 47], 4.0, CHROME).fill([10, 23, 44, 43], (GlowCyan, 1.0));
    map.fill([13, 25, 38, 39], (Blue, 0.14)).slab([17, 27, 30, 37], 5, 0.0, (GlowCyan, 0.0));
    for (rib, reach) in (0..).zip([8, 11, 12, 12, 10]) {
        let y = 30 + rib * 4;
        for (root, way) in [(31, -1), (32, 1)] {
            let bend = root + way * (reach - 3);
            stroke(
                &mut map,
                &[[root, y + 1], [root + way * 3, y], [bend, y], [root + way * reach, y + 3]],
                BONE,
            );
        }
    }
    for y in (26..52).step_by(3) {
        map.fill([30, y, 4, 2], (GlowCyan, 1.0));
    }
    map.slab([25, 52, 14, 11], 3, 0.0, (GlowCyan, 0.6));
    for (x, way) in [(30, -1), (33, 1)] {
        stroke(&mut map, &[[x, 57], [x + way * 2, 55], [x + way * 2, 56], [x + way, 57]], (GlowRed, 0.4));
        stroke(&mut map, &[[x + way * 6, 58], [x + way * 9, 54], [x + way * 11, 60]], (GlowCyan, 0.6));
    }
    stroke(&mut map, &[[28, 59], [30, 61], [33, 61], [35, 59]], (Blue, 0.14));
    mount(&mut map, [11, 66, 42, 9], 5.0, (Gold, 0.92)).text(Font::Tiny, 32, 68, "IT'S A BOY", BLACK);
    scrubbed(map, 6)
}

fn eye_chart() -> HeightMap {
    let mut map = wall();
    mount(&mut map, [13, 21, 38, 54], 3.0, (Brown, 0.55)).fill([14, 22, 36, 52], PAPER);
    map.text(Font::Large, 32, 24, "I", BLACK).text(Font::Bold, 32, 41, "T I S", BLACK);
    map.fill([18, 50, 28, 1], CROSS);
    caption(&mut map, 32, 53, &["BEHIND", "Y O U"], BLACK);
    for x in (20..45).step_by(3) {
        map.fill([x, 67, 2, 2], (Steel, 0.35)).fill([x, 71, 1, 1], (Steel, 0.45));
    }
    scrubbed(map, 7)
}

fn cabinet() -> HeightMap {
    let mut map = wall();
    mount(&mut map, [7, 22, 50, 48], 4.0, (Steel, 0.8)).panel([9, 24, 26, 44], -2.0, (Teal, 0.3));
    for shelf in 0..3 {
        let foot = 36 + shelf * 15;
        mount(&mut map, [9, foot, 26, 2], 4.0, WHITE);
        for place in (0..4).filter(|place| shelf != 1 || *place == 0) {
            let height = 6 + (hash(shelf, place, 8) * 4.0) as i32;
            let glass = [Orange, Blue, Brown, Green, Red][(shelf + place * 2) as usize % 5];
            let left = 11 + place * 6;
            upright(&mut map, [left, foot - height, 5, height], 3.0, (glass, 0.6));
            map.fill([left + 1, foot - height - 2, 3, 2], WHITE).fill([left, foot - 4, 5, 2], PAPER);
        }
    }
    map.fill([19, 44, 15, 7], (Gold, 0.9)).text(Font::Tiny, 27, 45, "IOU", BLACK);
    map.panel([36, 24, 19, 44], 1.0, (Steel, 0.94)).pipe([39, 50], [39, 58], 1.2, (Steel, 0.55));
    cross(&mut map, [38, 30], 5, CROSS);
    scrubbed(map, 9)
}

/// A hand that slid down the wall.
fn smeared() -> HeightMap {
    let mut map = wall();
    for (left, top, width) in [(48, 32, 15), (48, 40, 7)] {
        mount(&mut map, [left, top, width, 8], -1.0, (Bone, 0.45));
    }
    stroke(&mut map, &[[48, 34], [44, 30], [43, 25], [39, 22]], (Steel, 0.45));
    map.edit_area([12, 36, 44, 56], |at, texel| {
        let across = at.x - at.y * at.y / 130 - 3;
        let reach = 20.0 + hash(across, 0, 10) * 60.0;
        if (0..11).contains(&across) && across % 3 != 2 && (at.y as f32) < reach {
            texel.paint = (Red, texel.paint.1 * (0.52 + at.y as f32 * 0.003));
        }
    });
    map.disc(20, 35, 6, 0.0, BLOOD);
    for (root, tip) in [
        ([15, 37], [10, 32]),
        ([16, 32], [14, 24]),
        ([19, 31], [18, 22]),
        ([22, 31], [22, 23]),
        ([24, 33], [27, 26]),
    ] {
        for across in 0..2 {
            stroke(&mut map, &[[root[0] + across, root[1]], [tip[0] + across, tip[1]]], BLOOD);
        }
    }
    for drop in 0..16 {
        let [x, y, run] =
            [(1, 40.0), (2, 30.0), (3, 2.6)].map(|(salt, most)| (hash(drop, salt, 11) * most) as i32);
        map.fill([6 + x, 22 + y, 1 + run / 2, 1 + run * run], BLOOD);
    }
    scrubbed(map, 10)
}

fn now_serving(digit: &str) -> HeightMap {
    let mut map = wall();
    mount(&mut map, [4, 20, 56, 45], 4.0, TRIM).panel([5, 21, 54, 43], -1.0, (Steel, 0.07));
    map.text(Font::Bold, 32, 24, "NOW", (GlowAmber, 0.55)).text(
        Font::Bold,
        32,
        33,
        "SERVING",
        (GlowAmber, 0.55),
    );
    map.fill([21, 43, 22, 19], (Red, 0.16)).text(Font::Large, 32, 45, digit, (GlowRed, 0.6));
    map.slab([25, 67, 14, 10], 2, 2.0, CROSS).fill([28, 73, 8, 1], BLACK);
    mount(&mut map, [26, 74, 13, 8], 2.0, PAPER).text(Font::Tiny, 33, 76, "998", BLACK);
    scrubbed(map, 11)
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    lever(&mut map, is_on, (Teal, 0.7));
    scrubbed(map, 13)
}

/// Two drawers wide and three high, with the first row at `top`.
fn drawer_fronts(map: &mut HeightMap, top: i32) {
    for index in 0..6 {
        let (left, top) = (2 + index % 2 * 32, top + index / 2 * 24);
        mount(map, [left, top, 28, 22], 0.0, (Slate, 0.2));
        map.slab([left + 1, top + 1, 26, 20], 1, 1.0, STAINLESS);
        map.edit_area([left + 2, top + 2, 24, 18], |at, texel| {
            let is_gleam = matches!(at.x + at.y, 9..=12 | 15);
            texel.paint.1 += if is_gleam { 0.1 } else { hash(index, at.y, 14) * 0.05 - at.y as f32 * 0.006 };
        });
        map.fill([left + 9, top + 4, 10, 5], PAPER).fill([left + 11, top + 6, 4 + index % 3, 1], BLACK);
        lying(map, [left + 7, top + 13, 14, 3], 3.0, (Steel, 0.8));
        for hinge in [4, 14] {
            mount(map, [left - 1, top + hinge, 3, 4], 2.0, CHROME);
        }
    }
}

fn rack() -> HeightMap {
    let mut map = HeightMap::new(64, 96, (Slate, 0.6));
    tile(&mut map, [0, 0, 64, 16], MINT);
    drawer_fronts(&mut map, 17);
    map
}

fn open_drawer(map: &mut HeightMap, left: i32, top: i32) {
    mount(map, [left, top, 28, 22], -3.0, (Slate, 0.14));
    lying(map, [left, top + 19, 28, 3], 3.0, CHROME);
}

fn drawers() -> HeightMap {
    const FLESH: Paint = (Skin, 0.86);
    let mut map = rack();
    open_drawer(&mut map, 34, 41);
    map.pipe([40, 56], [56, 56], 4.0, (Teal, 0.6));
    for (heel, way) in [(45.0, -1.0), (51.0, 1.0)] {
        map.taper([heel, 57.5, 2.4], [heel + way * 2.0, 50.5, 3.3], FLESH);
        for (out, y, radius) in [(-0.5, 45.5, 1.7), (2.5, 45.8, 1.1), (4.5, 46.8, 1.1), (5.8, 48.6, 0.9)] {
            let toe = [heel + way * out, y, radius];
            map.taper(toe, toe, FLESH);
        }
    }
    stroke(&mut map, &[[51, 47], [54, 51], [57, 54]], CROSS);
    mount(&mut map, [55, 54, 5, 9], 6.0, (Gold, 0.88))
        .fill([56, 57, 3, 1], BLACK)
        .fill([56, 59, 2, 1], BLACK);
    scrubbed(map, 15)
}

/// This one is not as dead as its label says.
fn drawers_eyes() -> HeightMap {
    let mut map = rack();
    open_drawer(&mut map, 2, 41);
    for x in [10, 19] {
        map.fill([x, 49, 3, 2], (GlowGreen, 0.6));
    }
    for x in [7, 10, 13, 23] {
        map.pipe([x, 58], [x, 63 + x % 2], 1.3, (Olive, 0.8));
    }
    scrubbed(map, 16)
}

/// Its drawers line up with those of the wall.
fn drawer_door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Slate, 0.6));
    drawer_fronts(&mut map, 1);
    mount(&mut map, [0, 72, 64, 8], 1.0, BLACK).stripes([0, 73, 64, 6], YELLOW);
    scrubbed(map, 17)
}

fn curtain() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Teal, 0.14));
    lying(&mut map, [0, 0, 64, 3], 4.0, CHROME);
    drape(&mut map, [0, 4, 64, 76], 8.0);
    map.edit_area([30, 5, 4, 75], |at, texel| {
        if at.x <= at.y / 24 {
            texel.paint = (Green, 0.14);
        }
    });
    map.grime(0.12, 18);
    map
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, WHITE);
    tile(&mut map, [0, 0, 64, 64], WHITE);
    tile(&mut map, [0, 56, 64, 8], MINT);
    for corner in [[24, 16], [16, 24], [32, 24], [24, 32]] {
        tile(&mut map, [corner[0], corner[1], 8, 8], MINT);
    }
    scrubbed(map, 19)
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, WHITE);
    tile(&mut map, [0, 0, 64, 96], MINT);
    tile(&mut map, [16, 0, 32, 96], WHITE);
    mount(&mut map, [20, 24, 24, 24], 1.0, (Steel, 0.96));
    cross(&mut map, [23, 27], 6, CROSS);
    lying(&mut map, [0, 55, 64, 5], 2.0, TRIM);
    for left in [0, 59] {
        upright(&mut map, [left, 0, 5, 96], 3.0, CHROME);
    }
    scrubbed(map, 20)
}

/// A row of rounded edging tiles.
fn beading(rows: i32, paint: Paint) -> HeightMap {
    let mut map = HeightMap::new(64, rows, paint);
    lying(&mut map, [0, 0, 64, rows], 0.0, paint);
    for x in (15..64).step_by(16) {
        map.edit_area([x, 0, 1, rows], |_, texel| texel.paint.1 *= 0.7);
    }
    map
}

fn skirting() -> HeightMap {
    aged(beading(8, (Teal, 0.42)), 0.2, 21)
}

fn cornice() -> HeightMap {
    scrubbed(beading(8, (Teal, 0.72)), 22)
}

fn step() -> HeightMap {
    let mut map = HeightMap::new(64, 16, WHITE);
    tile(&mut map, [0, 0, 64, 16], MINT);
    lying(&mut map, [0, 0, 64, 5], 2.0, CHROME);
    scrubbed(map, 23)
}

/// The dark squares are grey enough for an alien to show against.
fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, WHITE);
    map.edit_area([0, 0, 64, 64], |at, texel| {
        let square = at / 16;
        let tone = if (square.x + square.y) % 2 == 0 { 0.84 } else { 0.3 };
        let vein = noise::clouds(at.as_vec2() / 64.0, IVec2::new(4, 8), square.x + square.y * 4);
        let marbling = if (vein - 0.5).abs() < 0.025 { (0.57 - tone) * 0.2 } else { 0.0 };
        let joint = if at.x % 16 == 15 || at.y % 16 == 15 { 0.86 } else { 1.0 };
        texel.paint = (Steel, (tone + marbling) * joint);
    });
    scrubbed(map, 24)
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Teal, 0.72));
    for index in 0..4 {
        let area = [1 + index % 2 * 32, 1 + index / 2 * 32, 30, 30];
        map.panel(area, -0.6, (Steel, 0.78 + hash(index, 0, 25) * 0.05));
        map.edit_area(area, |at, texel| {
            if at.x % 4 == 3 && at.y % 4 == 3 {
                texel.paint.1 -= 0.13;
            }
        });
    }
    scrubbed(map, 26)
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    mount(&mut map, [6, 15, 52, 34], 2.0, CHROME).fill([8, 17, 48, 30], (GlowCyan, 0.8));
    for top in [20, 29, 38] {
        map.fill([10, top, 44, 6], (GlowCyan, 1.0)).fill([10, top + 1, 44, 4], (GlowAmber, 1.0));
        map.fill([8, top, 2, 6], CHROME).fill([54, top, 2, 6], CHROME);
    }
    map
}

/// A pair of swing doors.
fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Teal, 0.16));
    for (left, plate) in [(2, 24), (33, 35)] {
        map.panel([left, 2, 29, 77], 2.0, (Teal, 0.6));
        map.disc(left + 14, 18, 9, 1.0, (Steel, 0.8)).disc(left + 14, 18, 7, -2.0, (Slate, 0.25));
        stroke(&mut map, &[[left + 10, 19], [left + 15, 14]], (Slate, 0.85));
        upright(&mut map, [plate, 52, 5, 11], 3.0, CHROME);
        lying(&mut map, [left + 2, 66, 25, 11], 3.0, (Steel, 0.66)).rivets([left + 1, 65, 27, 13], WHITE);
    }
    roundel(&mut map, [32, 39], 12, 2.0, (Steel, 0.95));
    cross(&mut map, [23, 30], 6, CROSS);
    map.fill([31, 27, 1, 24], (Teal, 0.16)).grime(0.14, 27);
    map
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, WHITE);
    tile(&mut map, [0, 0, 64, 40], WHITE);
    tile(&mut map, [0, 40, 64, 40], MINT);
    mount(&mut map, [28, 0, 8, 80], -1.0, (Teal, 0.2));
    for left in [0, 23, 36, 59] {
        upright(&mut map, [left, 0, 5, 80], 2.0, CHROME);
    }
    scrubbed(map, 28)
}
