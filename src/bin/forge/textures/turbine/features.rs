//! The machinery, and what the engineers have hung beside it.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::materials::{
    BRASS, COPPER, ENAMEL, IRON, RIB, RIVET, SHADE, bay, girders, handwheel, oily, rivet_row,
};
use crate::font::Font;
use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise;
use crate::ramp::Ramp::*;
use crate::textures::texture::FRAMES;
use crate::textures::tools::{BLACK, CHROME, YELLOW, on_circle};

/// `reading` runs from 0 to 1, and is in the red above 0.75.
fn dial(map: &mut HeightMap, middle: [i32; 2], radius: i32, reading: f32) {
    let turns = |reading: f32| (reading - 0.5) * 0.72;
    let corner = middle.map(|along| along - 1);
    map.roundel(middle, radius, 9.0, BRASS);
    map.roundel(middle, radius - 2, 8.6, ENAMEL);
    for tick in 0..=radius {
        let share = tick as f32 / radius as f32;
        let [x, y] = on_circle(corner, radius as f32 - 4.0, turns(share));
        let (size, paint) = if share > 0.75 { (1 + radius / 9, (Red, 0.65)) } else { (1, (Steel, 0.3)) };
        map.fill([x, y, size, size], paint);
    }
    map.hairline(&[corner, on_circle(corner, radius as f32 - 4.0, turns(reading))], BLACK);
    map.fill([corner[0], corner[1], 2, 2], BLACK);
}

pub fn gauges() -> HeightMap {
    let mut map = bay();
    for (x, length) in [(19, 14), (36, 34), (48, 12), (51, 36)] {
        map.upright_cylinder([x - 1, 20, 3, length], 3.0, COPPER);
    }
    dial(&mut map, [19, 38], 13, 0.86);
    dial(&mut map, [47, 33], 9, 0.3);
    dial(&mut map, [37, 55], 7, 0.6);
    dial(&mut map, [52, 53], 7, 0.0);
    map.board([8, 55, 20, 9], 2.0, ENAMEL);
    map.text(Font::Tiny, 18, 57, "FINE", BLACK);
    oily(map, 2)
}

pub fn housing() -> HeightMap {
    const MIDDLE: [i32; 2] = [32, 52];
    let mut map = bay();
    map.board([11, 72, 42, 16], 4.0, IRON);
    map.rivets([11, 78, 42, 10], RIVET);
    map.roundel(MIDDLE, 29, 6.0, (Green, 0.54));
    map.roundel(MIDDLE, 23, 7.0, BRASS);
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
    map.disc(32, 52, 7, 2.0, COPPER);
    map.knob(32, 52, 4.0, (Gold, 0.8));
    oily(map, 3)
}

pub fn pipework() -> HeightMap {
    let mut map = bay();
    map.board([4, 20, 56, 76], -1.0, (Green, 0.32));
    map.lying_cylinder([12, 72, 42, 5], 1.0, COPPER);
    map.lying_cylinder([28, 33, 24, 4], 1.0, COPPER);
    for (left, width, joints) in [(7, 11, [24, 62]), (22, 4, [40, 80]), (29, 4, [28, 56]), (43, 8, [26, 66])]
    {
        map.upright_cylinder([left, 20, width, 76], 4.0, COPPER);
        for top in joints {
            map.upright_cylinder([left - 1, top, width + 2, 4], 5.0, BRASS);
        }
    }
    map.edit_area([4, 20, 56, 76], |at, texel| {
        let bloom = noise::clouds(at.as_vec2() / 64.0, IVec2::new(8, 4), 4);
        if texel.paint.0 == Orange && bloom > 0.68 {
            texel.paint = (Teal, texel.paint.1);
        }
    });
    // A leak, mended with a sock.
    map.upright_cylinder([6, 40, 13, 12], 6.0, (Bone, 0.74));
    map.fill([6, 42, 13, 1], (Red, 0.55));
    map.fill([6, 45, 13, 1], (Red, 0.55));
    map.pipe([17, 50], [19, 57], 2.2, (Bone, 0.8));
    handwheel(&mut map, [47, 48], 11, (Red, 0.62));
    oily(map, 5)
}

