//! The cold store: a freezer's steel, white with frost.

mod features;
mod frozen;
mod ice;
mod materials;

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::texture::Texture::{Animated, Still};
use super::texture::TextureSet;
use crate::font::Font;
use crate::height_map::{HeightMap, Paint};
use crate::noise;
use crate::ramp::Ramp::*;
use materials::{BAND, DARK, FRAME, METAL, SHEET, WHITE, frosted, icicles, wall};

pub const SET: TextureSet = &[
    ("wall", Still(|| frosted(wall(), 0.5))),
    ("thermometer", Still(features::thermometer)),
    ("label", Still(features::label)),
    ("fan", Animated(features::fan)),
    ("pipes", Still(features::pipes)),
    ("heater", Animated(features::heater)),
    ("computer", Animated(features::computer)),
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
    ("ice_man", Still(frozen::man)),
    ("ice_lurker", Still(frozen::lurker)),
    ("ice_fish", Still(frozen::fish)),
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

fn snowflake(map: &mut HeightMap, middle: Vec2, radius: f32, paint: Paint) {
    map.edit_texels(|at, texel| {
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

fn switch(mut map: HeightMap, is_on: bool) -> HeightMap {
    map.lit_lever(is_on, (Gold, 0.78), if is_on { "ON" } else { "OFF" });
    icicles(&mut map, [12, 76, 40, 10], 13);
    icicles(&mut map, [12, 18, 40, 5], 14);
    map
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, SHEET);
    for x in (8..58).step_by(10) {
        map.slab([x, 8, 8, 44], 1, 1.0, SHEET);
    }
    map.panel([-4, -4, 8, 72], 2.0, FRAME);
    map.panel([-4, 56, 72, 6], 2.0, FRAME);
    let mut map = frosted(map, 0.48);
    icicles(&mut map, [0, 61, 64, 18], 15);
    map
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, FRAME);
    map.panel([1, -4, 62, 104], 2.0, SHEET);
    map.fill([2, 61, 60, 6], BAND);
    map.fill([2, 68, 60, 1], BAND);
    map.disc(32, 38, 17, 1.0, BAND);
    map.rivets([10, 72, 44, 14], METAL);
    let mut map = frosted(map, 0.52);
    snowflake(&mut map, Vec2::new(32.5, 38.0), 14.0, WHITE);
    map
}

fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, DARK);
    map.panel([-2, 0, 68, 8], 1.0, (Slate, 0.45));
    map.edit_all(|at, texel| {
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
    map.panel([1, 1, 63, 63], 1.0, (Slate, 0.66));
    map.rivets([3, 3, 59, 59], METAL);
    for y in (12..52).step_by(11) {
        map.slab([10, y, 45, 8], 1, 1.0, (Slate, 0.7));
    }
    map
}

fn lamp() -> HeightMap {
    let mut map = frosted(ceiling(), 0.36);
    map.board([9, 16, 46, 32], 3.0, FRAME);
    map.panel([12, 19, 40, 26], -1.0, (GlowCyan, 0.4));
    for y in [22, 34] {
        map.fill([14, y, 36, 8], (GlowCyan, 0.8));
        map.fill([15, y + 2, 34, 4], (GlowCyan, 1.0));
    }
    map.fill([22, 19, 1, 26], FRAME);
    map.fill([41, 19, 1, 26], FRAME);
    map
}

/// Teal, so as not to be taken for a door that needs the blue key.
fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Slate, 0.12));
    map.slab([3, 2, 58, 77], 4, 3.0, METAL);
    map.slab([8, 7, 48, 60], 3, 1.0, (Teal, 0.66));
    map.stripes([5, 70, 54, 7], (Gold, 0.78));
    map.grime(0.15, 20);
    snowflake(&mut map, Vec2::new(32.5, 24.0), 12.0, WHITE);
    map.panel([10, 53, 44, 9], 1.0, WHITE);
    map.text(Font::Tiny, 32, 55, "KEEP SHUT", (Red, 0.5));
    map.panel([1, 12, 12, 6], 2.0, METAL);
    map.panel([1, 42, 12, 6], 2.0, METAL);
    map.panel([49, 37, 9, 13], 2.0, METAL);
    map.pipe([30, 43], [53, 43], 2.4, WHITE);
    icicles(&mut map, [4, 2, 56, 9], 21);
    map
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, SHEET);
    map.grille([25, -1, 14, 82], 4, (Slate, 0.35));
    for left in [10, 50] {
        map.panel([left - 2, 12, 8, 52], 2.0, FRAME);
        map.fill([left + 1, 15, 2, 46], (GlowCyan, 0.6));
    }
    frosted(map, 0.48)
}
