//! What grows in the comb, and what is caught in it.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::cells::{Cell, capped, comb, larva, mixed, watching};
use super::materials::{GRUB, HONEY, WAX, great_cell, pit, wall, wax_run, waxen};
use crate::height_map::{HOLE, HeightMap, Paint, Texel};
use crate::noise;
use crate::ramp::Ramp::*;
use crate::textures::texture::{FRAMES, phase};
use crate::textures::tools::{arch, is_on_vein, sculpted, wobble};

pub fn mostly_capped() -> HeightMap {
    waxen(comb(96, |cell| if cell.random < 0.85 { capped(cell) } else { watching(cell) }))
}

pub fn brood() -> HeightMap {
    waxen(comb(96, |cell| if cell.random < 0.6 { larva(cell) } else { mixed(cell) }))
}

pub fn grub(frame: i32) -> HeightMap {
    let mut map = wall();
    great_cell(&mut map, [32.0, 48.0, 24.0, 36.0], pit);
    for ring in 0..10 {
        let along = ring as f32 / 9.0;
        let squirm = libm::sinf(phase(frame) - along * 7.0);
        let x = 35.0 - libm::sinf(along * 3.6) * 9.0 + squirm * 0.6;
        let y = 74.0 - along * 40.0;
        let girth = 5.5 + arch(along * 0.72 + 0.04) * 7.5 + squirm * 0.7;
        map.oval([x, y, girth, 5.5], 2.0 + along * 2.0, 4.5, (if ring < 3 { Skin } else { Bone }, 0.86));
        map.oval([x - girth * 0.55, y + 2.5, 1.1, 1.1], 7.0, 0.0, (Red, 0.3));
        let leg = [[x + girth - 2.0, y + 1.0, 1.4], [x + girth + 3.0, y + 3.0 + squirm, 0.6]];
        map.cord(&leg, 5.0, (Brown, 0.6));
    }
    map.oval([39.0, 33.0, 9.0, 8.5], 7.0, 4.0, (Red, 0.42));
    map.oval([39.0, 36.0, 5.0, 4.5], 9.0, -2.0, (Red, 0.05));
    for (x, y) in [(33, 29), (36, 27), (41, 27), (44, 29)] {
        map.fill([x, y, 2, 1], (GlowAmber, 0.5));
    }
    let gape = 1.5 + libm::sinf(phase(frame));
    for side in [-1.0, 1.0] {
        let jaw =
            [[39.0 + side * 6.0, 34.0, 1.6], [39.0 + side * 6.5, 40.0, 1.4], [39.0 + side * gape, 45.0, 0.6]];
        map.cord(&jaw, 11.0, (Brown, 0.3));
        map.cord(&[[39.0 + side * 2.0, 32.5, 0.9], [39.0 + side * 1.5, 36.0, 0.6]], 11.0, GRUB);
    }
    wax_run(&mut map, 19.0, 19.0, 17.0, 8.0);
    waxen(map)
}

pub fn waxed_in() -> HeightMap {
    let mut map = wall();
    great_cell(&mut map, [32.0, 48.0, 26.0, 40.0], pit);
    map.crewman(5.0, (Slate, 0.55), (Bone, 0.8));
    map.edit_texels(|at, texel| {
        let unit = at / Vec2::new(64.0, 96.0);
        let level = 66.0 - (at.x - 30.0).abs() * 0.6 - noise::smooth(unit, IVec2::new(9, 1), 7) * 9.0;
        if at.y > level && (at.x - 32.0).abs() < 25.0 - (at.y - 72.0).max(0.0) * 0.9 {
            let ripple = noise::smooth(unit, IVec2::new(14, 4), 8);
            let is_body = texel.paint.0 != Orange;
            *texel = Texel {
                paint: if is_body { (Orange, 0.5) } else { (Orange, 0.68 + ripple * 0.12) },
                height: 6.0 + texel.height * 0.3 + ripple * 2.0,
            };
        }
    });
    map.cord(&[[7.0, 34.0, 2.6], [24.0, 45.0, 1.1], [40.0, 47.0, 1.0], [57.0, 38.0, 2.4]], 10.0, WAX);
    wax_run(&mut map, 36.0, 13.0, 11.0, 10.0);
    wax_run(&mut map, 28.0, 46.0, 13.0, 10.0);
    waxen(map)
}

/// It beats twice and rests, and the beat spreads from the middle.
pub fn heart(frame: i32) -> HeightMap {
    waxen(comb(96, |cell| {
        let far = ((cell.middle - Vec2::new(32.0, 48.0)) / Vec2::new(26.0, 35.0)).length();
        if far > 1.0 {
            return mixed(cell);
        }
        let beat = [0.85, 0.4, 0.65, 0.2][frame as usize] * (1.15 - far * 0.5);
        let curl = cell.offset.rotate(Vec2::from_angle(cell.random * TAU));
        let is_embryo = curl.length() < 3.6 && (curl - Vec2::new(1.8, 0.8)).length() > 2.2;
        let paint =
            if is_embryo { (GlowRed, 0.0) } else { (GlowAmber, beat * (1.1 - cell.out * cell.out * 0.8)) };
        Texel { paint, height: 3.0 }
    }))
}

