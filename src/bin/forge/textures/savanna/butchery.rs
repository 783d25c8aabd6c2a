//! The keepers' galleries and meat kitchen, tiled in the colours of the rock outside.

use super::materials::{IRON, IVORY};
use crate::font::Font;
use crate::height_map::{HeightMap, Paint};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use crate::textures::tools::{JET, Point, scatter};

const OCHRE: Paint = (Orange, 0.82);
const TERRACOTTA: Paint = (Orange, 0.53);
const UMBER: Paint = (Brown, 0.3);
const BLADE: Paint = (Steel, 0.78);
const BLOOD: Paint = (Red, 0.38);

/// Square glazed tiles, given the paint of each row.
fn tiles(rows: i32, size: i32, paint_of: impl Fn(i32) -> Paint) -> HeightMap {
    let mut map = HeightMap::new(64, rows, (Brown, 0.6));
    for row in 0..rows / size {
        let (ramp, tone) = paint_of(row);
        for column in 0..64 / size {
            let paint = (ramp, tone + (hash(column, row, 90) - 0.5) * 0.1);
            map.panel([column * size, row * size, size - 1, size - 1], 0.45, paint);
        }
    }
    map
}

fn zigzag(map: &mut HeightMap, top: i32) {
    map.board([0, top, 64, 12], 1.2, UMBER);
    map.edit_area([0, top + 2, 64, 8], |at, texel| {
        let below = at.y - (at.x % 16 - 8).abs();
        texel.paint = match below {
            2.. => (Red, 0.52),
            -1..2 => IVORY,
            _ => UMBER,
        };
    });
}

pub fn wall() -> HeightMap {
    let mut map = tiles(96, 8, |row| if row == 1 || row > 7 { TERRACOTTA } else { OCHRE });
    zigzag(&mut map, 56);
    map.aged(0.14, 91)
}

pub fn upper() -> HeightMap {
    let mut map = tiles(64, 8, |row| if row % 4 == 1 { TERRACOTTA } else { (Orange, 0.74) });
    map.grime(0.16, 92);
    map
}

pub fn pillar() -> HeightMap {
    let mut map = tiles(96, 8, |_| TERRACOTTA);
    zigzag(&mut map, 12);
    zigzag(&mut map, 56);
    map.board([-4, 0, 8, 96], 2.5, (Skin, 0.85));
    map.aged(0.18, 93)
}

pub fn trim(rows: i32) -> HeightMap {
    let mut map = tiles(rows, 8, |_| (Orange, 0.42));
    map.board([0, 0, 64, 3], 1.5, (Skin, 0.85));
    map.grime(0.2, 94);
    map
}

pub fn floor() -> HeightMap {
    let mut map = tiles(64, 16, |_| (Brown, 0.84));
    for (x, y) in [(15, 15), (47, 15), (15, 47), (47, 47)] {
        map.polygon(&[[x - 5, y], [x, y - 5], [x + 5, y], [x, y + 5]], 0.45, TERRACOTTA);
    }
    map.grime(0.14, 95);
    map
}

/// It has a rail for carcasses.
pub fn ceiling() -> HeightMap {
    let mut map = tiles(64, 32, |_| (Brown, 0.78));
    map.board([0, -3, 64, 6], 3.0, (Steel, 0.5));
    map.fill([0, 0, 64, 1], JET);
    map.board([29, -6, 5, 12], 4.0, IRON);
    map.grime(0.22, 96);
    map
}

pub fn lamp() -> HeightMap {
    let mut map = ceiling();
    map.slab([9, 19, 46, 26], 3, 3.0, IRON);
    for y in [23, 34] {
        map.fill([13, y, 38, 7], (GlowAmber, 0.4));
        map.fill([14, y + 2, 36, 3], (GlowAmber, 0.85));
    }
    map
}

pub fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, UMBER);
    for left in [2, 33] {
        map.slab([left, 2, 29, 76], 2, 2.0, (Steel, 0.68));
        map.disc(left + 14, 22, 9, 1.5, IRON);
        map.disc(left + 14, 22, 7, -2.0, (Slate, 0.25));
        map.paint_line(&[[left + 11, 23], [left + 15, 19]], 0.6, (Slate, 0.85));
        map.panel([left + 2, 62, 25, 13], 1.0, (Steel, 0.48));
        map.rivets([left + 2, 62, 25, 13], BLADE);
    }
    map.pipe([27, 38], [27, 52], 1.7, (Red, 0.62));
    map.pipe([37, 38], [37, 52], 1.7, (Red, 0.62));
    let smear = ["#.#.#", "#.#.#", "#####", "#####", ".###.", ".#.#.", ".#.#.", ".#...", ".#..."];
    map.doodle([46, 40], &smear, BLOOD);
    map.grime(0.24, 97);
    map
}

