//! The freezer's machines and notices.

use std::f32::consts::TAU;

use glam::Vec2;

use super::materials::{BAND, DARK, FRAME, METAL, WHITE, frosted, icicles, wall};
use crate::font::Font;
use crate::height_map::HeightMap;
use crate::noise::hash;
use crate::ramp::Ramp::*;
use crate::textures::texture::{FRAMES, phase};

pub fn thermometer() -> HeightMap {
    let mut map = frosted(wall(), 0.5);
    map.board([12, 18, 41, 64], 3.0, BAND);
    map.panel([14, 20, 37, 60], -1.0, WHITE);
    for y in (25..68).step_by(3) {
        map.fill([24, y, if y % 4 == 1 { 4 } else { 2 }, 1], DARK);
    }
    for (y, mark) in [(29, "0"), (39, "-20"), (49, "-40"), (59, "-60")] {
        map.text(Font::Tiny, 39, y, mark, DARK);
    }
    map.text(Font::Tiny, 38, 70, "BRISK", (Red, 0.55));
    map.pipe([20, 25], [20, 70], 2.2, (Blue, 0.95));
    map.fill([19, 67, 2, 5], (Red, 0.65));
    map.knob(20, 74, 4.0, (Red, 0.7));
    icicles(&mut map, [12, 17, 41, 9], 4);
    map
}

pub fn label() -> HeightMap {
    let mut map = frosted(wall(), 0.5);
    map.board([7, 21, 50, 43], 3.0, (Bone, 0.95));
    map.fill([8, 22, 48, 19], (Red, 0.6));
    map.text(Font::Bold, 32, 24, "BEST", WHITE);
    map.text(Font::Bold, 32, 32, "BEFORE", WHITE);
    map.text(Font::Tiny, 32, 44, "IT WAKES", DARK);
    for x in (13..51).filter(|&x| hash(x, 0, 5) > 0.42) {
        map.fill([x, 52, 1, 8], DARK);
    }
    icicles(&mut map, [8, 63, 48, 12], 6);
    map
}

pub fn fan(frame: i32) -> HeightMap {
    let mut map = wall();
    map.board([8, 18, 48, 48], 3.0, FRAME);
    map.rivets([9, 19, 46, 46], METAL);
    map.disc(32, 42, 22, 2.0, METAL);
    map.disc(32, 42, 19, -3.0, (Slate, 0.1));
    map.edit_texels(|at, texel| {
        let offset = at - Vec2::new(32.0, 42.0);
        let turn = libm::atan2f(offset.y, offset.x) / TAU * 5.0 + offset.length() * 0.025;
        let blade = (turn - frame as f32 / FRAMES as f32).rem_euclid(1.0);
        if offset.length() < 17.5 && blade < 0.55 {
            texel.paint = (Slate, 0.45 + blade * 0.9);
        }
    });
    map.knob(32, 42, 4.5, BAND);
    let mut map = frosted(map, 0.5);
    icicles(&mut map, [8, 64, 48, 18], 7);
    map
}

pub fn pipes() -> HeightMap {
    let mut map = frosted(wall(), 0.5);
    map.board([6, 16, 52, 70], 3.0, FRAME);
    map.panel([8, 18, 48, 66], -1.0, (Slate, 0.3));
    for x in (10..56).step_by(4) {
        map.fill([x, 19, 1, 64], (Slate, 0.4));
    }
    for (x, y) in [(50, 24), (14, 40), (50, 56)] {
        map.pipe([x, y], [x, y + 16], 3.2, (Blue, 0.78));
    }
    for y in (24..80).step_by(16) {
        map.pipe([14, y], [50, y], 3.2, (Blue, 0.78));
        map.fill([15, y - 3, 34, 2], (Slate, 1.0));
        icicles(&mut map, [18 + y % 3 * 4, y - 3, 20, 13], 8);
    }
    map
}

/// The frost has kept its distance.
pub fn heater(frame: i32) -> HeightMap {
    let mut map = frosted(wall(), 0.36);
    map.board([7, 18, 50, 64], 3.0, (Steel, 0.45));
    map.slab([10, 29, 44, 49], 3, -2.0, (Red, 0.3));
    map.panel([19, 20, 26, 8], 1.0, (Gold, 0.78));
    map.text(Font::Tiny, 32, 21, "HOT", (Steel, 0.1));
    for y in (33..75).step_by(9) {
        map.fill([12, y - 2, 40, 8], (Orange, 0.36));
        map.edit_area([13, y - 1, 38, 6], |at, texel| {
            let heat = 0.62 - (at.x - 19).abs() as f32 * 0.014 + libm::sinf(phase(frame) + y as f32) * 0.06;
            let coil = if (at.x + at.y / 2) % 3 == 0 { 0.5 } else { 1.0 };
            texel.paint = if at.y % 5 == 0 { (GlowRed, 0.1) } else { (GlowAmber, heat * coil) };
        });
        map.panel([10, y, 3, 4], 2.0, (Bone, 0.85));
        map.panel([51, y, 3, 4], 2.0, (Bone, 0.85));
    }
    for x in [22, 32, 42] {
        map.fill([x - 1, 30, 1, 47], DARK);
    }
    map
}

pub fn computer(frame: i32) -> HeightMap {
    let mut map = HeightMap::new(64, 96, DARK);
    map.panel([1, 0, 62, 96], 2.0, (Bone, 0.72));
    map.slab([5, 16, 54, 31], 2, -2.0, (Slate, 0.16));
    map.pipe([11, 36], [28, 43], 0.7, (Brown, 0.8));
    map.pipe([53, 35], [36, 43], 0.7, (Brown, 0.8));
    for (x, tape) in [(19, 10), (45, 7)] {
        map.disc(x, 29, 11, 2.0, METAL);
        map.edit_texels(|at, texel| {
            let offset = at - Vec2::new(x as f32, 29.0);
            let turn = libm::atan2f(offset.y, offset.x) / TAU * 3.0 + frame as f32 / FRAMES as f32;
            if (4.0..9.0).contains(&offset.length()) && turn.rem_euclid(1.0) < 0.5 {
                texel.paint = if offset.length() < tape as f32 { (Brown, 0.45) } else { DARK };
            }
        });
        map.knob(x, 29, 2.4, (Red, 0.6));
    }
    map.panel([28, 41, 8, 5], 2.0, METAL);
    map.panel([5, 49, 54, 11], -1.0, (Green, 0.08));
    map.text(Font::Tiny, 32, 52, "NOT FROZEN", (GlowGreen, 0.5));
    map.panel([5, 62, 54, 12], -1.0, FRAME);
    map.grille([7, 77, 50, 11], 3, (Bone, 0.6));
    for lamp in 0..20 {
        let glow = [GlowAmber, GlowRed, GlowAmber][lamp as usize % 3];
        let paint = if hash(lamp, frame / 2, 10) > 0.55 { (glow, 0.45) } else { DARK };
        map.fill([8 + lamp % 10 * 5, 64 + lamp / 10 * 5, 3, 3], paint);
    }
    let mut map = frosted(map, 0.4);
    icicles(&mut map, [4, 13, 56, 8], 11);
    icicles(&mut map, [4, 74, 56, 11], 12);
    map
}
