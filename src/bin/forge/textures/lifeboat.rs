//! The lifeboat and its dock: white, safety orange and clean.

use std::f32::consts::TAU;

use glam::Vec2;

use super::cold::{lever, plate};
use super::gut::sculpt::{Sculpt, arch};
use super::texture::Texture::{Animated, Still};
use super::texture::{TextureSet, phase};
use crate::font::Font;
use crate::height_map::{Area, HeightMap, Paint};
use crate::noise::hash;
use crate::ramp::Ramp::*;

const WHITE: Paint = (Steel, 0.92);
const SEAM: Paint = (Steel, 0.62);
const SAFETY: Paint = (Orange, 0.73);
const METAL: Paint = (Steel, 0.66);
const RUBBER: Paint = (Slate, 0.2);
const ESCAPE: Paint = (GlowGreen, 0.45);

pub const SET: TextureSet = &[
    ("wall", Still(|| clean(wall()))),
    ("muster", Still(muster)),
    ("ring", Still(ring)),
    ("porthole", Still(porthole)),
    ("jackets", Still(jackets)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(|| clean(floor()))),
    ("floor_arrow", Animated(floor_arrow)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
    ("hull", Still(|| clean(hull()))),
    ("hull_window", Still(hull_window)),
    ("hull_name", Still(hull_name)),
    ("hull_engine", Animated(hull_engine)),
    ("hatch", Still(hatch)),
    ("cabin", Still(cabin)),
    ("controls", Still(|| controls(false))),
    ("controls_on", Still(|| controls(true))),
];

fn clean(mut map: HeightMap) -> HeightMap {
    map.grime(0.04, 1);
    map
}

/// Broad orange and white diagonals.
fn slashes(map: &mut HeightMap, area: Area) {
    map.edit_area(area, |at, texel| {
        texel.paint = if (area[0] + at.x + at.y).rem_euclid(16) < 9 { SAFETY } else { WHITE }
    });
}

fn wall() -> HeightMap {
    let mut map = HeightMap::new(64, 96, SEAM);
    map.panel([1, 0, 63, 7], 1.0, WHITE);
    map.slab([1, 8, 63, 53], 2, 1.0, WHITE).slab([7, 14, 51, 41], 5, -0.6, (Steel, 0.87));
    map.rivets([2, 9, 61, 51], WHITE).panel([1, 62, 63, 34], 1.0, SAFETY);
    slashes(&mut map, [1, 73, 63, 10]);
    map.panel([-4, 62, 72, 6], 1.5, (Steel, 0.82));
    map.panel([12, 61, 4, 8], 1.0, METAL).panel([48, 61, 4, 8], 1.0, METAL);
    map
}

fn muster() -> HeightMap {
    let mut map = wall();
    plate(&mut map, [5, 12, 55, 47], (Green, 0.5));
    map.text(Font::Bold, 33, 15, "MUSTER", WHITE).fill([7, 24, 51, 33], (Steel, 0.98));
    for (y, line) in [(26, "WOMEN,"), (32, "CHILDREN"), (38, "AND"), (44, "SPECIMENS"), (50, "FIRST")] {
        map.text(Font::Tiny, 33, y, line, if y == 44 { (Red, 0.55) } else { RUBBER });
    }
    clean(map)
}

/// Something has had a bite out of it.
fn ring() -> HeightMap {
    let mut map = wall();
    map.carve(|at, texel| {
        let offset = at - Vec2::new(32.0, 36.0);
        let turn = libm::atan2f(offset.y, offset.x) / TAU;
        let across = (offset.length() - 9.0) / 11.0;
        let is_bitten = [(46.0, 21.0), (47.0, 26.0), (51.0, 29.0)]
            .iter()
            .any(|&(x, y)| at.distance(Vec2::new(x, y)) < 4.0);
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

fn window(map: &mut HeightMap, y: i32, radius: i32, rim: Paint, glass: Paint) {
    map.oval([32.0, y as f32, radius as f32, radius as f32], 2.0, 0.0, rim).disc(32, y, radius, 2.0, rim);
    map.disc(32, y, radius - 5, -1.0, RUBBER).disc(32, y, radius - 6, -1.0, glass);
    for bolt in 0..8 {
        let at = (Vec2::from_angle(bolt as f32 / 8.0 * TAU) * (radius as f32 - 2.6)).round().as_ivec2();
        map.knob(32 + at.x, y + at.y, 1.2, METAL);
    }
}

fn porthole() -> HeightMap {
    let mut map = wall();
    window(&mut map, 35, 22, SAFETY, (Blue, 0.08));
    map.carve(|at, texel| {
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
fn jackets() -> HeightMap {
    let mut map = wall();
    plate(&mut map, [5, 12, 55, 47], WHITE);
    map.panel([7, 14, 51, 34], -2.0, (Slate, 0.36)).text(Font::Tiny, 33, 51, "ONE SIZE", RUBBER);
    for (x, arms) in [(20, &[27][..]), (45, &[25, 35][..])] {
        map.knob(x, 18, 1.5, METAL).pipe([x - 4, 21], [x + 4, 21], 2.5, (Orange, 0.55));
        for side in [-1, 1] {
            map.pipe([x + side * 5, 25], [x + side * 5, 40], 4.8, (Orange, 0.78));
            map.fill([x + side * 5 - 2, 30, 4, 2], WHITE);
            for &y in arms {
                map.disc(x + side * 9, y, 3, -1.0, RUBBER);
            }
        }
        map.fill([x - 9, 39, 18, 2], RUBBER).fill([x - 1, 38, 3, 4], WHITE);
    }
    clean(map)
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    lever(&mut map, is_on, SAFETY, if is_on { "ON" } else { "OFF" });
    clean(map)
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, SEAM);
    map.slab([1, 1, 63, 55], 2, 1.0, WHITE).slab([7, 7, 51, 43], 5, -0.6, (Steel, 0.87));
    map.rivets([2, 2, 61, 53], WHITE).panel([-2, 57, 68, 7], 1.0, SAFETY);
    clean(map)
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, SEAM);
    map.panel([1, -4, 62, 104], 2.0, WHITE);
    slashes(&mut map, [3, 0, 13, 96]);
    slashes(&mut map, [48, 0, 13, 96]);
    map.slab([26, 18, 12, 46], 3, 2.0, METAL).slab([29, 21, 6, 40], 1, -1.0, ESCAPE);
    map.fill([31, 23, 2, 36], (GlowGreen, 0.85)).grille([23, 70, 18, 13], 3, (Steel, 0.8));
    clean(map)
}

fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, RUBBER);
    map.panel([-2, 0, 68, 7], 1.0, (Slate, 0.4));
    map.fill([10, 3, 12, 2], ESCAPE).fill([42, 3, 12, 2], ESCAPE);
    map
}

fn cornice() -> HeightMap {
    let mut map = HeightMap::new(64, 8, SEAM);
    map.panel([-2, 0, 68, 7], 1.0, SAFETY).panel([-2, 0, 5, 7], 1.0, WHITE);
    map
}

fn step() -> HeightMap {
    let mut map = HeightMap::new(64, 16, SEAM);
    map.grille([-1, 8, 66, 8], 3, METAL).panel([-2, 0, 68, 8], 2.0, WHITE);
    slashes(&mut map, [0, 1, 64, 6]);
    map
}

fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Orange, 0.7));
    map.slab([0, 0, 64, 64], 8, 0.5, (Steel, 0.56)).slab([1, 1, 62, 62], 8, 0.5, (Steel, 0.73));
    for stud in 0..16 {
        map.disc(14 + stud % 4 * 12, 14 + stud / 4 * 12, 3, 0.4, (Steel, 0.76));
    }
    map
}

