//! The prison and its lost property office: raw concrete, an orange stripe and bars.

use glam::{IVec2, Vec2};

use super::texture::Texture::{Animated, Still};
use super::texture::{FRAMES, TextureSet};
use super::turbine::fittings::{BLACK, CHROME, aged, caption, lever, lying, mount, roundel, stroke, upright};
use crate::font::Font;
use crate::height_map::{Area, HeightMap, Paint};
use crate::noise::{self, hash};
use crate::ramp::Ramp::{self, *};

const CONCRETE: Paint = (Steel, 0.6);
const ORANGE: Paint = (Orange, 0.72);
const IRON: Paint = (Slate, 0.45);
const CHALK: Paint = (Steel, 0.95);
const PAPER: Paint = (Bone, 0.88);
const BRASS: Paint = (Gold, 0.76);
/// The row that things stand on, for each shelf from the top.
const SHELVES: [i32; 3] = [32, 60, 86];

pub const SET: TextureSet = &[
    ("wall", Still(|| stained(wall(), 1))),
    ("tally", Still(tally)),
    ("graffiti", Still(graffiti)),
    ("wanted", Still(wanted)),
    ("camera", Animated(camera)),
    ("number", Still(|| number("13"))),
    ("number_7", Still(|| number("07"))),
    ("barred", Still(barred)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("shelves", Still(shelves)),
    ("shelves_cases", Still(shelves_cases)),
    ("shelves_oddments", Still(shelves_oddments)),
    ("counter", Still(counter)),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("cell_door", Still(cell_door)),
    ("shutter", Still(shutter)),
    ("jamb", Still(jamb)),
    ("belt_north", Animated(|frame| belt(IVec2::NEG_Y, frame))),
    ("belt_east", Animated(|frame| belt(IVec2::X, frame))),
    ("belt_south", Animated(|frame| belt(IVec2::Y, frame))),
    ("belt_west", Animated(|frame| belt(IVec2::NEG_X, frame))),
];

fn stained(map: HeightMap, seed: i32) -> HeightMap {
    aged(map, 0.17, seed)
}

/// Pitted, and printed with the grain of the boards that it was poured against.
fn concrete(rows: i32, paint: Paint) -> HeightMap {
    let mut map = HeightMap::new(64, rows, paint);
    map.edit_area([0, 0, 64, rows], |at, texel| {
        let grain = noise::smooth(at.as_vec2() / 64.0, IVec2::new(4, 48), at.y / 8) - 0.5;
        texel.paint.1 += grain * 0.06 + (hash(0, at.y / 8, 2) - 0.5) * 0.06;
        if hash(at.x, at.y, 3) > 0.988 {
            texel.height -= 0.7;
        }
    });
    map
}

/// Paint that has flaked, and lets the surface show through.
fn daub(map: &mut HeightMap, area: Area, (ramp, tone): Paint) {
    map.edit_area(area, |at, texel| {
        let place = (at + IVec2::new(area[0], area[1])).as_vec2() / 64.0;
        let is_at_edge = at.y < 2 || at.y >= area[3] - 2;
        if noise::clouds(place, IVec2::splat(10), 4) < if is_at_edge { 0.68 } else { 0.8 } {
            texel.paint = (ramp, tone + (texel.paint.1 - CONCRETE.1) * 0.6);
        }
    });
}

/// Where a rod held the mould, and the rust that has run from it.
fn tie_hole(map: &mut HeightMap, x: i32, y: i32) {
    map.edit_area([x - 1, y, 2, 6 + (x + y) % 7], |_, texel| texel.paint = (Bone, texel.paint.1 * 0.85));
    map.disc(x, y, 2, -1.5, (Steel, 0.32));
}

fn wall() -> HeightMap {
    let mut map = concrete(96, CONCRETE);
    daub(&mut map, [0, 48, 64, 18], ORANGE);
    daub(&mut map, [0, 68, 64, 2], (Steel, 0.22));
    map.edit_area([63, 0, 1, 96], |_, texel| texel.height -= 1.5);
    for (x, y) in [(9, 15), (54, 15), (9, 77), (54, 77)] {
        tie_hole(&mut map, x, y);
    }
    map
}

fn tally() -> HeightMap {
    let mut map = wall();
    for group in 0..11 {
        let (left, top) = (7 + group % 4 * 13, 19 + group / 4 * 9 + group % 3 % 2);
        for mark in 0..4 {
            let lean = (hash(group, mark, 5) * 1.4) as i32;
            stroke(&mut map, &[[left + mark * 2, top], [left + mark * 2 + lean, top + 6]], BLACK);
        }
        stroke(&mut map, &[[left - 1, top + 5], [left + 8, top + 1]], BLACK);
    }
    // The last mark was interrupted.
    stroke(&mut map, &[[47, 38], [47, 44]], BLACK);
    stroke(&mut map, &[[50, 38], [50, 46], [52, 58], [50, 70], [53, 88]], BLACK);
    map.text(Font::Tiny, 26, 55, "NOT LONG", BLACK);
    stained(map, 6)
}

fn graffiti() -> HeightMap {
    let mut map = wall();
    caption(&mut map, 27, 20, &["SAFER", "IN HERE"], CHALK);
    map.text(Font::Bold, 38, 37, "WRONG", (Red, 0.42));
    for (x, length) in [(23, 5), (31, 9), (45, 4), (52, 12)] {
        map.fill([x, 44, 1, length], (Red, 0.44));
    }
    for line in 0..2 {
        stroke(&mut map, &[[25 + line * 5, 72], [25 + line * 5, 86]], CHALK);
        stroke(&mut map, &[[20, 76 + line * 5], [35, 76 + line * 5]], CHALK);
    }
    for (x, y, mark) in [(23, 71, "X"), (29, 77, "X"), (34, 82, "X"), (34, 71, "O")] {
        map.text(Font::Tiny, x, y, mark, BLACK);
    }
    stained(map, 7)
}

fn wanted() -> HeightMap {
    const HIDE: Paint = (Violet, 0.4);
    let mut map = wall();
    mount(&mut map, [8, 14, 48, 58], 1.0, PAPER).text(Font::Bold, 32, 17, "WANTED", (Red, 0.45));
    map.fill([16, 26, 32, 29], (Bone, 0.66));
    for y in (29..55).step_by(5) {
        map.fill([16, y, 32, 1], (Bone, 0.5));
    }
    map.pipe([24, 51], [40, 51], 4.0, HIDE).taper([32.0, 36.0, 8.0], [32.0, 45.0, 4.5], HIDE);
    for (root, way) in [(31, -1), (32, 1)] {
        stroke(&mut map, &[[root + way * 5, 31], [root + way * 9, 28], [root + way * 12, 31]], (Violet, 0.2));
        for y in [38, 39] {
            stroke(&mut map, &[[root + way * 2, y], [root + way * 5, y - 2]], (Gold, 0.92));
        }
        map.fill([root + way, 44, 1, 3], CHALK).fill([root + way * 3, 43, 1, 3], CHALK);
    }
    caption(&mut map, 32, 57, &["ANSWERS TO", "NOTHING"], BLACK);
    map.fill([6, 13, 6, 3], (Gold, 0.6)).fill([52, 13, 6, 3], (Gold, 0.6));
    stained(map, 8)
}

/// It looks from side to side.
fn camera(frame: i32) -> HeightMap {
    let x = 32 + [0, 2, 0, -2][frame as usize];
    let mut map = wall();
    upright(&mut map, [30, 0, 4, 18], 2.0, IRON);
    mount(&mut map, [17, 16, 30, 29], 3.0, IRON).rivets([17, 16, 30, 29], CHROME);
    map.disc(32, 30, 13, -1.0, BLACK).knob(32, 30, 11.0, (Steel, 0.88));
    roundel(&mut map, [x, 30], 6, 13.0, BLACK);
    map.disc(x, 30, 4, 0.0, (GlowRed, 0.1)).disc(x, 30, 2, 0.0, (GlowRed, 0.7));
    map.fill([x - 3, 26, 2, 2], CHALK).text(Font::Bold, 32, 53, "SMILE", BLACK);
    stained(map, 9)
}

fn number(digits: &str) -> HeightMap {
    let mut map = wall();
    daub(&mut map, [13, 18, 38, 32], ORANGE);
    map.text(Font::Bold, 32, 22, "CELL", BLACK).text(Font::Large, 32, 33, digits, BLACK);
    // The bridges that held the stencil together.
    map.fill([18, 37, 28, 1], ORANGE).fill([18, 43, 28, 1], ORANGE);
    stained(map, 10)
}

fn bars(map: &mut HeightMap, [left, top, width, height]: Area) {
    for x in (left + 3..left + width - 3).step_by(8) {
        upright(map, [x, top, 3, height], 1.0, (Steel, 0.66));
    }
}

/// A window to the next cell, whose tenant is in.
fn barred() -> HeightMap {
    let mut map = wall();
    mount(&mut map, [8, 17, 48, 29], 2.0, IRON);
    mount(&mut map, [11, 20, 42, 23], -3.0, (Slate, 0.14));
    bars(&mut map, [11, 20, 42, 23]);
    for x in [26, 34] {
        map.fill([x, 30, 3, 2], (GlowAmber, 0.4));
    }
    for x in [17, 47] {
        map.edit_area([x, 46, 2, 10], |_, texel| texel.paint.1 *= 0.75);
    }
    stained(map, 11)
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    upright(&mut map, [30, 0, 4, 18], 2.0, IRON);
    lever(&mut map, is_on, (Slate, 0.62));
    stained(map, 12)
}

/// Orange racking against the concrete.
fn racking() -> HeightMap {
    let mut map = concrete(96, (Steel, 0.42));
    for top in SHELVES {
        mount(&mut map, [0, top, 64, 4], 6.0, ORANGE).fill([8 + top / 2, top + 1, 6, 2], PAPER);
    }
    mount(&mut map, [-3, 0, 6, 96], 7.0, (Orange, 0.64));
    for y in (2..96).step_by(6) {
        map.fill([-1, y, 2, 2], (Orange, 0.25));
    }
    map
}

fn suitcase(map: &mut HeightMap, left: i32, foot: i32, [width, height]: [i32; 2], ramp: Ramp) {
    let top = foot - height;
    let middle = left + width / 2;
    map.fill([middle - 3, top - 2, 6, 1], BLACK);
    map.fill([middle - 3, top - 1, 1, 1], BLACK).fill([middle + 2, top - 1, 1, 1], BLACK);
    map.slab([left, top, width, height], 1, 2.0, (ramp, 0.58));
    for x in [left + 3, left + width - 5] {
        map.fill([x, top, 2, height], (Brown, 0.32)).fill([x, top + 3, 2, 2], BRASS);
    }
    map.fill([middle - 2, top + height / 2, 4, 3], PAPER);
}

fn umbrella(map: &mut HeightMap, x: i32, foot: i32, ramp: Ramp) {
    let top = foot - 22;
    stroke(
        map,
        &[[x, foot - 1], [x, top + 1], [x + 1, top], [x + 2, top], [x + 3, top + 1], [x + 3, top + 2]],
        (Brown, 0.9),
    );
    map.taper(
        [x as f32 + 0.5, top as f32 + 9.0, 2.6],
        [x as f32 + 0.5, foot as f32 - 2.0, 0.8],
        (ramp, 0.62),
    );
}

fn teddy(map: &mut HeightMap, x: i32, foot: i32) {
    const FUR: Paint = (Brown, 0.85);
    map.knob(x, foot - 6, 5.5, FUR);
    for way in [-1, 1] {
        map.knob(x + way * 4, foot - 19, 2.2, FUR).knob(x + way * 5, foot - 2, 2.7, FUR);
        map.pipe([x + way * 5, foot - 9], [x + way * 7, foot - 7], 1.8, FUR);
    }
    roundel(map, [x, foot - 15], 5, 6.0, FUR);
    map.fill([x - 2, foot - 14, 4, 3], PAPER).fill([x - 1, foot - 14, 2, 1], BLACK);
    map.fill([x - 3, foot - 17, 1, 2], BLACK).fill([x + 2, foot - 17, 1, 2], BLACK);
    map.fill([x - 3, foot - 10, 6, 2], (Red, 0.65));
}

fn tuba(map: &mut HeightMap, left: i32, foot: i32) {
    let bend = [[16, 10], [15, 5], [12, 3], [6, 3], [3, 6], [3, 12], [6, 15], [11, 14]]
        .map(|[x, y]| [left + x, foot - y]);
    for pair in bend.windows(2) {
        map.pipe(pair[0], pair[1], 1.9, BRASS);
    }
    for x in [6, 9, 12] {
        upright(map, [left + x, foot - 13, 2, 8], 4.0, (Steel, 0.8));
    }
    for (row, half) in (0..).zip([8, 8, 6, 5, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2]) {
        upright(map, [left + 16 - half, foot - 22 + row, half * 2, 1], 5.0, BRASS);
    }
    map.fill([left + 10, foot - 22, 12, 1], (Gold, 0.25)).fill([left + 10, foot - 23, 12, 1], (Gold, 0.9));
}

fn shelves() -> HeightMap {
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

fn shelves_cases() -> HeightMap {
    let [high, middle, low] = SHELVES;
    let mut map = racking();
    suitcase(&mut map, 5, high, [20, 14], Olive);
    suitcase(&mut map, 28, high, [30, 19], Bone);
    suitcase(&mut map, 6, middle, [32, 19], Teal);
    suitcase(&mut map, 40, middle, [18, 12], Pink);
    suitcase(&mut map, 20, low, [36, 17], Slate);
    umbrella(&mut map, 9, low, Gold);
    // One was packed by its contents.
    for (from, to) in [
        ([36.0, 47.0, 2.2], [44.0, 42.0, 1.7]),
        ([44.0, 42.0, 1.7], [51.0, 44.0, 1.2]),
        ([51.0, 44.0, 1.2], [55.0, 39.0, 0.7]),
    ] {
        map.taper(from, to, (Green, 0.72));
    }
    stained(map, 14)
}

fn shelves_oddments() -> HeightMap {
    let [high, middle, low] = SHELVES;
    let mut map = racking();
    upright(&mut map, [9, high - 16, 12, 15], 3.0, (Steel, 0.2)).fill([9, high - 6, 12, 3], (Red, 0.6));
    mount(&mut map, [5, high - 2, 20, 2], 3.0, (Steel, 0.2));
    for (book, ramp) in (0..).zip([Red, Teal, Gold, Blue, Green, Brown, Violet]) {
        let height = 13 + book * 5 % 7;
        upright(&mut map, [29 + book * 4, high - height, 4, height], 3.0, (ramp, 0.5));
        map.fill([29 + book * 4, high - height + 3, 3, 1], BRASS);
    }
    mount(&mut map, [5, middle - 17, 33, 17], 3.0, (Brown, 0.8));
    caption(&mut map, 22, middle - 15, &["LEFT", "SOCKS"], BLACK);
    map.knob(49, middle - 10, 9.5, (Steel, 0.92));
    mount(&mut map, [43, middle - 14, 13, 8], 9.0, (Gold, 0.55)).fill([45, middle - 13, 3, 2], (Gold, 0.95));
    lying(&mut map, [42, middle - 3, 14, 3], 9.0, IRON);
    roundel(&mut map, [16, low - 9], 9, 3.0, (Teal, 0.62));
    map.fill([11, low - 19, 10, 2], (Teal, 0.95)).fill([10, low - 13, 1, 3], (Teal, 0.95));
    map.slab([12, low - 10, 7, 5], 1, 0.0, ORANGE).fill([19, low - 10, 2, 5], (Orange, 0.9));
    map.fill([13, low - 9, 1, 1], BLACK);
    mount(&mut map, [29, low - 15, 29, 15], 3.0, (Brown, 0.72)).text(Font::Tiny, 44, low - 10, "HOPE", BLACK);
    stained(map, 15)
}

fn counter() -> HeightMap {
    let mut map = wall();
    mount(&mut map, [7, 12, 50, 17], 2.0, (Blue, 0.4));
    caption(&mut map, 32, 14, &["LOST", "PROPERTY"], CHALK);
    mount(&mut map, [8, 31, 48, 30], 1.0, IRON).grille([10, 33, 44, 28], 4, (Slate, 0.62));
    mount(&mut map, [14, 38, 36, 16], 2.0, PAPER);
    caption(&mut map, 32, 40, &["OUT TO", "BE LUNCH"], (Red, 0.45));
    map.knob(50, 61, 3.5, BRASS).fill([49, 56, 2, 2], CHROME);
    mount(&mut map, [4, 61, 56, 5], 6.0, (Brown, 0.66));
    stained(map, 16)
}

fn upper() -> HeightMap {
    let mut map = concrete(64, (Steel, 0.56));
    map.panel([63, 0, 1, 63], -1.5, (Steel, 0.45)).panel([0, 63, 64, 1], -1.5, (Steel, 0.45));
    for (x, y) in [(9, 12), (54, 12), (9, 46), (54, 46)] {
        tie_hole(&mut map, x, y);
    }
    map.grime(0.2, 17);
    map
}

fn pillar() -> HeightMap {
    let mut map = concrete(96, CONCRETE);
    daub(&mut map, [0, 48, 64, 18], ORANGE);
    for x in [17, 29, 41] {
        map.edit_area([x, 0, 6, 96], |_, texel| texel.height -= 2.0);
    }
    for left in [0, 56] {
        mount(&mut map, [left, 0, 8, 96], 2.0, IRON).stripes([left, 48, 8, 40], ORANGE);
        for y in (14..48).step_by(12) {
            map.knob(left + 4, y, 1.5, CHROME);
        }
    }
    stained(map, 18)
}

fn skirting() -> HeightMap {
    let mut map = concrete(8, (Steel, 0.32));
    map.edit_area([0, 0, 64, 7], |_, texel| texel.height += 1.0).grime(0.3, 19);
    map
}

fn cornice() -> HeightMap {
    let mut map = concrete(8, (Steel, 0.42));
    lying(&mut map, [0, 2, 64, 4], 2.0, IRON);
    for left in [14, 46] {
        mount(&mut map, [left, 1, 3, 6], 3.0, (Orange, 0.6));
    }
    map.grime(0.25, 20);
    map
}

fn step() -> HeightMap {
    let mut map = concrete(16, (Steel, 0.52));
    mount(&mut map, [0, 0, 64, 5], 2.0, BLACK).stripes([0, 0, 64, 5], ORANGE).grime(0.25, 21);
    map
}

fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Bone, 0.5));
    map.edit_area([0, 0, 64, 64], |at, texel| {
        let stone = noise::voronoi(at.as_vec2() / 64.0, IVec2::splat(14), 22);
        let is_exposed = stone.depth > 0.4 && stone.random < 0.3;
        texel.paint = if is_exposed { (Steel, 0.42 + stone.random * 0.6) } else { (Bone, 0.5) };
    });
    stroke(&mut map, &[[40, 0], [42, 6], [48, 9], [50, 15], [57, 17], [62, 22]], (Bone, 0.4));
    map.panel([63, 0, 1, 63], -1.0, (Bone, 0.32)).panel([0, 63, 64, 1], -1.0, (Bone, 0.32));
    map.grime(0.14, 23);
    map
}

