//! The cells, and what their tenants have left on the walls.

use super::materials::{CHALK, IRON, ORANGE, PAPER, bars, flaking_paint, stained, wall};
use crate::font::Font;
use crate::height_map::{HeightMap, Paint};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use crate::textures::tools::{BLACK, CHROME};

pub fn tally() -> HeightMap {
    let mut map = wall();
    for group in 0..11 {
        let (left, top) = (7 + group % 4 * 13, 19 + group / 4 * 9 + group % 3 % 2);
        for mark in 0..4 {
            let lean = (hash(group, mark, 5) * 1.4) as i32;
            map.hairline(&[[left + mark * 2, top], [left + mark * 2 + lean, top + 6]], BLACK);
        }
        map.hairline(&[[left - 1, top + 5], [left + 8, top + 1]], BLACK);
    }
    // The last mark was interrupted.
    map.hairline(&[[47, 38], [47, 44]], BLACK);
    map.hairline(&[[50, 38], [50, 46], [52, 58], [50, 70], [53, 88]], BLACK);
    map.text(Font::Tiny, 26, 55, "NOT LONG", BLACK);
    stained(map, 6)
}

pub fn graffiti() -> HeightMap {
    let mut map = wall();
    map.caption(27, 20, &["SAFER", "IN HERE"], CHALK);
    map.text(Font::Bold, 38, 37, "WRONG", (Red, 0.42));
    for (x, length) in [(23, 5), (31, 9), (45, 4), (52, 12)] {
        map.fill([x, 44, 1, length], (Red, 0.44));
    }
    for line in 0..2 {
        map.hairline(&[[25 + line * 5, 72], [25 + line * 5, 86]], CHALK);
        map.hairline(&[[20, 76 + line * 5], [35, 76 + line * 5]], CHALK);
    }
    for (x, y, mark) in [(23, 71, "X"), (29, 77, "X"), (34, 82, "X"), (34, 71, "O")] {
        map.text(Font::Tiny, x, y, mark, BLACK);
    }
    stained(map, 7)
}

pub fn wanted() -> HeightMap {
    const HIDE: Paint = (Violet, 0.4);
    let mut map = wall();
    map.board([8, 14, 48, 58], 1.0, PAPER);
    map.text(Font::Bold, 32, 17, "WANTED", (Red, 0.45));
    map.fill([16, 26, 32, 29], (Bone, 0.66));
    for y in (29..55).step_by(5) {
        map.fill([16, y, 32, 1], (Bone, 0.5));
    }
    map.pipe([24, 51], [40, 51], 4.0, HIDE);
    map.taper([32.0, 36.0, 8.0], [32.0, 45.0, 4.5], HIDE);
    for (root, way) in [(31, -1), (32, 1)] {
        map.hairline(&[[root + way * 5, 31], [root + way * 9, 28], [root + way * 12, 31]], (Violet, 0.2));
        for y in [38, 39] {
            map.hairline(&[[root + way * 2, y], [root + way * 5, y - 2]], (Gold, 0.92));
        }
        map.fill([root + way, 44, 1, 3], CHALK);
        map.fill([root + way * 3, 43, 1, 3], CHALK);
    }
    map.caption(32, 57, &["ANSWERS TO", "NOTHING"], BLACK);
    map.fill([6, 13, 6, 3], (Gold, 0.6));
    map.fill([52, 13, 6, 3], (Gold, 0.6));
    stained(map, 8)
}

/// It looks from side to side.
pub fn camera(frame: i32) -> HeightMap {
    let x = 32 + [0, 2, 0, -2][frame as usize];
    let mut map = wall();
    map.upright_cylinder([30, 0, 4, 18], 2.0, IRON);
    map.board([17, 16, 30, 29], 3.0, IRON);
    map.rivets([17, 16, 30, 29], CHROME);
    map.disc(32, 30, 13, -1.0, BLACK);
    map.knob(32, 30, 11.0, (Steel, 0.88));
    map.roundel([x, 30], 6, 13.0, BLACK);
    map.disc(x, 30, 4, 0.0, (GlowRed, 0.1));
    map.disc(x, 30, 2, 0.0, (GlowRed, 0.7));
    map.fill([x - 3, 26, 2, 2], CHALK);
    map.text(Font::Bold, 32, 53, "SMILE", BLACK);
    stained(map, 9)
}

pub fn number(digits: &str) -> HeightMap {
    let mut map = wall();
    flaking_paint(&mut map, [13, 18, 38, 32], ORANGE);
    map.text(Font::Bold, 32, 22, "CELL", BLACK);
    map.text(Font::Large, 32, 33, digits, BLACK);
    // The bridges that held the stencil together.
    map.fill([18, 37, 28, 1], ORANGE);
    map.fill([18, 43, 28, 1], ORANGE);
    stained(map, 10)
}

/// A window to the next cell, whose tenant is in.
pub fn barred() -> HeightMap {
    let mut map = wall();
    map.board([8, 17, 48, 29], 2.0, IRON);
    map.board([11, 20, 42, 23], -3.0, (Slate, 0.14));
    bars(&mut map, [11, 20, 42, 23]);
    for x in [26, 34] {
        map.fill([x, 30, 3, 2], (GlowAmber, 0.4));
    }
    for x in [17, 47] {
        map.edit_area([x, 46, 2, 10], |_, texel| texel.paint.1 *= 0.75);
    }
    stained(map, 11)
}

pub fn cell_door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, BLACK);
    map.edit_all(|at, texel| {
        texel.paint = (Slate, 0.08 + at.y * 0.16);
        texel.height = -2.0;
    });
    bars(&mut map, [3, 0, 58, 80]);
    for (top, height) in [(0, 5), (36, 6), (73, 7)] {
        map.board([0, top, 64, height], 2.0, (Orange, 0.66));
        for x in (8..60).step_by(8) {
            map.knob(x, top + height / 2, 1.2, (Orange, 0.85));
        }
    }
    for left in [0, 60] {
        map.board([left, 0, 4, 80], 3.0, (Orange, 0.62));
    }
    map.board([44, 30, 16, 18], 4.0, (Slate, 0.66));
    map.rivets([43, 29, 18, 20], CHROME);
    map.disc(52, 37, 2, 0.0, BLACK);
    map.fill([51, 38, 2, 5], BLACK);
    map.grime(0.24, 27);
    map
}

pub fn shutter() -> HeightMap {
    let mut map = HeightMap::new(64, 80, BLACK);
    for top in (0..80).step_by(10) {
        map.lying_cylinder([0, top, 64, 9], 2.0, (Steel, 0.46));
    }
    for top in [10, 60] {
        map.edit_area([0, top, 64, 19], |at, texel| {
            let is_yellow = ((at.x - 32).abs() + at.y) % 16 < 8;
            let tone = texel.paint.1;
            texel.paint = if is_yellow { (Gold, tone * 1.5) } else { (Steel, tone * 0.35) };
        });
    }
    for left in [0, 58] {
        map.board([left, 0, 6, 80], 4.0, IRON);
        for y in (5..80).step_by(10) {
            map.knob(left + 3, y, 1.7, CHROME);
        }
    }
    map.board([9, 35, 46, 19], 4.0, ORANGE);
    map.caption(32, 38, &["MIND YOUR", "LIMBS"], BLACK);
    map.grime(0.26, 28);
    map
}