fn floor_arrow(frame: i32) -> HeightMap {
    let mut map = clean(floor());
    map.carve(|at, texel| {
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

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, SEAM);
    for (left, top) in [(0, 0), (32, 0), (0, 32), (32, 32)] {
        map.slab([left + 1, top + 1, 31, 31], 2, 1.0, (Steel, 0.8));
    }
    map.disc(0, 0, 4, 1.0, SAFETY);
    clean(map)
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    window(&mut map, 32, 24, SAFETY, (GlowAmber, 0.85));
    map.disc(32, 32, 15, 0.0, (GlowAmber, 1.0));
    map
}

fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, RUBBER);
    map.slab([2, 2, 60, 77], 7, 2.0, SAFETY).slab([9, 9, 46, 26], 4, 1.0, WHITE);
    map.slab([12, 12, 40, 20], 3, -1.0, (Green, 0.2)).text(Font::Bold, 32, 18, "BOATS", (GlowGreen, 0.7));
    map.panel([11, 42, 6, 10], 2.0, METAL).panel([47, 42, 6, 10], 2.0, METAL).pipe(
        [13, 47],
        [51, 47],
        2.4,
        WHITE,
    );
    map.text(Font::Tiny, 32, 56, "DO NOT RUN", RUBBER).stripes([8, 68, 48, 8], WHITE);
    clean(map)
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, WHITE);
    map.grille([26, -1, 12, 82], 4, (Slate, 0.4));
    for left in [6, 46] {
        map.slab([left, 6, 12, 68], 3, 1.0, SAFETY).panel([left + 4, 12, 4, 56], -1.0, ESCAPE);
    }
    clean(map)
}

/// Orange above a rubbing strake and white below, shaded as if it curved.
fn hull() -> HeightMap {
    let mut map = HeightMap::new(64, 96, (Orange, 0.4));
    for (left, top, height, paint) in
        [(32, 0, 17, SAFETY), (0, 17, 42, SAFETY), (32, 64, 16, WHITE), (0, 80, 16, WHITE)]
    {
        map.fill([0, top, 64, height], (paint.0, paint.1 * 0.6)).panel(
            [left + 1, top, 63, height - 1],
            1.0,
            paint,
        );
        for x in (4..64).step_by(8) {
            map.knob(x, top + height - 4, 1.2, (paint.0, paint.1 + 0.1));
        }
        for y in (top + 4..top + height - 7).step_by(7) {
            map.knob(left + 4, y, 1.2, (paint.0, paint.1 + 0.1)).knob(
                left - 3,
                y,
                1.2,
                (paint.0, paint.1 + 0.1),
            );
        }
    }
    map.panel([-4, 58, 72, 7], 3.0, (Slate, 0.28));
    map.edit_all(|at, texel| texel.paint.1 *= 1.06 - (at.y - 0.35) * (at.y - 0.35) * 0.7);
    map
}