/// A waffle slab.
fn ceiling() -> HeightMap {
    let mut map = concrete(64, (Steel, 0.52));
    for index in 0..4 {
        map.slab([4 + index % 2 * 32, 4 + index / 2 * 32, 24, 24], 1, -3.0, (Steel, 0.42));
    }
    map.grime(0.2, 24);
    map
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    mount(&mut map, [12, 12, 40, 40], 3.0, (Orange, 0.6)).rivets([11, 11, 42, 42], CHROME);
    map.fill([17, 17, 30, 30], (GlowAmber, 0.72)).slab([19, 19, 26, 26], 4, 0.0, (GlowAmber, 0.88));
    map.disc(32, 32, 9, 0.0, (GlowAmber, 1.0));
    for x in [23, 31, 39] {
        map.fill([x, 17, 2, 30], (Steel, 0.28));
    }
    map
}

fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, BLACK);
    map.panel([2, 1, 60, 78], 2.0, (Slate, 0.56)).panel([8, 7, 48, 60], -1.0, (Slate, 0.5));
    for y in (6..70).step_by(9) {
        map.knob(5, y, 1.4, CHROME).knob(59, y, 1.4, CHROME);
    }
    mount(&mut map, [16, 11, 32, 17], 3.0, ORANGE);
    mount(&mut map, [19, 14, 26, 11], -1.0, (Slate, 0.12));
    bars(&mut map, [19, 14, 26, 11]);
    lying(&mut map, [8, 37, 48, 5], 4.0, CHROME);
    mount(&mut map, [40, 32, 13, 16], 6.0, ORANGE).disc(46, 38, 2, 0.0, BLACK).fill([45, 39, 2, 5], BLACK);
    map.panel([18, 53, 28, 9], 1.0, IRON).pipe([28, 58], [36, 58], 1.2, CHROME);
    map.stripes([3, 70, 58, 8], ORANGE).patches(0.01, 25, Brown).grime(0.22, 26);
    map
}

