//! The dock's signs and safety gear.

use std::f32::consts::TAU;

use glam::Vec2;

use super::materials::{METAL, RUBBER, SAFETY, WHITE, clean, floor, wall, window};
use crate::font::Font;
use crate::height_map::HeightMap;
use crate::noise::hash;
use crate::ramp::Ramp::*;
use crate::textures::texture::phase;
use crate::textures::tools::arch;

pub fn muster() -> HeightMap {
    let mut map = wall();
    map.board([5, 12, 55, 47], 3.0, (Green, 0.5));
    map.text(Font::Bold, 33, 15, "MUSTER", WHITE);
    map.fill([7, 24, 51, 33], (Steel, 0.98));
    for (y, line) in [(26, "WOMEN,"), (32, "CHILDREN"), (38, "AND"), (44, "SPECIMENS"), (50, "FIRST")] {
        map.text(Font::Tiny, 33, y, line, if y == 44 { (Red, 0.55) } else { RUBBER });
    }
    clean(map)
}

/// Something has had a bite out of it.
pub fn ring() -> HeightMap {
    let mut map = wall();
    map.edit_texels(|at, texel| {
        let offset = at - Vec2::new(32.0, 36.0);
        let turn = libm::atan2f(offset.y, offset.x) / TAU;
        let across = (offset.length() - 9.0) / 11.0;
        let bites = [[46.0, 21.0], [47.0, 26.0], [51.0, 29.0]];
        let is_bitten = bites.iter().any(|&bite| at.distance(bite.into()) < 4.0);
        let rope = 20.0 + arch(turn * 4.0 + 0.125) * 3.0;
        if (0.0..1.0).contains(&across) && !is_bitten {
            let is_taped = (turn * 4.0 + 0.125).rem_euclid(1.0) < 0.25;
            let (ramp, tone) = if is_taped { WHITE } else { (Red, 0.76) };
            texel.paint = (ramp, tone * (0.8 + arch(across) * 0.2));
            texel.height = 2.0 + arch(across) * 3.0;
        } else if (offset.length() - rope).abs() < 0.7 {
            texel.paint = (Brown, 0.6 + arch(turn * 40.0) * 0.3);
        }
    });
    map.knob(32, 15, 2.0, METAL);
    clean(map)
}

pub fn porthole() -> HeightMap {
    let mut map = wall();
    window(&mut map, 35, 22, SAFETY, (Blue, 0.08));
    map.edit_texels(|at, texel| {
        let from_planet = at - Vec2::new(42.0, 50.0);
        if texel.paint.0 != Blue {
            return;
        }
        if from_planet.length() < 14.0 {
            let band = libm::sinf(from_planet.y * 0.9 + from_planet.x * 0.4) * 0.12;
            texel.paint = (GlowCyan, from_planet.length() * 0.04 + band.max(0.0));
        } else if hash(at.x as i32, at.y as i32, 2) > 0.972 {
            texel.paint = (GlowAmber, 1.0);
        }
    });
    clean(map)
}

/// One for the crew, and one cut for four arms.
pub fn jackets() -> HeightMap {
    let mut map = wall();
    map.board([5, 12, 55, 47], 3.0, WHITE);
    map.panel([7, 14, 51, 34], -2.0, (Slate, 0.36));
    map.text(Font::Tiny, 33, 51, "ONE SIZE", RUBBER);
    for (x, arms) in [(20, &[27][..]), (45, &[25, 35][..])] {
        map.knob(x, 18, 1.5, METAL);
        map.pipe([x - 4, 21], [x + 4, 21], 2.5, (Orange, 0.55));
        for side in [-1, 1] {
            map.pipe([x + side * 5, 25], [x + side * 5, 40], 4.8, (Orange, 0.78));
            map.fill([x + side * 5 - 2, 30, 4, 2], WHITE);
            for &y in arms {
                map.disc(x + side * 9, y, 3, -1.0, RUBBER);
            }
        }
        map.fill([x - 9, 39, 18, 2], RUBBER);
        map.fill([x - 1, 38, 3, 4], WHITE);
    }
    clean(map)
}

pub fn floor_arrow(frame: i32) -> HeightMap {
    let mut map = clean(floor());
    map.edit_texels(|at, texel| {
        let out = (at - 32.0).abs().element_sum();
        if out < 27.0 {
            let pulse = libm::sinf(phase(frame) - out * 0.15) * 0.16;
            let is_lit = matches!(out, ..9.0 | 16.0..23.0);
            texel.paint = if is_lit { (GlowGreen, 0.48 + pulse) } else { (Green, 0.25) };
            texel.height = 0.5;
        }
    });
    map
}
