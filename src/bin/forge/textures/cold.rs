//! The cold store: a freezer's steel, white with frost.

mod ice;

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::gut::sculpt::Sculpt;
use super::texture::Texture::{Animated, Still};
use super::texture::{FRAMES, TextureSet, phase};
use crate::font::Font;
use crate::height_map::{Area, HeightMap, Paint};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;

const SHEET: Paint = (Slate, 0.8);
const FRAME: Paint = (Slate, 0.58);
const DARK: Paint = (Slate, 0.2);
const METAL: Paint = (Steel, 0.72);
const WHITE: Paint = (Steel, 0.95);
const BAND: Paint = (Blue, 0.55);

pub const SET: TextureSet = &[
    ("wall", Still(|| frosted(wall(), 0.5))),
    ("thermometer", Still(thermometer)),
    ("label", Still(label)),
    ("fan", Animated(fan)),
    ("pipes", Still(pipes)),
    ("heater", Animated(heater)),
    ("computer", Animated(computer)),
    ("switch", Still(|| switch(frosted(wall(), 0.5), false))),
    ("switch_on", Still(|| switch(frosted(wall(), 0.5), true))),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(|| eaves(14))),
    ("step", Still(|| eaves(16))),
    ("floor", Still(floor)),
    ("ceiling", Still(|| frosted(ceiling(), 0.36))),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
    ("ice", Still(ice::wall)),
    ("ice_man", Still(ice::frozen_man)),
    ("ice_lurker", Still(ice::lurker)),
    ("ice_fish", Still(ice::fish)),
    ("ice_switch", Still(|| switch(ice::wall(), false))),
    ("ice_switch_on", Still(|| switch(ice::wall(), true))),
    ("ice_pillar", Still(|| ice::column(96))),
    ("ice_skirting", Still(ice::drift)),
    ("ice_cornice", Still(|| ice::ledge(12))),
    ("ice_step", Still(|| ice::ledge(16))),
    ("ice_ceiling", Still(ice::ceiling)),
    ("ice_lamp", Still(ice::lamp)),
    ("ice_jamb", Still(|| ice::column(80))),
    ("snow", Still(ice::snow)),
    ("rink", Still(ice::rink)),
    ("block", Still(ice::block)),
    ("block_broken", Still(ice::block_broken)),
    ("plug", Still(ice::plug)),
];

/// Frost creeps in from the edges over about `share` of the map, and is feathery where it ends.
fn frosted(mut map: HeightMap, share: f32) -> HeightMap {
    let rows = map.rows();
    map.grime(0.08, 1).edit_all(|at, texel| {
        let edge = (at - 0.5).abs().max_element();
        let crystal = noise::smooth(at, IVec2::new(64, rows), 2);
        let frost = noise::clouds(at, IVec2::new(4, 5), 3) * 0.55 + edge + crystal * 0.1 + share - 1.2;
        let (ramp, tone) = texel.paint;
        texel.paint = match ramp {
            Slate | Steel if tone > 0.5 && frost > 0.08 && crystal > 0.62 => (Steel, 0.98),
            Slate if tone > 0.5 => (Slate, (tone + (frost + 0.16).max(0.0) * 1.1).min(0.97)),
            Blue => (Blue, (tone + (frost + 0.08).max(0.0) * 1.7).min(0.97)),
            Bone if frost > 0.0 => (Slate, 0.95),
            _ => texel.paint,
        };
    });
    map
}

/// They hang from a lip of snow along the top of `area`.
fn icicles(map: &mut HeightMap, [left, top, width, height]: Area, seed: i32) {
    for x in (left..left + width - 3).step_by(4) {
        let roll = hash(x, top, seed);
        let length = 4 + (roll * (height - 3) as f32) as i32;
        map.edit_area([x, top, 4, length], |at, texel| {
            let half = 2.3 - 1.9 * at.y as f32 / length as f32;
            if at.y < 2 || (at.x as f32 - 1.2).abs() < half {
                texel.height = 0.0;
                texel.paint = match at.x {
                    _ if at.y < 2 => (Steel, 1.0),
                    1 => (Steel, 1.0),
                    0 => (Blue, 1.0),
                    _ => (Blue, 0.84),
                };
            }
        });
    }
}