/// `glance` is how far it looks aside, if it is open.
pub fn eye(glance: Option<f32>) -> HeightMap {
    let mut map = wall();
    map.edit_texels(|at, texel| {
        let offset = at - Vec2::new(32.0, 46.0);
        let unit = at / Vec2::new(64.0, 96.0);
        let out = ((offset + wobble(unit, 6, 9) * 4.0) / Vec2::new(31.0, 29.0)).length();
        if out > 1.0 {
            return;
        }
        let almond = (1.0 - offset.x * offset.x / 676.0).max(0.0);
        let (upper, lower) = if glance.is_some() { (-12.0, 13.0) } else { (6.5, 8.5) };
        let lid = (upper * almond - offset.y).max(offset.y - lower * almond);
        let globe = 4.0 + (1.0 - out * out) * 10.0;
        *texel = match glance {
            _ if lid > 0.0 || almond == 0.0 => {
                let fold = arch((lid + wobble(unit, 5, 10).x * 2.0).max(0.0).sqrt() * 0.75);
                let paint = if lid < 1.6 { (Red, 0.5) } else { (Orange, 0.5 + fold * 0.24) };
                Texel { paint, height: globe + 1.0 + fold * 1.8 }
            }
            Some(glance) => {
                Texel { paint: eyeball(offset - Vec2::new(glance, -1.0), lid), height: globe - 1.0 }
            }
            None => Texel { paint: (Red, 0.08), height: globe - 1.0 },
        };
    });
    for (x, top, length) in [(9.0, 49.0, 24.0), (37.0, 61.0, 19.0)] {
        map.cord(&[[x, top, 1.4], [x, top + length - 4.0, 0.8], [x, top + length, 1.9]], 13.0, HONEY);
    }
    waxen(map)
}

fn eyeball(from_pupil: Vec2, lid: f32) -> Paint {
    let out = from_pupil.length();
    let turn = libm::atan2f(from_pupil.y, from_pupil.x) / TAU;
    let fibre = noise::smooth(Vec2::new(turn, 0.0), IVec2::new(30, 1), 11);
    let is_vein = is_on_vein(from_pupil / 64.0, IVec2::new(6, 9), out * 0.008, 12);
    match out {
        _ if (from_pupil + Vec2::new(4.0, 4.0)).length() < 1.6 => (GlowAmber, 1.0),
        _ if from_pupil.x.abs() < 2.8 - from_pupil.y * from_pupil.y * 0.03 => (Steel, 0.02),
        ..9.5 => (GlowAmber, (0.62 - out * 0.07 + fibre * 0.22).max(0.0)),
        ..11.2 => (Red, 0.18),
        _ if is_vein => (Red, 0.6),
        _ => (Bone, 0.62 + (-lid).min(5.0) * 0.07),
    }
}

/// The foot of a wall, but for a patch where every cell is capped.
pub fn cap() -> HeightMap {
    let whole = |cell: Cell| {
        let is_patch = cell.middle.distance(Vec2::new(32.0, 48.0)) < 20.0;
        if is_patch { capped(cell) } else { mixed(cell) }
    };
    let wall = waxen(comb(96, whole));
    sculpted(80, |at, _| wall.texel_at(at + Vec2::new(0.0, 16.0)))
}

pub fn membrane(is_torn: bool) -> HeightMap {
    waxen(sculpted(96, |at, unit| {
        let reach = ((unit - 0.5) * 2.0).abs();
        let aside = (reach * reach * reach).element_sum();
        let edge = aside + noise::smooth(unit, IVec2::new(9, 12), 20) * 0.3;
        let tatter = noise::smooth(unit, IVec2::new(13, 3), 21) * 0.75;
        let is_film = noise::dither(at.x as usize, at.y as usize) < 0.13 + aside * aside * 0.6;
        let paint = match edge {
            1.0.. => (Orange, 0.62),
            _ if is_torn && aside + tatter < 1.2 => HOLE,
            _ if is_torn && aside + tatter < 1.28 => (Red, 0.5),
            _ if is_on_vein(unit, IVec2::new(2, 3), 0.035 + aside * 0.06, 22) => (Red, 0.52),
            _ if is_on_vein(unit, IVec2::new(5, 7), aside * 0.14, 23) => HONEY,
            _ if is_film || is_torn => (Orange, 0.72),
            _ => HOLE,
        };
        Texel { paint, height: arch((edge - 1.0).max(0.0) * 3.0) * 1.6 }
    }))
}

pub fn honey(frame: i32) -> HeightMap {
    let moment = frame as f32 / FRAMES as f32;
    waxen(sculpted(64, |_, unit| {
        let pool = noise::smooth(unit + wobble(unit, 3, 24) * 0.2, IVec2::splat(3), 25);
        let swell = libm::sinf((pool * 3.0 + moment) * TAU);
        let gleam = (swell - 0.6).max(0.0) * noise::smooth(unit, IVec2::splat(4), 27) * 0.8;
        let bubble = noise::voronoi(unit, IVec2::splat(3), 26);
        let size = (bubble.random + moment).fract() * 0.17;
        let dome = (size * size - bubble.offset.length_squared()).max(0.0).sqrt() * 20.0;
        Texel {
            paint: (Orange, 0.42 + pool * 0.22 + gleam + dome * 0.04),
            height: pool * 6.0 + swell * 0.5 + dome,
        }
    }))
}
