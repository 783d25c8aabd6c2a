//! The engine deck: riveted green iron, copper pipes and diamond plate. Little glows, since it is seen by torch.

pub mod fittings;

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::texture::Texture::{Animated, Still};
use super::texture::{FRAMES, TextureSet};
use crate::font::Font;
use crate::height_map::{HOLE, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use fittings::{
    BLACK, CHROME, YELLOW, aged, caption, lever, lying, mount, on_circle, roundel, stroke, upright,
};

const IRON: Paint = (Green, 0.41);
const RIB: Paint = (Green, 0.46);
const SHADE: Paint = (Green, 0.24);
const RIVET: Paint = (Green, 0.6);
const COPPER: Paint = (Orange, 0.62);
const BRASS: Paint = (Gold, 0.64);
const ENAMEL: Paint = (Bone, 0.92);
const PLATE: Paint = (Steel, 0.46);

pub const SET: TextureSet = &[
    ("wall", Still(|| oily(wall(), 1))),
    ("gauges", Still(gauges)),
    ("housing", Still(housing)),
    ("pipework", Still(pipework)),
    ("fuses", Still(fuses)),
    ("accident", Still(accident)),
    ("tools", Still(tools)),
    ("coolant", Animated(coolant)),
    ("generator", Still(generator)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("floor_guide", Still(floor_guide)),
    ("grille", Still(grille)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
    ("rail", Still(rail)),
];

/// Chips the green paint down to its primer, and dirties the rest.
fn oily(mut map: HeightMap, seed: i32) -> HeightMap {
    map.edit_all(|at, texel| {
        let wear = noise::clouds(at, IVec2::new(6, 8), seed + 40) + at.y * 0.1;
        if texel.paint.0 == Green && wear > 0.83 {
            texel.paint = (Olive, texel.paint.1);
        }
    });
    aged(map, 0.24, seed)
}

fn rivet_row(map: &mut HeightMap, y: i32) {
    for x in (8..60).step_by(6) {
        map.knob(x, y, 1.3, RIVET);
    }
}

/// Half of a girder at each side, so that two walls make a whole one.
fn girders(map: &mut HeightMap) {
    let rows = map.rows();
    mount(map, [-4, 0, 8, rows], 3.0, RIB);
    for y in (4..rows).step_by(8) {
        map.knob(0, y, 1.7, RIVET);
    }
}

/// The steam main, which runs unbroken past every wall that leaves room for it.
fn steam_main(map: &mut HeightMap) {
    lying(map, [0, 11, 64, 9], 6.0, COPPER);
    upright(map, [-3, 9, 6, 13], 8.0, BRASS).fill([0, 9, 1, 13], (Gold, 0.3));
}

/// Bare plate between girders, over a finned dado.
fn bay() -> HeightMap {
    let mut map = HeightMap::new(64, 96, IRON);
    map.panel([0, 70, 64, 26], -1.0, SHADE);
    for x in (7..58).step_by(6) {
        upright(&mut map, [x, 74, 3, 13], 1.0, IRON);
    }
    mount(&mut map, [0, 66, 64, 5], 2.0, RIB).fill([0, 67, 64, 3], (Gold, 0.68));
    girders(&mut map);
    steam_main(&mut map);
    map
}

fn wall() -> HeightMap {
    let mut map = bay();
    mount(&mut map, [4, 42, 56, 6], 1.0, RIB);
    for y in [28, 45, 62] {
        rivet_row(&mut map, y);
    }
    map.panel([40, 31, 1, 11], -1.0, SHADE).panel([22, 48, 1, 12], -1.0, SHADE);
    for (x, y) in [(44, 34), (44, 39), (26, 52), (26, 57)] {
        map.knob(x, y, 1.3, RIVET);
    }
    lying(&mut map, [0, 22, 64, 3], 4.0, (Orange, 0.5));
    map
}

/// `reading` runs from 0 to 1, and is in the red above 0.75.
fn dial(map: &mut HeightMap, middle: [i32; 2], radius: i32, reading: f32) {
    let turns = |reading: f32| (reading - 0.5) * 0.72;
    let corner = middle.map(|along| along - 1);
    roundel(map, middle, radius, 9.0, BRASS);
    roundel(map, middle, radius - 2, 8.6, ENAMEL);
    for tick in 0..=radius {
        let share = tick as f32 / radius as f32;
        let [x, y] = on_circle(corner, radius as f32 - 4.0, turns(share));
        let (size, paint) = if share > 0.75 { (1 + radius / 9, (Red, 0.65)) } else { (1, (Steel, 0.3)) };
        map.fill([x, y, size, size], paint);
    }
    stroke(map, &[corner, on_circle(corner, radius as f32 - 4.0, turns(reading))], BLACK);
    map.fill([corner[0], corner[1], 2, 2], BLACK);
}

fn handwheel(map: &mut HeightMap, middle: [i32; 2], radius: i32, paint: Paint) {
    let [x, y] = middle;
    for spoke in 0..5 {
        map.pipe(middle, on_circle(middle, radius as f32 - 2.0, spoke as f32 / 5.0), 1.1, paint);
    }
    map.edit_area([x - radius, y - radius, radius * 2, radius * 2], |at, texel| {
        let inside = radius as f32 - (at.as_vec2() + 0.5 - radius as f32).length();
        if (0.0..2.8).contains(&inside) {
            *texel = Texel { paint, height: 12.0 };
        }
    });
    map.knob(x, y, 2.4, (Gold, 0.8));
}

fn gauges() -> HeightMap {
    let mut map = bay();
    for (x, length) in [(19, 14), (36, 34), (48, 12), (51, 36)] {
        upright(&mut map, [x - 1, 20, 3, length], 3.0, COPPER);
    }
    dial(&mut map, [19, 38], 13, 0.86);
    dial(&mut map, [47, 33], 9, 0.3);
    dial(&mut map, [37, 55], 7, 0.6);
    dial(&mut map, [52, 53], 7, 0.0);
    mount(&mut map, [8, 55, 20, 9], 2.0, ENAMEL).text(Font::Tiny, 18, 57, "FINE", BLACK);
    oily(map, 2)
}

fn housing() -> HeightMap {
    const MIDDLE: [i32; 2] = [32, 52];
    let mut map = bay();
    mount(&mut map, [11, 72, 42, 16], 4.0, IRON).rivets([11, 78, 42, 10], RIVET);
    roundel(&mut map, MIDDLE, 29, 6.0, (Green, 0.54));
    roundel(&mut map, MIDDLE, 23, 7.0, BRASS);
    map.edit_area([11, 31, 42, 42], |at, texel| {
        let from_hub = at.as_vec2() - 20.5;
        if from_hub.length() < 21.0 {
            let turns = libm::atan2f(from_hub.y, from_hub.x) / TAU;
            let blade = (turns * 11.0 + from_hub.length() * 0.045).rem_euclid(1.0);
            let tone = if blade < 0.22 { 0.08 } else { 0.2 + blade * 0.62 };
            *texel = Texel { paint: (Steel, tone), height: 3.0 };
        }
    });
    for bolt in 0..16 {
        let [x, y] = on_circle(MIDDLE, 26.0, bolt as f32 / 16.0);
        map.knob(x, y, 1.5, (Green, 0.76));
    }
    map.disc(32, 52, 7, 2.0, COPPER).knob(32, 52, 4.0, (Gold, 0.8));
    oily(map, 3)
}

fn pipework() -> HeightMap {
    let mut map = bay();
    mount(&mut map, [4, 20, 56, 76], -1.0, (Green, 0.32));
    lying(&mut map, [12, 72, 42, 5], 1.0, COPPER);
    lying(&mut map, [28, 33, 24, 4], 1.0, COPPER);
    for (left, width, joints) in [(7, 11, [24, 62]), (22, 4, [40, 80]), (29, 4, [28, 56]), (43, 8, [26, 66])]
    {
        upright(&mut map, [left, 20, width, 76], 4.0, COPPER);
        for top in joints {
            upright(&mut map, [left - 1, top, width + 2, 4], 5.0, BRASS);
        }
    }
    map.edit_area([4, 20, 56, 76], |at, texel| {
        let bloom = noise::clouds(at.as_vec2() / 64.0, IVec2::new(8, 4), 4);
        if texel.paint.0 == Orange && bloom > 0.68 {
            texel.paint = (Teal, texel.paint.1);
        }
    });
    // A leak, mended with a sock.
    upright(&mut map, [6, 40, 13, 12], 6.0, (Bone, 0.74)).fill([6, 42, 13, 1], (Red, 0.55));
    map.fill([6, 45, 13, 1], (Red, 0.55)).pipe([17, 50], [19, 57], 2.2, (Bone, 0.8));
    handwheel(&mut map, [47, 48], 11, (Red, 0.62));
    oily(map, 5)
}

fn fuses() -> HeightMap {
    let mut map = bay();
    for x in [16, 30, 44] {
        upright(&mut map, [x, 76, 3, 20], 3.0, (Steel, 0.3));
    }
    mount(&mut map, [8, 24, 48, 54], 5.0, (Steel, 0.55)).panel([10, 34, 44, 42], -2.0, (Steel, 0.2));
    map.fill([10, 26, 44, 7], YELLOW).text(Font::Tiny, 32, 27, "9000 VOLTS", BLACK);
    for fuse in 0..10 {
        let (left, top) = (14 + fuse % 5 * 8, 38 + fuse / 5 * 19);
        for cap in [top, top + 12] {
            upright(&mut map, [left, cap, 5, 3], 5.0, BRASS);
        }
        match fuse {
            // One has blown, and a fork does for another.
            3 => {
                map.edit_area([left - 6, top - 3, 17, 20], |at, texel| {
                    texel.paint.1 *= ((at - IVec2::new(8, 10)).as_vec2().length() / 10.0).min(1.0);
                });
            }
            6 => {
                map.fill([left + 2, top, 1, 17], (Steel, 0.95)).fill([left, top + 4, 5, 2], (Steel, 0.95));
                for tine in [0, 2, 4] {
                    map.fill([left + tine, top - 2, 1, 6], (Steel, 0.95));
                }
            }
            _ => {
                upright(&mut map, [left, top + 3, 5, 9], 5.0, (Bone, 0.76));
                map.fill([left, top + 7, 5, 1], ([Red, Blue][fuse as usize % 2], 0.55));
            }
        }
    }
    oily(map, 6)
}

fn accident() -> HeightMap {
    let mut map = bay();
    mount(&mut map, [6, 23, 52, 48], 4.0, (Steel, 0.35)).fill([7, 24, 50, 46], ENAMEL);
    caption(&mut map, 32, 26, &["DAYS SINCE", "LAST", "ACCIDENT"], BLACK);
    map.panel([23, 48, 18, 20], 1.0, BLACK).text(Font::Large, 32, 51, "0", (Steel, 0.98));
    map.disc(49, 59, 3, 0.1, (Red, 0.48));
    for (x, top, length) in [(45, 52, 5), (47, 50, 6), (49, 50, 22), (51, 51, 15), (53, 56, 3), (47, 60, 7)] {
        map.fill([x, top, 1, length], (Red, 0.48));
    }
    oily(map, 7)
}

/// The biggest spanner has been taken, by someone who needed it.
fn tools() -> HeightMap {
    const BOARD: Paint = (Brown, 0.7);
    let mut map = bay();
    mount(&mut map, [7, 24, 50, 46], 3.0, BOARD).rivets([6, 23, 52, 48], CHROME);
    for (x, length, radius) in [(13, 14, 3), (22, 19, 4), (33, 23, 5), (47, 26, 7)] {
        let (rise, paint) = if radius == 7 { (0.0, (Brown, 0.3)) } else { (1.0, (Steel, 0.8)) };
        let head = 27 + radius;
        mount(&mut map, [x - radius / 2, head, radius / 2 * 2, length], 3.0 + rise, paint);
        roundel(&mut map, [x, head], radius, 3.0 + rise, paint);
        mount(&mut map, [x - radius / 3, 27, radius / 3 * 2, radius], 3.0, BOARD);
    }
    map.text(Font::Tiny, 32, 62, "PUT IT BACK", ENAMEL);
    oily(map, 8)
}

/// It tiles upward, for a column as tall as the room.
fn coolant(frame: i32) -> HeightMap {
    let climbed = frame * 32 / FRAMES;
    let mut map = HeightMap::new(64, 96, SHADE);
    map.edit_area([8, 0, 48, 96], |at, texel| {
        let core = 1.0 - ((at.x as f32 - 23.5) / 24.0).powi(2);
        let flow = Vec2::new(at.x as f32 / 48.0, (at.y + climbed) as f32 / 32.0);
        let swirl = noise::clouds(flow, IVec2::new(6, 1), 9);
        let dither = noise::dither(at.x as usize, at.y as usize) - 0.5;
        texel.paint = (GlowCyan, (core * (0.2 + swirl * 0.8) + dither * 0.12).max(0.0));
    });
    for (x, y, radius) in [(18, 3, 2), (29, 20, 3), (41, 9, 2), (47, 26, 1), (35, 30, 1), (22, 13, 1)] {
        for repeat in [0, 32, 64] {
            map.disc(x, y + repeat - climbed, radius, 0.0, (GlowCyan, 1.0));
            map.disc(x + 1, y + repeat - climbed + 1, radius - 1, 0.0, (GlowCyan, 0.6));
        }
    }
    for left in [4, 56] {
        upright(&mut map, [left, 0, 4, 96], 2.0, COPPER);
    }
    girders(&mut map);
    lying(&mut map, [0, -9, 64, 18], 5.0, RIB);
    for top in [-12, 9] {
        lying(&mut map, [0, top, 64, 3], 4.0, BRASS);
    }
    for x in (4..64).step_by(8) {
        map.knob(x, 0, 1.8, RIVET);
    }
    map.grime(0.22, 10);
    map
}

/// A drum on its side, whose windings show. Cells of it side by side make one long machine.
fn generator() -> HeightMap {
    let mut map = HeightMap::new(64, 96, (Green, 0.12));
    lying(&mut map, [0, 8, 64, 68], 3.0, IRON);
    for left in (11..52).step_by(11) {
        lying(&mut map, [left, 22, 9, 26], 0.0, (Orange, 0.68));
        map.edit_area([left, 22, 9, 26], |at, texel| texel.paint.1 *= [1.1, 0.72][at.x as usize % 2]);
    }
    rivet_row(&mut map, 17);
    rivet_row(&mut map, 70);
    lying(&mut map, [-6, 4, 12, 76], 6.0, RIB).fill([0, 4, 1, 76], SHADE);
    for y in [9, 16, 25, 36, 48, 59, 68, 75] {
        map.knob(-3, y, 1.6, BRASS).knob(4, y, 1.6, BRASS);
    }
    mount(&mut map, [12, 54, 40, 11], 4.0, BRASS).fill([13, 55, 38, 9], (Red, 0.4));
    map.text(Font::Tiny, 32, 57, "OLD MAUD", (Gold, 0.95));
    mount(&mut map, [0, 80, 64, 16], 7.0, (Steel, 0.35)).stripes([0, 81, 64, 6], YELLOW);
    oily(map, 11)
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    upright(&mut map, [29, 76, 6, 20], 4.0, COPPER);
    lever(&mut map, is_on, (Bone, 0.7));
    oily(map, 12)
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Green, 0.38));
    for left in [13, 21] {
        upright(&mut map, [left, 0, 5, 64], 3.0, (Orange, 0.54));
    }
    mount(&mut map, [11, 24, 17, 3], 4.0, BRASS);
    map.slab([34, 12, 20, 30], 5, 1.0, IRON).grille([38, 17, 12, 20], 4, IRON);
    mount(&mut map, [0, 54, 64, 10], 4.0, IRON);
    rivet_row(&mut map, 59);
    girders(&mut map);
    map.grime(0.28, 13);
    map
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, SHADE);
    upright(&mut map, [24, 0, 16, 96], 1.0, COPPER);
    for top in [0, 32, 64] {
        map.pipe([14, top], [50, top + 16], 2.6, RIB).pipe([50, top + 16], [14, top + 32], 2.6, RIB);
    }
    for left in [0, 48] {
        mount(&mut map, [left, 0, 16, 96], 6.0, RIB).stripes([left, 66, 16, 22], YELLOW);
        for y in (4..64).step_by(8) {
            map.knob(left + 4, y, 1.6, RIVET).knob(left + 12, y, 1.6, RIVET);
        }
    }
    oily(map, 14)
}

fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, BLACK);
    map.panel([0, 0, 64, 7], 1.0, (Steel, 0.3));
    for x in (8..64).step_by(16) {
        map.knob(x, 4, 1.7, (Steel, 0.55));
    }
    map.grime(0.35, 15);
    map
}

fn cornice() -> HeightMap {
    let mut map = HeightMap::new(64, 8, (Green, 0.15));
    mount(&mut map, [0, 0, 64, 7], 2.0, IRON);
    for x in (4..64).step_by(8) {
        map.knob(x, 3, 1.4, RIVET);
    }
    map.grime(0.3, 16);
    map
}

fn step() -> HeightMap {
    let mut map = HeightMap::new(64, 16, IRON);
    lying(&mut map, [0, 0, 64, 5], 2.0, (Gold, 0.7));
    for x in (8..64).step_by(16) {
        map.disc(x, 11, 3, -2.0, (Green, 0.14)).knob(x + 8, 11, 1.4, RIVET);
    }
    map.grime(0.3, 17);
    map
}

fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, PLATE);
    for index in 0..64 {
        let (column, row) = (index % 8, index / 8);
        let lean = if (column + row) % 2 == 0 { 1 } else { -1 };
        let shine = 0.57 + hash(column, row, 18) * 0.07;
        for along in -2..2 {
            let (x, y) = (column * 8 + 3 + along, row * 8 + 4 + along * lean - i32::from(lean < 0));
            map.fill([x, y + 1, 2, 1], (Steel, 0.33)).fill([x, y, 2, 1], (Steel, shine));
        }
    }
    map.panel([0, 63, 64, 1], -1.0, (Steel, 0.26)).panel([63, 0, 1, 63], -1.0, (Steel, 0.26));
    map.grime(0.16, 19);
    map
}