pub fn fuses() -> HeightMap {
    let mut map = bay();
    for x in [16, 30, 44] {
        map.upright_cylinder([x, 76, 3, 20], 3.0, (Steel, 0.3));
    }
    map.board([8, 24, 48, 54], 5.0, (Steel, 0.55));
    map.panel([10, 34, 44, 42], -2.0, (Steel, 0.2));
    map.fill([10, 26, 44, 7], YELLOW);
    map.text(Font::Tiny, 32, 27, "9000 VOLTS", BLACK);
    for fuse in 0..10 {
        let (left, top) = (14 + fuse % 5 * 8, 38 + fuse / 5 * 19);
        for cap in [top, top + 12] {
            map.upright_cylinder([left, cap, 5, 3], 5.0, BRASS);
        }
        match fuse {
            // One has blown, and a fork does for another.
            3 => {
                map.edit_area([left - 6, top - 3, 17, 20], |at, texel| {
                    texel.paint.1 *= ((at - IVec2::new(8, 10)).as_vec2().length() / 10.0).min(1.0);
                });
            }
            6 => {
                map.fill([left + 2, top, 1, 17], (Steel, 0.95));
                map.fill([left, top + 4, 5, 2], (Steel, 0.95));
                for tine in [0, 2, 4] {
                    map.fill([left + tine, top - 2, 1, 6], (Steel, 0.95));
                }
            }
            _ => {
                map.upright_cylinder([left, top + 3, 5, 9], 5.0, (Bone, 0.76));
                map.fill([left, top + 7, 5, 1], ([Red, Blue][fuse as usize % 2], 0.55));
            }
        }
    }
    oily(map, 6)
}

pub fn accident() -> HeightMap {
    let mut map = bay();
    map.board([6, 23, 52, 48], 4.0, (Steel, 0.35));
    map.fill([7, 24, 50, 46], ENAMEL);
    map.caption(32, 26, &["DAYS SINCE", "LAST", "ACCIDENT"], BLACK);
    map.panel([23, 48, 18, 20], 1.0, BLACK);
    map.text(Font::Large, 32, 51, "0", (Steel, 0.98));
    map.disc(49, 59, 3, 0.1, (Red, 0.48));
    for (x, top, length) in [(45, 52, 5), (47, 50, 6), (49, 50, 22), (51, 51, 15), (53, 56, 3), (47, 60, 7)] {
        map.fill([x, top, 1, length], (Red, 0.48));
    }
    oily(map, 7)
}

/// The biggest spanner has been taken, by someone who needed it.
pub fn tools() -> HeightMap {
    const BOARD: Paint = (Brown, 0.7);
    let mut map = bay();
    map.board([7, 24, 50, 46], 3.0, BOARD);
    map.rivets([6, 23, 52, 48], CHROME);
    for (x, length, radius) in [(13, 14, 3), (22, 19, 4), (33, 23, 5), (47, 26, 7)] {
        let (rise, paint) = if radius == 7 { (0.0, (Brown, 0.3)) } else { (1.0, (Steel, 0.8)) };
        let head = 27 + radius;
        map.board([x - radius / 2, head, radius / 2 * 2, length], 3.0 + rise, paint);
        map.roundel([x, head], radius, 3.0 + rise, paint);
        map.board([x - radius / 3, 27, radius / 3 * 2, radius], 3.0, BOARD);
    }
    map.text(Font::Tiny, 32, 62, "PUT IT BACK", ENAMEL);
    oily(map, 8)
}

/// It tiles upward, for a column as tall as the room.
pub fn coolant(frame: i32) -> HeightMap {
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
        map.upright_cylinder([left, 0, 4, 96], 2.0, COPPER);
    }
    girders(&mut map);
    map.lying_cylinder([0, -9, 64, 18], 5.0, RIB);
    for top in [-12, 9] {
        map.lying_cylinder([0, top, 64, 3], 4.0, BRASS);
    }
    for x in (4..64).step_by(8) {
        map.knob(x, 0, 1.8, RIVET);
    }
    map.grime(0.22, 10);
    map
}

/// A drum on its side, whose windings show. Cells of it side by side make one long machine.
pub fn generator() -> HeightMap {
    let mut map = HeightMap::new(64, 96, (Green, 0.12));
    map.lying_cylinder([0, 8, 64, 68], 3.0, IRON);
    for left in (11..52).step_by(11) {
        map.lying_cylinder([left, 22, 9, 26], 0.0, (Orange, 0.68));
        map.edit_area([left, 22, 9, 26], |at, texel| texel.paint.1 *= [1.1, 0.72][at.x as usize % 2]);
    }
    rivet_row(&mut map, 17);
    rivet_row(&mut map, 70);
    map.lying_cylinder([-6, 4, 12, 76], 6.0, RIB);
    map.fill([0, 4, 1, 76], SHADE);
    for y in [9, 16, 25, 36, 48, 59, 68, 75] {
        map.knob(-3, y, 1.6, BRASS);
        map.knob(4, y, 1.6, BRASS);
    }
    map.board([12, 54, 40, 11], 4.0, BRASS);
    map.fill([13, 55, 38, 9], (Red, 0.4));
    map.text(Font::Tiny, 32, 57, "OLD MAUD", (Gold, 0.95));
    map.board([0, 80, 64, 16], 7.0, (Steel, 0.35));
    map.stripes([0, 81, 64, 6], YELLOW);
    oily(map, 11)
}