pub fn menu() -> HeightMap {
    let mut map = wall();
    map.framed_board([6, 14, 52, 52], 3.0, (Brown, 0.6), (Slate, 0.16));
    map.text(Font::Bold, 32, 19, "MENU", (Gold, 0.88));
    map.caption(32, 30, &["MON: GOAT", "TUE: GOAT", "WED: GOAT"], (Steel, 0.85));
    map.fill([32, 46, 19, 1], (Red, 0.7));
    map.text(Font::Tiny, 38, 53, "STAFF", (Red, 0.88));
    map
}

fn drip(map: &mut HeightMap, [x, y]: Point) {
    for ([dx, dy], random) in scatter(4, [7, 8], x) {
        map.fill([x - 3 + dx, y + dy, 1, 3 + (random * 14.0) as i32], BLOOD);
    }
}

pub fn hooks() -> HeightMap {
    let mut map = wall();
    drip(&mut map, [15, 64]);
    map.strip(&[[3, 15], [60, 15]], 1.6, 3.0, (Steel, 0.6));
    for x in [15, 36, 53] {
        map.strip(&[[x, 14], [x, 26], [x + 2, 28], [x + 4, 25]], 0.8, 4.0, BLADE);
    }
    map.taper([15.0, 28.0, 2.5], [15.0, 40.0, 2.0], IVORY);
    map.taper([15.0, 37.0, 4.0], [15.0, 55.0, 10.0], (Red, 0.56));
    map.paint_oval([15, 59], [8.0, 4.5], (Skin, 0.92));
    map.paint_oval([15, 59], [6.5, 3.2], (Pink, 0.66));
    map.paint_oval([15, 59], [2.0, 1.5], IVORY);
    map.taper([37.0, 33.0, 6.0], [38.0, 58.0, 7.5], (Red, 0.5));
    for y in (33..62).step_by(5) {
        map.paint_line(&[[33, y], [37, y + 2], [42, y + 1]], 0.7, (Skin, 0.9));
    }
    for link in 0..4 {
        let x = 54 + link % 2;
        map.pipe([x, 31 + link * 10], [109 - x, 36 + link * 10], 2.6, (Pink, 0.55));
    }
    map
}

pub fn cleavers() -> HeightMap {
    let mut map = wall();
    map.board([5, 22, 54, 5], 2.0, UMBER);
    for (left, width, length) in [(9, 6, 13), (20, 10, 20), (36, 18, 36)] {
        map.board([left, 17, 4, 13], 4.0, (Brown, 0.5));
        map.fill([left + 1, 20, 1, 1], BLADE);
        map.board([left, 30, width, length], 4.0, (Steel, 0.62));
        map.fill([left + width - 2, 30, 2, length], (Steel, 0.92));
        map.fill([left + 1, 26 + length, 2, 2], JET);
    }
    map.paint_oval([53, 50], [3.0, 4.0], (Orange, 0.6));
    map.paint_oval([49, 61], [4.0, 4.0], BLOOD);
    drip(&mut map, [49, 62]);
    map
}

/// A butcher's chart, of a keeper.
pub fn cuts() -> HeightMap {
    let meat = (Pink, 0.7);
    let mut map = wall();
    map.board([10, 12, 44, 58], 2.0, IVORY);
    map.caption(32, 15, &["BEST CUTS"], BLOOD);
    map.paint_oval([32, 29], [4.0, 4.4], meat);
    map.fill([27, 34, 11, 16], meat);
    map.fill([28, 23, 9, 3], (Olive, 0.5));
    map.fill([28, 26, 12, 1], (Olive, 0.35));
    map.doodle([30, 28], &["#...#", "", ".###."], BLOOD);
    for side in [-1, 1] {
        map.paint_line(&[[32 + side * 5, 36], [32 + side * 13, 47]], 2.0, meat);
        map.paint_line(&[[32 + side * 3, 49], [32 + side * 6, 64]], 2.4, meat);
    }
    for (left, y, dashes) in [(26, 33, 7), (18, 41, 15), (24, 49, 9), (23, 57, 10)] {
        map.doodle([left, y], &[&"#.".repeat(dashes)], JET);
    }
    map.rivets([9, 11, 46, 60], IRON);
    map.grime(0.08, 98);
    map
}
