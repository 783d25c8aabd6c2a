//! The lost property office: its shelves, counter and belts.

use glam::{IVec2, Vec2};

use super::materials::{BRASS, CHALK, IRON, ORANGE, PAPER, concrete, stained, wall};
use crate::font::Font;
use crate::height_map::{HeightMap, Paint};
use crate::ramp::Ramp::{self, *};
use crate::textures::texture::FRAMES;
use crate::textures::tools::{BLACK, CHROME};

/// The row that things stand on, for each shelf from the top.
const SHELVES: [i32; 3] = [32, 60, 86];

/// Orange racking against the concrete.
fn racking() -> HeightMap {
    let mut map = concrete(96, (Steel, 0.42));
    for top in SHELVES {
        map.board([0, top, 64, 4], 6.0, ORANGE);
        map.fill([8 + top / 2, top + 1, 6, 2], PAPER);
    }
    map.board([-3, 0, 6, 96], 7.0, (Orange, 0.64));
    for y in (2..96).step_by(6) {
        map.fill([-1, y, 2, 2], (Orange, 0.25));
    }
    map
}

fn suitcase(map: &mut HeightMap, left: i32, foot: i32, [width, height]: [i32; 2], ramp: Ramp) {
    let top = foot - height;
    let middle = left + width / 2;
    map.fill([middle - 3, top - 2, 6, 1], BLACK);
    map.fill([middle - 3, top - 1, 1, 1], BLACK);
    map.fill([middle + 2, top - 1, 1, 1], BLACK);
    map.slab([left, top, width, height], 1, 2.0, (ramp, 0.58));
    for x in [left + 3, left + width - 5] {
        map.fill([x, top, 2, height], (Brown, 0.32));
        map.fill([x, top + 3, 2, 2], BRASS);
    }
    map.fill([middle - 2, top + height / 2, 4, 3], PAPER);
}

fn umbrella(map: &mut HeightMap, x: i32, foot: i32, ramp: Ramp) {
    let top = foot - 22;
    let handle =
        [[x, foot - 1], [x, top + 1], [x + 1, top], [x + 2, top], [x + 3, top + 1], [x + 3, top + 2]];
    map.hairline(&handle, (Brown, 0.9));
    let middle = x as f32 + 0.5;
    map.taper([middle, top as f32 + 9.0, 2.6], [middle, foot as f32 - 2.0, 0.8], (ramp, 0.62));
}

fn teddy(map: &mut HeightMap, x: i32, foot: i32) {
    const FUR: Paint = (Brown, 0.85);
    map.knob(x, foot - 6, 5.5, FUR);
    for way in [-1, 1] {
        map.knob(x + way * 4, foot - 19, 2.2, FUR);
        map.knob(x + way * 5, foot - 2, 2.7, FUR);
        map.pipe([x + way * 5, foot - 9], [x + way * 7, foot - 7], 1.8, FUR);
    }
    map.roundel([x, foot - 15], 5, 6.0, FUR);
    map.fill([x - 2, foot - 14, 4, 3], PAPER);
    map.fill([x - 1, foot - 14, 2, 1], BLACK);
    map.fill([x - 3, foot - 17, 1, 2], BLACK);
    map.fill([x + 2, foot - 17, 1, 2], BLACK);
    map.fill([x - 3, foot - 10, 6, 2], (Red, 0.65));
}

fn tuba(map: &mut HeightMap, left: i32, foot: i32) {
    let coil = [[16, 10], [15, 5], [12, 3], [6, 3], [3, 6], [3, 12], [6, 15], [11, 14]];
    for ends in coil.map(|[x, y]| [left + x, foot - y]).windows(2) {
        map.pipe(ends[0], ends[1], 1.9, BRASS);
    }
    for x in [6, 9, 12] {
        map.upright_cylinder([left + x, foot - 13, 2, 8], 4.0, (Steel, 0.8));
    }
    for (row, half) in (0..).zip([8, 8, 6, 5, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2]) {
        map.upright_cylinder([left + 16 - half, foot - 22 + row, half * 2, 1], 5.0, BRASS);
    }
    map.fill([left + 10, foot - 22, 12, 1], (Gold, 0.25));
    map.fill([left + 10, foot - 23, 12, 1], (Gold, 0.9));
}

pub fn shelves() -> HeightMap {
    let [high, middle, low] = SHELVES;
    let mut map = racking();
    suitcase(&mut map, 6, high, [27, 17], Blue);
    for (x, ramp) in [(38, Red), (46, Violet), (54, Green)] {
        umbrella(&mut map, x, high, ramp);
    }
    teddy(&mut map, 17, middle);
    tuba(&mut map, 33, middle);
    suitcase(&mut map, 6, low, [20, 13], Red);
    suitcase(&mut map, 28, low, [30, 18], Brown);
    stained(map, 13)
}