fn snowflake(map: &mut HeightMap, middle: Vec2, radius: f32, paint: Paint) {
    map.carve(|at, texel| {
        let is_on_arm = |arm: i32| {
            let local = (at - middle).rotate(Vec2::from_angle(arm as f32 * TAU / 6.0)).abs();
            let is_barb = (local.y - radius * 0.55 - local.x * 0.8).abs() < 0.7 && local.x < radius * 0.3;
            local.y < radius && (local.x < 0.62 || is_barb)
        };
        if (0..3).any(is_on_arm) {
            texel.paint = paint;
        }
    });
}

/// A ribbed sheet between two posts, with a blue band at the waist.
fn wall() -> HeightMap {
    let mut map = HeightMap::new(64, 96, SHEET);
    for x in (8..58).step_by(10) {
        map.slab([x, 16, 8, 42], 1, 1.0, SHEET);
    }
    map.fill([0, 61, 64, 6], BAND).fill([0, 68, 64, 1], BAND);
    map.panel([6, 72, 52, 14], 1.0, (Slate, 0.72)).rivets([6, 72, 52, 14], METAL);
    map.panel([-4, -4, 8, 104], 2.0, FRAME).fill([0, 0, 1, 96], DARK);
    for y in (20..96).step_by(20) {
        map.panel([-5, y, 10, 4], 1.0, METAL);
    }
    map
}

/// A flat plate that hides the ribs under it.
pub fn plate(map: &mut HeightMap, area: Area, paint: Paint) {
    map.edit_area(area, |_, texel| texel.height = 2.0).panel(area, 1.0, paint);
}

fn thermometer() -> HeightMap {
    let mut map = frosted(wall(), 0.5);
    plate(&mut map, [12, 18, 41, 64], BAND);
    map.panel([14, 20, 37, 60], -1.0, WHITE);
    for y in (25..68).step_by(3) {
        map.fill([24, y, if y % 4 == 1 { 4 } else { 2 }, 1], DARK);
    }
    for (y, mark) in [(29, "0"), (39, "-20"), (49, "-40"), (59, "-60")] {
        map.text(Font::Tiny, 39, y, mark, DARK);
    }
    map.text(Font::Tiny, 38, 70, "BRISK", (Red, 0.55));
    map.pipe([20, 25], [20, 70], 2.2, (Blue, 0.95)).fill([19, 67, 2, 5], (Red, 0.65)).knob(
        20,
        74,
        4.0,
        (Red, 0.7),
    );
    icicles(&mut map, [12, 17, 41, 9], 4);
    map
}

fn label() -> HeightMap {
    let mut map = frosted(wall(), 0.5);
    plate(&mut map, [7, 21, 50, 43], (Bone, 0.95));
    map.fill([8, 22, 48, 19], (Red, 0.6));
    map.text(Font::Bold, 32, 24, "BEST", WHITE).text(Font::Bold, 32, 32, "BEFORE", WHITE);
    map.text(Font::Tiny, 32, 44, "IT WAKES", DARK);
    for x in (13..51).filter(|&x| hash(x, 0, 5) > 0.42) {
        map.fill([x, 52, 1, 8], DARK);
    }
    icicles(&mut map, [8, 63, 48, 12], 6);
    map
}