fn cell_door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, BLACK);
    map.edit_all(|at, texel| {
        texel.paint = (Slate, 0.08 + at.y * 0.16);
        texel.height = -2.0;
    });
    bars(&mut map, [3, 0, 58, 80]);
    for (top, height) in [(0, 5), (36, 6), (73, 7)] {
        mount(&mut map, [0, top, 64, height], 2.0, (Orange, 0.66));
        for x in (8..60).step_by(8) {
            map.knob(x, top + height / 2, 1.2, (Orange, 0.85));
        }
    }
    for left in [0, 60] {
        mount(&mut map, [left, 0, 4, 80], 3.0, (Orange, 0.62));
    }
    mount(&mut map, [44, 30, 16, 18], 4.0, (Slate, 0.66)).rivets([43, 29, 18, 20], CHROME);
    map.disc(52, 37, 2, 0.0, BLACK).fill([51, 38, 2, 5], BLACK).grime(0.24, 27);
    map
}

fn shutter() -> HeightMap {
    let mut map = HeightMap::new(64, 80, BLACK);
    for top in (0..80).step_by(10) {
        lying(&mut map, [0, top, 64, 9], 2.0, (Steel, 0.46));
    }
    for top in [10, 60] {
        map.edit_area([0, top, 64, 19], |at, texel| {
            let is_yellow = ((at.x - 32).abs() + at.y) % 16 < 8;
            let tone = texel.paint.1;
            texel.paint = if is_yellow { (Gold, tone * 1.5) } else { (Steel, tone * 0.35) };
        });
    }
    for left in [0, 58] {
        mount(&mut map, [left, 0, 6, 80], 4.0, IRON);
        for y in (5..80).step_by(10) {
            map.knob(left + 3, y, 1.7, CHROME);
        }
    }
    mount(&mut map, [9, 35, 46, 19], 4.0, ORANGE);
    caption(&mut map, 32, 38, &["MIND YOUR", "LIMBS"], BLACK);
    map.grime(0.26, 28);
    map
}

fn jamb() -> HeightMap {
    let mut map = concrete(80, CONCRETE);
    daub(&mut map, [0, 32, 64, 18], ORANGE);
    mount(&mut map, [20, 0, 24, 80], 2.0, IRON).grille([28, 0, 8, 80], 4, (Steel, 0.3));
    for y in (5..80).step_by(10) {
        map.knob(24, y, 1.4, CHROME).knob(40, y, 1.4, CHROME);
    }
    map.grime(0.22, 29);
    map
}

/// One chevron to a cell, with a fading wake. Any finer pattern along the belt would seem to stand still or
/// run backwards at 16 texels a frame, so the ribs run lengthways.
fn belt(way: IVec2, frame: i32) -> HeightMap {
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