pub fn shelves_cases() -> HeightMap {
    let [high, middle, low] = SHELVES;
    let mut map = racking();
    suitcase(&mut map, 5, high, [20, 14], Olive);
    suitcase(&mut map, 28, high, [30, 19], Bone);
    suitcase(&mut map, 6, middle, [32, 19], Teal);
    suitcase(&mut map, 40, middle, [18, 12], Pink);
    suitcase(&mut map, 20, low, [36, 17], Slate);
    umbrella(&mut map, 9, low, Gold);
    // One was packed by its contents.
    let tentacle = [[36.0, 47.0, 2.2], [44.0, 42.0, 1.7], [51.0, 44.0, 1.2], [55.0, 39.0, 0.7]];
    for ends in tentacle.windows(2) {
        map.taper(ends[0], ends[1], (Green, 0.72));
    }
    stained(map, 14)
}

pub fn shelves_oddments() -> HeightMap {
    let [high, middle, low] = SHELVES;
    let mut map = racking();
    map.upright_cylinder([9, high - 16, 12, 15], 3.0, (Steel, 0.2));
    map.fill([9, high - 6, 12, 3], (Red, 0.6));
    map.board([5, high - 2, 20, 2], 3.0, (Steel, 0.2));
    for (book, ramp) in (0..).zip([Red, Teal, Gold, Blue, Green, Brown, Violet]) {
        let height = 13 + book * 5 % 7;
        map.upright_cylinder([29 + book * 4, high - height, 4, height], 3.0, (ramp, 0.5));
        map.fill([29 + book * 4, high - height + 3, 3, 1], BRASS);
    }
    map.board([5, middle - 17, 33, 17], 3.0, (Brown, 0.8));
    map.caption(22, middle - 15, &["LEFT", "SOCKS"], BLACK);
    map.knob(49, middle - 10, 9.5, (Steel, 0.92));
    map.board([43, middle - 14, 13, 8], 9.0, (Gold, 0.55));
    map.fill([45, middle - 13, 3, 2], (Gold, 0.95));
    map.lying_cylinder([42, middle - 3, 14, 3], 9.0, IRON);
    map.roundel([16, low - 9], 9, 3.0, (Teal, 0.62));
    map.fill([11, low - 19, 10, 2], (Teal, 0.95));
    map.fill([10, low - 13, 1, 3], (Teal, 0.95));
    map.slab([12, low - 10, 7, 5], 1, 0.0, ORANGE);
    map.fill([19, low - 10, 2, 5], (Orange, 0.9));
    map.fill([13, low - 9, 1, 1], BLACK);
    map.board([29, low - 15, 29, 15], 3.0, (Brown, 0.72));
    map.text(Font::Tiny, 44, low - 10, "HOPE", BLACK);
    stained(map, 15)
}

pub fn counter() -> HeightMap {
    let mut map = wall();
    map.board([7, 12, 50, 17], 2.0, (Blue, 0.4));
    map.caption(32, 14, &["LOST", "PROPERTY"], CHALK);
    map.board([8, 31, 48, 30], 1.0, IRON);
    map.grille([10, 33, 44, 28], 4, (Slate, 0.62));
    map.board([14, 38, 36, 16], 2.0, PAPER);
    map.caption(32, 40, &["OUT TO", "BE LUNCH"], (Red, 0.45));
    map.knob(50, 61, 3.5, BRASS);
    map.fill([49, 56, 2, 2], CHROME);
    map.board([4, 61, 56, 5], 6.0, (Brown, 0.66));
    stained(map, 16)
}

/// One chevron to a cell, with a fading wake. Any finer pattern along the belt would seem to stand still or
/// run backwards at 16 texels a frame, so the ribs run lengthways.
pub fn belt(way: IVec2, frame: i32) -> HeightMap {
    let mut map = HeightMap::new(64, 64, BLACK);
    map.edit_area([0, 0, 64, 64], |at, texel| {
        let from_middle = at.as_vec2() - Vec2::splat(31.5);
        let across = from_middle.perp_dot(way.as_vec2()).abs() as i32;
        let along = (from_middle.dot(way.as_vec2()) + 31.5) as i32;
        let behind_tip = (63 + frame * 64 / FRAMES - along - across * 3 / 4).rem_euclid(64);
        let rubber = if across % 6 == 5 { 0.24 } else { 0.31 };
        texel.paint = match (across, behind_tip) {
            (28.., _) if (along % 16).abs_diff(8) < 2 && (29..31).contains(&across) => (Steel, 0.3),
            (28.., _) => (Steel, [0.72, 0.6, 0.56, 0.42][across as usize - 28]),
            (26.., _) => BLACK,
            (..23, 0..2) => (Orange, 0.92),
            (..23, 2..13) => ORANGE,
            (..23, 13..36) => (Orange, rubber + 0.25 - (behind_tip - 13) as f32 * 0.013),
            _ => (Steel, rubber),
        };
    });
    map
}
