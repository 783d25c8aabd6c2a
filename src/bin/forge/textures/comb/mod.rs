//! The comb: warm amber wax, with something in every other cell.

mod cells;
mod features;
mod materials;

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::texture::Texture::{Animated, Still};
use super::texture::{TextureSet, phase};
use super::tools::{arch, sculpted, wobble};
use crate::height_map::{HeightMap, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use cells::{cell_at, comb, empty, mixed};
use materials::{WAX, great_cell, pit, wall, waxen};

pub const SET: TextureSet = &[
    ("wall", Still(|| waxen(wall()))),
    ("capped", Still(features::mostly_capped)),
    ("brood", Still(features::brood)),
    ("grub", Animated(features::grub)),
    ("crewman", Still(features::waxed_in)),
    ("heart", Animated(features::heart)),
    ("eye", Animated(|frame| features::eye(Some([-7.0, 0.0, 7.0, 0.0][frame as usize])))),
    ("eye_shut", Still(|| features::eye(None))),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("upper", Still(|| waxen(comb(96, mixed)))),
    ("pillar", Still(|| waxen(tallow(96)))),
    ("skirting", Still(|| waxen(puddles()))),
    ("cornice", Still(|| waxen(drips(10)))),
    ("step", Still(|| waxen(drips(16)))),
    ("floor", Still(floor)),
    ("ceiling", Still(|| waxen(sooty(comb(64, empty))))),
    ("lamp", Animated(lamp)),
    ("door", Still(door)),
    ("cap", Still(features::cap)),
    ("jamb", Still(|| waxen(tallow(80)))),
    ("membrane", Still(|| features::membrane(false))),
    ("membrane_broken", Still(|| features::membrane(true))),
    ("honey", Animated(features::honey)),
];

/// A ceiling is darker than the walls, so that a room keeps its shape.
fn sooty(mut map: HeightMap) -> HeightMap {
    map.edit_texels(|_, texel| {
        if texel.paint.0 == Orange {
            texel.paint.1 = 0.1 + texel.paint.1 * 0.52;
        }
    });
    map
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    great_cell(&mut map, [32.0, 48.0, 17.0, 29.0], pit);
    map.nerve(is_on);
    waxen(map)
}

/// Wax that has run down like a candle's.
fn tallow(rows: i32) -> HeightMap {
    let mut map = sculpted(rows, |_, unit| {
        let ridge = arch(unit.x * 5.0 + wobble(unit, 3, 13).x * 1.2);
        Texel { paint: (Orange, 0.3 + ridge * 0.26), height: ridge * 3.0 }
    });
    for index in 0..22 {
        let (x, top) = (index as f32 * 24.4 % 64.0, hash(index, 0, 14) * rows as f32);
        let foot = top + 18.0 + hash(index, 1, 14) * 24.0;
        let girth = 2.2 + hash(index, 2, 14) * 1.8;
        let paint = (Orange, 0.62 + index as f32 * 0.009);
        let dribble = [[x, top, 1.0], [x + 1.0, foot - 7.0, girth * 0.7], [x + 1.0, foot, girth]];
        map.cord(&dribble, 2.0 + index as f32 * 0.14, paint);
    }
    map
}

fn puddles() -> HeightMap {
    let mut map = HeightMap::new(64, 8, (Orange, 0.36));
    for index in 0..7 {
        let x = index as f32 * 9.14 + hash(index, 0, 15) * 3.0;
        let girth = 2.4 + hash(index, 1, 15) * 1.4;
        map.cord(&[[x, 4.5, girth], [x + 5.0, 5.0, 2.5]], 0.0, (Orange, 0.68));
    }
    map
}

fn drips(rows: i32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, (Orange, 0.3));
    for index in 0..10 {
        let x = index as f32 * 6.4 + hash(index, 0, 16) * 2.0;
        let foot = 4.0 + hash(index, 1, 16) * (rows - 6) as f32;
        map.cord(&[[x - 3.0, 2.0, 2.2], [x + 3.5, 2.0, 2.2]], 0.5, WAX);
        map.cord(&[[x, 2.5, 2.0], [x, foot - 2.0, 1.1], [x, foot, 1.8]], 0.5, WAX);
    }
    map
}

/// Caps trodden flat, and dull so that the walls and the brood stand clear of them.
fn floor() -> HeightMap {
    let mut map = sculpted(64, |at, unit| {
        let cell = cell_at(at + wobble(unit, 3, 17) * 5.0, 64);
        let smear = noise::clouds(unit, IVec2::splat(3), 18);
        let seam = ((cell.out - 0.72) * 4.0).max(0.0) * (1.35 - smear * 1.3);
        let tone = 0.78 + cell.random * 0.1 + smear * 0.12 - seam * 0.24;
        Texel { paint: (Brown, tone), height: noise::smooth(unit, IVec2::splat(16), 19) * 0.5 - seam }
    });
    map.gloss(0.1);
    map
}

fn lamp(frame: i32) -> HeightMap {
    let throb = libm::sinf(phase(frame)) * 0.07;
    waxen(sooty(comb(64, |cell| match cell.middle.distance(Vec2::splat(32.0)) {
        far @ ..19.0 => {
            Texel { paint: (GlowAmber, 0.9 + throb - far * 0.012 - cell.out * cell.out * 0.5), height: 3.0 }
        }
        _ => empty(cell),
    })))
}

/// Six leaves of wax, with light between them.
fn door() -> HeightMap {
    let mut map = sooty(comb(80, empty));
    great_cell(&mut map, [32.0, 40.0, 27.0, 38.0], |offset, out| {
        let turn = libm::atan2f(offset.x, offset.y * 0.75) / TAU * 6.0 + out * 0.25;
        let seam = (turn - turn.round()).abs() * offset.length();
        let growth = arch(out * 6.0 + arch(turn) * 0.8);
        let paint = match seam {
            ..0.8 => (GlowAmber, 0.6 - out * 0.55),
            ..2.0 => (Red, 0.25),
            _ => (Orange, 0.6 + growth * 0.14),
        };
        Texel { paint, height: seam.min(7.0).sqrt() * 1.8 + growth * 0.8 }
    });
    waxen(map)
}