fn floor_guide() -> HeightMap {
    let mut map = floor();
    // They make a dotted line whichever way the cells are laid.
    for middle in [[32, 16], [16, 32], [48, 32], [32, 48]] {
        roundel(&mut map, middle, 4, 1.0, (Steel, 0.25));
        roundel(&mut map, middle, 3, 1.0, (GlowGreen, 0.2));
        roundel(&mut map, middle, 2, 1.0, (GlowGreen, 0.6));
    }
    map
}

fn grille() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Green, 0.14));
    upright(&mut map, [12, 0, 16, 64], 0.0, (Orange, 0.5));
    upright(&mut map, [42, 0, 10, 64], 0.0, IRON);
    map.edit_area([0, 0, 64, 64], |at, texel| {
        if (at.x + 1) % 8 < 2 || (at.y + 2) % 16 < 4 {
            *texel = Texel { paint: PLATE, height: 1.0 };
        }
    });
    for edge in [[-3, 0, 6, 64], [0, -3, 64, 6]] {
        mount(&mut map, edge, 1.5, PLATE);
    }
    map.knob(0, 0, 2.0, CHROME).grime(0.25, 20);
    map
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Green, 0.32));
    for top in (12..60).step_by(12) {
        map.panel([0, top, 64, 4], 1.0, (Green, 0.37));
    }
    mount(&mut map, [0, -5, 64, 10], 3.0, IRON);
    rivet_row(&mut map, 0);
    upright(&mut map, [-4, 0, 8, 64], 5.0, (Orange, 0.54));
    upright(&mut map, [-5, -2, 10, 4], 6.0, BRASS).grime(0.26, 21);
    map
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    roundel(&mut map, [32, 32], 21, 4.0, BRASS);
    for (radius, tone) in [(17, 0.45), (14, 0.72), (9, 0.9)] {
        roundel(&mut map, [32, 32], radius, 4.0, (GlowAmber, tone));
    }
    for along in [25, 37] {
        map.fill([along, 15, 2, 34], (Gold, 0.4)).fill([15, along, 34, 2], (Gold, 0.4));
    }
    map
}

