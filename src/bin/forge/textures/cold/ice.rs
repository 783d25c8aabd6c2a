//! Solid ice and snow, where the cold store has overflowed.

use glam::{IVec2, Vec2};

use super::materials::icicles;
use crate::height_map::{HOLE, HeightMap, Paint, Texel};
use crate::noise::{self, Dice, dither, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::{sculpted, wobble};

pub const WHITE: Paint = (Steel, 1.0);
const PALE: Paint = (Blue, 1.0);

fn flat(paint: Paint) -> Texel {
    Texel { paint, height: 0.0 }
}

/// Facets that each pale toward one edge, over fainter ones deep inside.
fn facets(rows: i32, cells: IVec2, seed: i32) -> HeightMap {
    sculpted(rows, |at, unit| {
        let near = noise::voronoi(unit + wobble(unit, 12, seed) * 0.012, cells, seed);
        let deep = noise::voronoi(unit, cells * 2, seed + 1);
        let sheen = near.offset.dot(Vec2::new(-0.12, -0.2)) + near.random * 0.08;
        let depth = deep.offset.y * -0.07 + deep.random * 0.05 + if deep.depth < 0.05 { 0.06 } else { 0.0 };
        let runs = noise::smooth(unit, IVec2::new(16, cells.y), seed + 2) * 0.05;
        let grain = (dither(at.x as usize, at.y as usize) - 0.5) * 0.03;
        let is_open = noise::smooth(unit, IVec2::splat(4), seed + 3) > 0.4;
        flat(match near.depth {
            ..0.035 if is_open && near.offset.y < 0.1 => WHITE,
            ..0.05 if near.offset.y < 0.1 => PALE,
            ..0.06 if is_open => (Blue, 0.62),
            _ => (Blue, 0.77 + sheen + depth + runs + grain),
        })
    })
}

pub fn wall() -> HeightMap {
    let mut map = facets(96, IVec2::new(3, 3), 4);
    bubbles(&mut map, 7, 1);
    map
}

pub fn ceiling() -> HeightMap {
    let mut map = facets(64, IVec2::splat(3), 8);
    map.edit_texels(|_, texel| texel.paint = (Blue, texel.paint.1 * 0.9));
    map
}

/// Strings of them, caught as they rose.
fn bubbles(map: &mut HeightMap, strings: i32, seed: i32) {
    let mut dice = Dice::new(seed);
    for _ in 0..strings {
        let (x, y) = (dice.between(0.0, 64.0) as i32, dice.between(0.0, 96.0) as i32);
        map.fill([x, y, 2, 2], PALE);
        map.fill([x + 1, y + 1, 1, 1], (Blue, 0.66));
        map.fill([x + 1, y + 4, 1, 1], PALE);
        map.fill([x, y + 7, 1, 1], PALE);
    }
}

/// Icicles that have met the floor.
pub fn column(rows: i32) -> HeightMap {
    let mut map = sculpted(rows, |_, unit| {
        let flute = 1.0 - ((unit.x * 6.0 + wobble(unit, 3, 5).x * 0.7).rem_euclid(1.0) * 2.0 - 1.0).abs();
        let shard = noise::voronoi(unit, IVec2::new(6, 4), 6);
        Texel { paint: (Blue, 0.72 + flute * 0.1 - shard.offset.y * 0.18), height: flute * 2.0 }
    });
    map.gloss(0.2);
    map.edit_texels(|_, texel| {
        if texel.paint.1 > 1.06 {
            texel.paint = WHITE;
        }
    });
    map
}

pub fn ledge(rows: i32) -> HeightMap {
    let mut map = sculpted(rows, |_, unit| flat((Blue, 0.52 + unit.y * 0.26)));
    icicles(&mut map, [0, 0, 64, rows], 7);
    map
}

/// Lying snow is blue in its hollows.
fn snowy(light: f32) -> Paint {
    if light > 0.99 { (Steel, (light - 0.05).min(1.0)) } else { (Slate, light) }
}

pub fn drift() -> HeightMap {
    sculpted(8, |at, unit| {
        let under = at.y - noise::smooth(unit, IVec2::new(5, 1), 9) * 4.0;
        flat(if under < 0.0 { (Blue, 0.76) } else { snowy(1.08 - under * 0.03) })
    })
}

pub fn snow() -> HeightMap {
    sculpted(64, |at, unit| {
        let height = |unit: Vec2| noise::clouds(unit + wobble(unit, 3, 10) * 0.15, IVec2::new(3, 5), 11);
        let slope = height(unit + 0.02) - height(unit - 0.02);
        flat(snowy(0.98 + slope * 0.36 + (hash(at.x as i32, at.y as i32, 12) - 0.5) * 0.05))
    })
}

/// Dark and deep, with long slanting reflections and the scratches of those who slid.
pub fn rink() -> HeightMap {
    let mut map = sculpted(64, |_, unit| {
        let slant = Vec2::new(unit.x + unit.y, unit.y);
        let band = slant.x.rem_euclid(1.0);
        let fade = noise::smooth(slant, IVec2::new(3, 2), 13);
        let gleam = match band {
            0.2..0.36 | 0.41..0.45 | 0.76..0.8 => 0.09 + fade * 0.16,
            _ => 0.0,
        };
        let crack = if noise::voronoi(unit, IVec2::splat(2), 14).depth < 0.025 { 0.08 } else { 0.0 };
        flat((Blue, 0.6 + noise::smooth(unit, IVec2::splat(2), 15) * 0.1 + gleam + crack))
    });
    map.cord(&[[6.0, 40.0, 0.6], [22.0, 50.0, 0.6], [44.0, 54.0, 0.6]], -0.3, (Blue, 0.88));
    map.cord(&[[36.0, 6.0, 0.6], [50.0, 14.0, 0.6], [58.0, 28.0, 0.6]], -0.3, (Blue, 0.88));
    for (x, y) in [(11, 7), (44, 38)] {
        map.fill([x - 2, y, 5, 1], WHITE);
        map.fill([x, y - 2, 1, 5], WHITE);
    }
    map
}

/// A ship's lamp, shining down through the ice.
pub fn lamp() -> HeightMap {
    let mut map = ceiling();
    map.edit_texels(|at, texel| {
        let glow = 1.45 - at.distance(Vec2::splat(32.0)) / 18.0 + (texel.paint.1 - 0.72) * 1.6;
        texel.paint =
            if glow > 0.45 { (GlowCyan, glow) } else { (Blue, texel.paint.1 + glow.max(0.0) * 0.4) };
    });
    map
}

/// A boulder of milky ice, wedged in a dark gap and starred where it was struck.
pub fn plug() -> HeightMap {
    let mut map = sculpted(80, |at, unit| {
        let offset = at - Vec2::new(32.0, 40.0);
        let edge = Vec2::new(31.0, 39.0) - offset.abs();
        let inside = edge.min_element().min(edge.element_sum() * 0.7 - 7.0) + wobble(unit, 7, 16).x * 3.0;
        let chip = noise::voronoi(unit, IVec2::new(4, 5), 17);
        let paint = match inside {
            ..1.5 => (Blue, 0.25),
            ..7.0 => (Slate, 0.98),
            _ => (Blue, 0.88 + chip.random * 0.08 - chip.offset.y * 0.1),
        };
        Texel { paint, height: inside.clamp(0.0, 7.0) * 0.6 }
    });
    let mut dice = Dice::new(18);
    for ray in 0..8 {
        let way = Vec2::from_angle(ray as f32 * 0.785 + dice.between(0.0, 0.4)) * Vec2::new(1.0, 1.3);
        let bend = Vec2::new(32.0, 40.0) + way * 10.0 + dice.direction() * 2.5;
        let end = Vec2::new(32.0, 40.0) + way * dice.between(16.0, 23.0);
        for (shift, paint) in [(1.0, WHITE), (0.0, (Blue, 0.5))] {
            let crack =
                [[32.0, 40.0 + shift, 1.2], [bend.x, bend.y + shift, 0.7], [end.x, end.y + shift, 0.5]];
            map.cord(&crack, 4.4 - shift * 0.7, paint);
        }
    }
    map.gloss(0.1);
    map
}

/// Its frost lies at the sides and thinly across the join, so that it tiles upward.
pub fn block() -> HeightMap {
    sculpted(96, |at, unit| {
        let edge = (32.0 - (at.x - 32.0).abs()).min((48.0 - (at.y - 48.0).abs()) * 1.2 + 4.5);
        let frost = 1.25 - edge / (5.0 + noise::clouds(unit, IVec2::new(6, 9), 19) * 13.0);
        let is_gleam = matches!((at.x + at.y) as i32, 38..46 | 49..51 | 116..121);
        let crack = noise::voronoi(unit, IVec2::new(2, 3), 20).depth < 0.028 && edge < 21.0;
        let cover = frost.max(if is_gleam { 0.5 } else { 0.25 });
        flat(match cover {
            1.0.. => (Slate, 1.0),
            _ if crack => WHITE,
            _ if dither(at.x as usize, at.y as usize) < cover => (Blue, 0.76 + cover * 0.28),
            _ => HOLE,
        })
    })
}

pub fn block_broken() -> HeightMap {
    let mut map = HeightMap::new(64, 96, HOLE);
    let shards = [(2, 7, 52), (62, 7, 41), (11, 6, 24), (53, 6, 27), (21, 6, 12), (42, 7, 14), (31, 7, 7)];
    for (x, half, tall) in shards {
        map.edit_area([x - half, 96 - tall, half * 2, tall], |at, texel| {
            let aside = (at.x - half) as f32 + 0.5;
            let spare = (at.y + 1) as f32 / tall as f32 * half as f32 - aside.abs();
            if spare > 0.0 {
                let face = if aside < 0.0 { 1.0 } else { 0.8 };
                texel.paint = if spare < 1.0 && aside < 0.0 { WHITE } else { (Blue, face - spare * 0.03) };
            }
        });
    }
    map
}