fn hull_window() -> HeightMap {
    let mut map = hull();
    window(&mut map, 35, 18, WHITE, (GlowAmber, 0.55));
    map.carve(|at, texel| {
        if texel.paint.0 == GlowAmber {
            let is_gleam = matches!((at.x + at.y) as i32, 57..61 | 63);
            texel.paint.1 = if is_gleam { 1.0 } else { 0.75 - (at.y - 23.0) * 0.016 };
        }
    });
    clean(map)
}

fn hull_name() -> HeightMap {
    let mut map = hull();
    plate(&mut map, [1, 22, 63, 28], WHITE);
    map.text(Font::Bold, 33, 26, "PATIENCE", (Blue, 0.3));
    map.fill([26, 36, 13, 2], (Blue, 0.3)).fill([26, 45, 13, 2], (Blue, 0.3));
    map.fill([28, 36, 3, 11], (Blue, 0.3)).fill([34, 36, 3, 11], (Blue, 0.3));
    map.fill([6, 41, 16, 1], SAFETY).fill([43, 41, 16, 1], SAFETY);
    clean(map)
}

fn hull_engine(frame: i32) -> HeightMap {
    let mut map = hull();
    map.carve(|at, texel| {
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

fn hatch() -> HeightMap {
    let mut map = HeightMap::new(64, 80, SAFETY);
    map.rivets([1, 1, 62, 78], WHITE).slab([4, 2, 56, 77], 9, -1.0, RUBBER).slab(
        [6, 4, 52, 73],
        9,
        2.0,
        WHITE,
    );
    window(&mut map, 20, 13, SAFETY, (GlowAmber, 0.65));
    map.disc(32, 48, 13, 2.0, (Red, 0.65)).disc(32, 48, 10, -2.0, (Steel, 0.8));
    map.pipe([24, 40], [40, 56], 1.5, (Red, 0.68))
        .pipe([40, 40], [24, 56], 1.5, (Red, 0.68))
        .knob(32, 48, 3.5, METAL);
    map.text(Font::Tiny, 32, 66, "WIPE FEET", RUBBER);
    for y in [20, 52] {
        map.panel([2, y, 9, 6], 2.0, METAL).fill([52, y + 1, 3, 4], ESCAPE);
    }
    clean(map)
}

fn padding() -> HeightMap {
    let mut map = HeightMap::new(64, 96, WHITE);
    map.carve(|at, texel| {
        texel.paint = (Bone, 0.9);
        texel.height = arch((at.x + at.y) / 16.0).min(arch((at.x - at.y) / 16.0)) * 1.2;
    });
    map.gloss(0.0);
    map
}

fn cabin() -> HeightMap {
    let mut map = padding();
    for (x, number) in [(16, "1"), (48, "2")] {
        map.slab([x - 14, 33, 28, 56], 3, 1.0, (Slate, 0.36)).slab([x - 8, 22, 16, 12], 3, 3.0, SAFETY);
        for y in (35..66).step_by(8) {
            map.slab([x - 12, y, 24, 8], 1, 2.0, SAFETY);
        }
        map.slab([x - 14, 67, 28, 10], 2, 4.0, (Orange, 0.78)).grille([x - 10, 79, 20, 9], 3, METAL);
        for side in [-1, 1] {
            map.pipe([x + side * 7, 35], [x, 56], 1.6, (Slate, 0.3)).pipe(
                [x + side * 12, 63],
                [x, 57],
                1.6,
                (Slate, 0.3),
            );
        }
        map.disc(x, 56, 4, 2.0, WHITE).disc(x, 56, 2, 0.0, (Red, 0.65));
        map.panel([x - 5, 11, 10, 9], 1.0, RUBBER).text(Font::Tiny, x, 13, number, ESCAPE);
    }
    clean(map)
}

fn controls(is_on: bool) -> HeightMap {
    let mut map = padding();
    map.slab([1, 9, 62, 80], 3, 2.0, (Slate, 0.36)).panel([8, 10, 48, 10], 1.0, SAFETY);
    map.text(Font::Bold, 32, 11, "LAUNCH", RUBBER);
    lever(&mut map, is_on, SAFETY, if is_on { "BYE" } else { "READY" });
    for lamp in 0..12 {
        let paint = match lamp % 5 {
            _ if is_on => ESCAPE,
            0 | 3 => (GlowAmber, 0.3),
            _ => (Slate, 0.15),
        };
        map.panel([4 + lamp % 2 * 52, 24 + lamp / 2 * 9, 4, 5], 1.0, paint);
    }
    for x in [17, 32, 47] {
        map.disc(x, 82, 5, 1.0, WHITE).pipe([x, 83], [x + if is_on { 3 } else { -3 }, 80], 0.8, (Red, 0.5));
    }
    clean(map)
}