fn fan(frame: i32) -> HeightMap {
    let mut map = wall();
    plate(&mut map, [8, 18, 48, 48], FRAME);
    map.rivets([9, 19, 46, 46], METAL).disc(32, 42, 22, 2.0, METAL).disc(32, 42, 19, -3.0, (Slate, 0.1));
    map.carve(|at, texel| {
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

fn pipes() -> HeightMap {
    let mut map = frosted(wall(), 0.5);
    plate(&mut map, [6, 16, 52, 70], FRAME);
    map.panel([8, 18, 48, 66], -1.0, (Slate, 0.3));
    for x in (10..56).step_by(4) {
        map.fill([x, 19, 1, 64], (Slate, 0.4));
    }
    for (x, y) in [(50, 24), (14, 40), (50, 56)] {
        map.pipe([x, y], [x, y + 16], 3.2, (Blue, 0.78));
    }
    for y in (24..80).step_by(16) {
        map.pipe([14, y], [50, y], 3.2, (Blue, 0.78)).fill([15, y - 3, 34, 2], (Slate, 1.0));
        icicles(&mut map, [18 + y % 3 * 4, y - 3, 20, 13], 8);
    }
    map
}

/// The frost has kept its distance.
fn heater(frame: i32) -> HeightMap {
    let mut map = frosted(wall(), 0.36);
    plate(&mut map, [7, 18, 50, 64], (Steel, 0.45));
    map.slab([10, 29, 44, 49], 3, -2.0, (Red, 0.3));
    map.panel([19, 20, 26, 8], 1.0, (Gold, 0.78)).text(Font::Tiny, 32, 21, "HOT", (Steel, 0.1));
    for y in (33..75).step_by(9) {
        map.fill([12, y - 2, 40, 8], (Orange, 0.36));
        map.edit_area([13, y - 1, 38, 6], |at, texel| {
            let heat = 0.62 - (at.x - 19).abs() as f32 * 0.014 + libm::sinf(phase(frame) + y as f32) * 0.06;
            let coil = if (at.x + at.y / 2) % 3 == 0 { 0.5 } else { 1.0 };
            texel.paint = if at.y % 5 == 0 { (GlowRed, 0.1) } else { (GlowAmber, heat * coil) };
        });
        map.panel([10, y, 3, 4], 2.0, (Bone, 0.85)).panel([51, y, 3, 4], 2.0, (Bone, 0.85));
    }
    for x in [22, 32, 42] {
        map.fill([x - 1, 30, 1, 47], DARK);
    }
    map
}

fn computer(frame: i32) -> HeightMap {
    let mut map = HeightMap::new(64, 96, DARK);
    map.panel([1, 0, 62, 96], 2.0, (Bone, 0.72)).slab([5, 16, 54, 31], 2, -2.0, (Slate, 0.16));
    map.pipe([11, 36], [28, 43], 0.7, (Brown, 0.8)).pipe([53, 35], [36, 43], 0.7, (Brown, 0.8));
    for (x, tape) in [(19, 10), (45, 7)] {
        map.disc(x, 29, 11, 2.0, METAL);
        map.carve(|at, texel| {
            let offset = at - Vec2::new(x as f32, 29.0);
            let turn = libm::atan2f(offset.y, offset.x) / TAU * 3.0 + frame as f32 / FRAMES as f32;
            if (4.0..9.0).contains(&offset.length()) && turn.rem_euclid(1.0) < 0.5 {
                texel.paint = if offset.length() < tape as f32 { (Brown, 0.45) } else { DARK };
            }
        });
        map.knob(x, 29, 2.4, (Red, 0.6));
    }
    map.panel([28, 41, 8, 5], 2.0, METAL).panel([5, 49, 54, 11], -1.0, (Green, 0.08));
    map.text(Font::Tiny, 32, 52, "NOT FROZEN", (GlowGreen, 0.5));
    map.panel([5, 62, 54, 12], -1.0, FRAME).grille([7, 77, 50, 11], 3, (Bone, 0.6));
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

/// A lever in a striped surround, which hangs down until it is thrown.
pub fn lever(map: &mut HeightMap, is_on: bool, stripe: Paint, label: &str) {
    let (glow, handle) = if is_on { (GlowGreen, 40) } else { (GlowRed, 66) };
    plate(map, [11, 19, 42, 58], DARK);
    map.stripes([12, 20, 40, 56], stripe).slab([15, 23, 34, 50], 2, 2.0, (Steel, 0.5));
    map.panel([16, 25, 32, 9], -1.0, (Steel, 0.06)).text(Font::Tiny, 32, 27, label, (glow, 0.6));
    map.panel([28, 38, 8, 31], -2.0, DARK).pipe([32, 53], [32, handle], 2.0, (Steel, 0.9));
    map.pipe([24, handle], [40, handle], 3.0, (Red, 0.65)).fill([27, handle - 1, 10, 2], (glow, 0.6));
}

fn switch(mut map: HeightMap, is_on: bool) -> HeightMap {
    lever(&mut map, is_on, (Gold, 0.78), if is_on { "ON" } else { "OFF" });
    icicles(&mut map, [12, 76, 40, 10], 13);
    icicles(&mut map, [12, 18, 40, 5], 14);
    map
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, SHEET);
    for x in (8..58).step_by(10) {
        map.slab([x, 8, 8, 44], 1, 1.0, SHEET);
    }
    map.panel([-4, -4, 8, 72], 2.0, FRAME).panel([-4, 56, 72, 6], 2.0, FRAME);
    let mut map = frosted(map, 0.48);
    icicles(&mut map, [0, 61, 64, 18], 15);
    map
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, FRAME);
    map.panel([1, -4, 62, 104], 2.0, SHEET).fill([2, 61, 60, 6], BAND).fill([2, 68, 60, 1], BAND);
    map.disc(32, 38, 17, 1.0, BAND).rivets([10, 72, 44, 14], METAL);
    let mut map = frosted(map, 0.52);
    snowflake(&mut map, Vec2::new(32.5, 38.0), 14.0, WHITE);
    map
}

fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, DARK);
    map.panel([-2, 0, 68, 8], 1.0, (Slate, 0.45)).edit_all(|at, texel| {
        if at.y > 0.3 + noise::smooth(at, IVec2::new(7, 1), 16) * 0.6 {
            texel.paint = (Slate, 1.0);
        }
    });
    map
}

