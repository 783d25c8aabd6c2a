//! The boat itself, outside and in.

use std::f32::consts::TAU;

use glam::Vec2;

use super::materials::{ESCAPE, METAL, RUBBER, SAFETY, WHITE, clean, window};
use crate::font::Font;
use crate::height_map::HeightMap;
use crate::ramp::Ramp::*;
use crate::textures::texture::phase;
use crate::textures::tools::arch;

/// Orange above a rubbing strake and white below, shaded as if it curved.
pub fn hull() -> HeightMap {
    let mut map = HeightMap::new(64, 96, (Orange, 0.4));
    let strakes = [(32, 0, 17, SAFETY), (0, 17, 42, SAFETY), (32, 64, 16, WHITE), (0, 80, 16, WHITE)];
    for (left, top, height, paint) in strakes {
        let rivet = (paint.0, paint.1 + 0.1);
        map.fill([0, top, 64, height], (paint.0, paint.1 * 0.6));
        map.panel([left + 1, top, 63, height - 1], 1.0, paint);
        for x in (4..64).step_by(8) {
            map.knob(x, top + height - 4, 1.2, rivet);
        }
        for y in (top + 4..top + height - 7).step_by(7) {
            map.knob(left + 4, y, 1.2, rivet);
            map.knob(left - 3, y, 1.2, rivet);
        }
    }
    map.panel([-4, 58, 72, 7], 3.0, (Slate, 0.28));
    map.edit_all(|at, texel| texel.paint.1 *= 1.06 - (at.y - 0.35) * (at.y - 0.35) * 0.7);
    map
}

pub fn hull_window() -> HeightMap {
    let mut map = hull();
    window(&mut map, 35, 18, WHITE, (GlowAmber, 0.55));
    map.edit_texels(|at, texel| {
        if texel.paint.0 == GlowAmber {
            let is_gleam = matches!((at.x + at.y) as i32, 57..61 | 63);
            texel.paint.1 = if is_gleam { 1.0 } else { 0.75 - (at.y - 23.0) * 0.016 };
        }
    });
    clean(map)
}

pub fn hull_name() -> HeightMap {
    let mut map = hull();
    map.board([1, 22, 63, 28], 3.0, WHITE);
    map.text(Font::Bold, 33, 26, "PATIENCE", (Blue, 0.3));
    map.fill([26, 36, 13, 2], (Blue, 0.3));
    map.fill([26, 45, 13, 2], (Blue, 0.3));
    map.fill([28, 36, 3, 11], (Blue, 0.3));
    map.fill([34, 36, 3, 11], (Blue, 0.3));
    map.fill([6, 41, 16, 1], SAFETY);
    map.fill([43, 41, 16, 1], SAFETY);
    clean(map)
}

pub fn hull_engine(frame: i32) -> HeightMap {
    let mut map = hull();
    map.edit_texels(|at, texel| {
        let offset = at - Vec2::new(32.0, 47.0);
        let out = offset.length();
        let tube = arch(libm::atan2f(offset.y, offset.x) / TAU * 20.0);
        let lit = (offset.x * 0.6 + offset.y) / out * 0.16;
        (texel.paint, texel.height) = match out {
            ..7.0 => ((GlowCyan, 1.0 - out * 0.12 + libm::sinf(phase(frame)) * 0.15), 0.0),
            ..9.5 => ((Blue, 0.3), 0.0),
            ..24.0 => ((if out < 15.0 { Brown } else { Steel }, out * 0.014 + tube * 0.12 + lit + 0.04), 0.0),
            ..28.0 => ((Steel, 0.8), 4.0 + arch(out / 4.0) * 2.0),
            ..30.0 => (RUBBER, 3.0),
            _ => return,
        };
    });
    map.text(Font::Tiny, 32, 10, "STAND CLEAR", RUBBER);
    clean(map)
}

pub fn hatch() -> HeightMap {
    let mut map = HeightMap::new(64, 80, SAFETY);
    map.rivets([1, 1, 62, 78], WHITE);
    map.slab([4, 2, 56, 77], 9, -1.0, RUBBER);
    map.slab([6, 4, 52, 73], 9, 2.0, WHITE);
    window(&mut map, 20, 13, SAFETY, (GlowAmber, 0.65));
    map.disc(32, 48, 13, 2.0, (Red, 0.65));
    map.disc(32, 48, 10, -2.0, (Steel, 0.8));
    map.pipe([24, 40], [40, 56], 1.5, (Red, 0.68));
    map.pipe([40, 40], [24, 56], 1.5, (Red, 0.68));
    map.knob(32, 48, 3.5, METAL);
    map.text(Font::Tiny, 32, 66, "WIPE FEET", RUBBER);
    for y in [20, 52] {
        map.panel([2, y, 9, 6], 2.0, METAL);
        map.fill([52, y + 1, 3, 4], ESCAPE);
    }
    clean(map)
}

fn padding() -> HeightMap {
    let mut map = HeightMap::new(64, 96, WHITE);
    map.edit_texels(|at, texel| {
        texel.paint = (Bone, 0.9);
        texel.height = arch((at.x + at.y) / 16.0).min(arch((at.x - at.y) / 16.0)) * 1.2;
    });
    map.gloss(0.0);
    map
}

pub fn cabin() -> HeightMap {
    let mut map = padding();
    for (x, number) in [(16, "1"), (48, "2")] {
        map.slab([x - 14, 33, 28, 56], 3, 1.0, (Slate, 0.36));
        map.slab([x - 8, 22, 16, 12], 3, 3.0, SAFETY);
        for y in (35..66).step_by(8) {
            map.slab([x - 12, y, 24, 8], 1, 2.0, SAFETY);
        }
        map.slab([x - 14, 67, 28, 10], 2, 4.0, (Orange, 0.78));
        map.grille([x - 10, 79, 20, 9], 3, METAL);
        for side in [-1, 1] {
            map.pipe([x + side * 7, 35], [x, 56], 1.6, (Slate, 0.3));
            map.pipe([x + side * 12, 63], [x, 57], 1.6, (Slate, 0.3));
        }
        map.disc(x, 56, 4, 2.0, WHITE);
        map.disc(x, 56, 2, 0.0, (Red, 0.65));
        map.panel([x - 5, 11, 10, 9], 1.0, RUBBER);
        map.text(Font::Tiny, x, 13, number, ESCAPE);
    }
    clean(map)
}

pub fn controls(is_on: bool) -> HeightMap {
    let mut map = padding();
    map.slab([1, 9, 62, 80], 3, 2.0, (Slate, 0.36));
    map.panel([8, 10, 48, 10], 1.0, SAFETY);
    map.text(Font::Bold, 32, 11, "LAUNCH", RUBBER);
    map.lit_lever(is_on, SAFETY, if is_on { "BYE" } else { "READY" });
    for lamp in 0..12 {
        let paint = match lamp % 5 {
            _ if is_on => ESCAPE,
            0 | 3 => (GlowAmber, 0.3),
            _ => (Slate, 0.15),
        };
        map.panel([4 + lamp % 2 * 52, 24 + lamp / 2 * 9, 4, 5], 1.0, paint);
    }
    for x in [17, 32, 47] {
        map.disc(x, 82, 5, 1.0, WHITE);
        map.pipe([x, 83], [x + if is_on { 3 } else { -3 }, 80], 0.8, (Red, 0.5));
    }
    clean(map)
}
