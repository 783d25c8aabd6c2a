//! The gut: wet rings of muscle, and what they have swallowed.

mod features;
mod materials;

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::texture::Texture::{Animated, Still};
use super::texture::{TextureSet, phase};
use super::tools::{arch, is_on_vein, sculpted, wobble};
use crate::height_map::{HeightMap, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use materials::{CAVITY, GUM, muscle, rings, sore, wet};

pub const SET: TextureSet = &[
    ("wall", Still(|| wet(rings(96)))),
    ("villi", Animated(features::villi)),
    ("ulcer", Animated(features::ulcer)),
    ("digested", Still(features::digested)),
    ("maw", Still(features::maw)),
    ("sign", Still(features::sign)),
    ("heave", Animated(features::heave)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("upper", Still(|| wet(rings(96)))),
    ("pillar", Still(|| wet(gullet(96)))),
    ("skirting", Still(|| fringe(8, 8.0, 2.5))),
    ("cornice", Still(|| fringe(8, -1.0, 5.0))),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("ceiling", Still(|| wet(coils()))),
    ("lamp", Animated(lamp)),
    ("door", Still(sphincter)),
    ("jamb", Still(|| wet(gullet(80)))),
    ("teeth", Still(features::teeth)),
    ("flow_north", Animated(|frame| features::flow(Vec2::NEG_Y, frame))),
    ("flow_east", Animated(|frame| features::flow(Vec2::X, frame))),
    ("flow_south", Animated(|frame| features::flow(Vec2::Y, frame))),
    ("flow_west", Animated(|frame| features::flow(Vec2::NEG_X, frame))),
];

/// Hoops of muscle, one on another.
fn gullet(rows: i32) -> HeightMap {
    sculpted(rows, |at, unit| {
        let along = at.y / 16.0 - libm::sinf(unit.x * TAU / 2.0) * 0.3 + wobble(unit, 3, 6).y * 0.6;
        let mut texel = muscle(unit, arch(along) * 0.85, 6.0);
        texel.height += noise::smooth(unit, IVec2::new(26, 6), 6) * 1.1;
        texel
    })
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = rings(96);
    sore(&mut map, [32.0, 48.0, 16.0, 26.0], CAVITY);
    map.nerve(is_on);
    wet(map)
}

/// Short villi, whose roots and tips are on the given rows.
fn fringe(rows: i32, root: f32, tip: f32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, (Red, 0.3));
    for index in 0..14 {
        let x = (index as f32 + hash(index, 0, 12) * 0.5) * 64.0 / 14.0;
        let end = [x + hash(index, 1, 12) * 3.0 - 1.5, tip + hash(index, 2, 12) * 2.0 - 0.5, 1.9];
        map.cord(&[[x, root.clamp(1.0, rows as f32 - 1.0), 1.3], end], 0.0, (Pink, 0.68));
    }
    wet(map)
}

fn step() -> HeightMap {
    wet(sculpted(16, |at, unit| {
        let lip = 8.0 + libm::sinf(unit.x * TAU * 3.0) * 1.5;
        let (bulge, tone) = if at.y < lip { (arch(at.y / lip), 0.86) } else { (arch(at.x / 4.0) * 0.3, 0.5) };
        Texel { paint: (Pink, tone), height: bulge * 4.0 }
    }))
}

/// Pale and soft, like a tongue, so that the brood show against it.
fn floor() -> HeightMap {
    wet(sculpted(64, |_, unit| {
        let pad = noise::voronoi(unit + wobble(unit, 6, 13) * 0.13, IVec2::splat(5), 13);
        let dome = (1.0 - pad.offset.length_squared() * 1.5).max(0.0);
        let is_crease = pad.depth < noise::smooth(unit, IVec2::splat(4), 14) * 0.16;
        let paint = if is_crease { (Red, 0.52) } else { (Pink, 0.68 + pad.depth.min(0.4) * 0.3) };
        Texel { paint, height: dome * 3.8 }
    }))
}

/// Folds that wind every way.
fn coils() -> HeightMap {
    sculpted(64, |_, unit| {
        let along = noise::smooth(unit + wobble(unit, 3, 15) * 0.15, IVec2::splat(3), 16) * 3.2;
        let mut texel = muscle(unit, arch(along), 3.5);
        texel.paint.1 *= 0.8;
        texel
    })
}

fn lamp(frame: i32) -> HeightMap {
    let throb = libm::sinf(phase(frame)) * 0.08;
    let mut map = coils();
    sore(&mut map, [32.0, 32.0, 17.0, 16.0], (GlowGreen, 0.0));
    map.edit_all(|unit, texel| {
        if texel.paint.0 == GlowGreen {
            let is_vein = is_on_vein(unit, IVec2::splat(6), 0.1, 17);
            texel.paint.1 = 1.15 + throb - (unit - 0.5).length() * 2.6 - if is_vein { 0.4 } else { 0.0 };
            texel.paint.1 = texel.paint.1.max(0.0);
        }
    });
    wet(map)
}

fn sphincter() -> HeightMap {
    let mut map = sculpted(80, |at, unit| {
        let from_middle = (at + wobble(unit, 5, 17) * 4.0 - Vec2::new(32.0, 41.0)) / Vec2::new(33.0, 40.0);
        let out = from_middle.length();
        let turn = libm::atan2f(from_middle.y, from_middle.x) / TAU;
        if out > 0.84 {
            let hoop = arch((out - 0.84) * 6.0);
            return muscle(unit, hoop * (1.7 - out * 1.3), 4.0);
        }
        let pleat = arch(turn * 13.0 + out * 0.5 + wobble(unit, 4, 18).x * 1.3);
        let swell = arch(out / 0.86);
        let pucker = (1.0 - pleat) * (1.0 - out);
        let paint = match out - pucker * 0.42 {
            _ if out < 0.08 => (GlowGreen, 0.6 - out * 5.0),
            ..0.27 => (Red, 0.08),
            ..0.38 => (Red, 0.55),
            _ if is_on_vein(unit, IVec2::splat(4), out * 0.07, 18) => (Red, 0.5),
            _ => (Pink, 0.62 + swell * 0.3 - pucker * 0.4),
        };
        Texel { paint, height: swell * 8.0 - pucker * 6.0 }
    });
    for tooth in 0..9 {
        let point = |turn: f32, reach: f32, radius: f32| {
            let at = Vec2::from_angle((tooth as f32 + turn) / 9.0 * TAU) * reach;
            [32.0 + at.x, 41.0 + at.y * 1.2, radius]
        };
        let root = 11.0 + hash(tooth, 0, 18) * 3.0;
        map.cord(&[point(0.0, root, 1.9), point(0.2, root - 7.0, 0.4)], 9.0, (Bone, 0.78));
        map.cord(&[point(-0.3, root + 1.5, 1.8), point(0.3, root + 1.5, 1.8)], 10.0, GUM);
    }
    wet(map)
}