fn eaves(rows: i32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, DARK);
    map.edit_all(|at, texel| texel.paint = (Slate, 0.36 + at.y * 0.42));
    icicles(&mut map, [0, 0, 64, rows], 17);
    map
}

/// Treads lie across each other in squares, and frost fills the seams.
fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Slate, 0.5));
    for (left, top) in [(0, 0), (32, 0), (0, 32), (32, 32)] {
        map.panel([left + 1, top + 1, 31, 31], 0.5, (Slate, 0.68));
        for along in (5..28).step_by(6) {
            let tread =
                if left == top { [left + 5, top + along, 23, 3] } else { [left + along, top + 5, 3, 23] };
            map.panel(tread, 0.5, (Slate, 0.74));
        }
    }
    map.edit_all(|at, texel| {
        let frost = noise::clouds(at, IVec2::splat(5), 18) + noise::smooth(at, IVec2::splat(32), 19) * 0.2;
        texel.paint.1 += ((frost - 0.45 - texel.height * 0.08) * 0.8).clamp(0.0, 0.2);
    });
    map
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, DARK);
    map.panel([1, 1, 63, 63], 1.0, (Slate, 0.66)).rivets([3, 3, 59, 59], METAL);
    for y in (12..52).step_by(11) {
        map.slab([10, y, 45, 8], 1, 1.0, (Slate, 0.7));
    }
    map
}

fn lamp() -> HeightMap {
    let mut map = frosted(ceiling(), 0.36);
    plate(&mut map, [9, 16, 46, 32], FRAME);
    map.panel([12, 19, 40, 26], -1.0, (GlowCyan, 0.4));
    for y in [22, 34] {
        map.fill([14, y, 36, 8], (GlowCyan, 0.8)).fill([15, y + 2, 34, 4], (GlowCyan, 1.0));
    }
    map.fill([22, 19, 1, 26], FRAME).fill([41, 19, 1, 26], FRAME);
    map
}

/// Teal, so as not to be taken for a door that needs the blue key.
fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Slate, 0.12));
    map.slab([3, 2, 58, 77], 4, 3.0, METAL).slab([8, 7, 48, 60], 3, 1.0, (Teal, 0.66));
    map.stripes([5, 70, 54, 7], (Gold, 0.78)).grime(0.15, 20);
    snowflake(&mut map, Vec2::new(32.5, 24.0), 12.0, WHITE);
    map.panel([10, 53, 44, 9], 1.0, WHITE).text(Font::Tiny, 32, 55, "KEEP SHUT", (Red, 0.5));
    map.panel([1, 12, 12, 6], 2.0, METAL).panel([1, 42, 12, 6], 2.0, METAL);
    map.panel([49, 37, 9, 13], 2.0, METAL).pipe([30, 43], [53, 43], 2.4, WHITE);
    icicles(&mut map, [4, 2, 56, 9], 21);
    map
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, SHEET);
    map.grille([25, -1, 14, 82], 4, (Slate, 0.35));
    for left in [10, 50] {
        map.panel([left - 2, 12, 8, 52], 2.0, FRAME).fill([left + 1, 15, 2, 46], (GlowCyan, 0.6));
    }
    frosted(map, 0.48)
}