/// A pale pressure hatch, which a torch picks out from the green.
fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, IRON);
    map.slab([4, 2, 56, 68], 8, -1.0, BLACK).slab([6, 4, 52, 64], 7, 3.0, (Bone, 0.66));
    for y in [18, 54] {
        map.pipe([3, y], [13, y], 2.0, BRASS).pipe([51, y], [61, y], 2.0, BRASS);
    }
    for x in (17..50).step_by(6) {
        map.knob(x, 63, 1.3, ENAMEL);
    }
    map.disc(32, 18, 9, 2.0, COPPER).disc(32, 18, 6, -2.0, (Teal, 0.2));
    stroke(&mut map, &[[29, 19], [33, 15]], (Teal, 0.75));
    map.disc(32, 44, 14, -1.0, (Bone, 0.5));
    handwheel(&mut map, [32, 44], 12, (Red, 0.6));
    mount(&mut map, [0, 71, 64, 9], 2.0, BLACK).stripes([0, 72, 64, 7], YELLOW).grime(0.26, 22);
    map
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, BLACK);
    upright(&mut map, [29, 0, 6, 80], 0.0, (Steel, 0.5));
    for left in [0, 38] {
        mount(&mut map, [left, 0, 26, 80], 3.0, IRON).stripes([left + 9, 0, 8, 80], YELLOW);
        for y in (4..80).step_by(8) {
            map.knob(left + 4, y, 1.5, RIVET).knob(left + 22, y, 1.5, RIVET);
        }
    }
    map.grime(0.28, 23);
    map
}

/// A grate's picture repeats upward, so this one is clear to eight cells.
fn rail() -> HeightMap {
    const ROWS: i32 = 512;
    let mut map = HeightMap::new(64, ROWS, HOLE);
    lying(&mut map, [0, ROWS - 20, 64, 4], 0.0, (Gold, 0.68));
    for left in [12, 44] {
        upright(&mut map, [left, ROWS - 32, 4, 32], 0.0, (Gold, 0.7));
    }
    lying(&mut map, [0, ROWS - 36, 64, 4], 0.0, YELLOW);
    map.stripes([0, ROWS - 4, 64, 4], (Gold, 0.66));
    for left in [11, 43] {
        lying(&mut map, [left, ROWS - 36, 6, 4], 0.0, (Gold, 0.56));
    }
    map.grime(0.15, 24);
    map
}
