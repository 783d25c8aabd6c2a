//! The summoner's pit: black basalt, skulls and violet sigils.

mod features;
mod materials;

use super::texture::Texture::{Animated, Still};
use super::texture::{TextureSet, phase};
use super::tools::{SKULL, sculpted};
use crate::height_map::{HeightMap, Texel};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use materials::{
    BASALT, DRESSED, IVORY, RUNE, VOID, floor, frieze, hewn, masonry, niche, rune, skull, stone, wall,
};

pub const SET: TextureSet = &[
    ("wall", Still(wall)),
    ("niches", Still(features::niches)),
    ("ossuary", Still(features::ossuary)),
    ("glyph", Animated(features::glyph)),
    ("tomb", Still(features::tomb)),
    ("brazier", Animated(features::brazier)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("upper", Still(|| columns(64))),
    ("pillar", Still(pillar)),
    ("skirting", Still(|| masonry(8, 8))),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("sigil", Animated(features::sigil)),
    ("ceiling", Still(|| masonry(64, 16))),
    ("lamp", Animated(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
];

/// A skull on a bone, in a gilded frame.
fn switch(is_on: bool) -> HeightMap {
    let (glow, top) = if is_on { (GlowGreen, 26) } else { (GlowRed, 57) };
    let mut map = wall();
    stone(&mut map, [15, 17, 35, 62], (Gold, 0.58));
    map.rivets([15, 17, 35, 62], (Gold, 0.8));
    map.slab([19, 21, 27, 54], 4, -1.0, (glow, 0.25));
    map.slab([21, 23, 23, 50], 4, -1.0, VOID);
    map.knob(32, 48, 5.0, (Gold, 0.6));
    map.pipe([32, 48], [32, top + 6], 2.0, IVORY);
    map.stamp([27, top], SKULL, 9.0, IVORY);
    map.fill([28, top + 5, 3, 2], (glow, 0.6));
    map.fill([34, top + 5, 3, 2], (glow, 0.6));
    map
}

/// Basalt as it cooled, in jointed prisms.
fn columns(rows: i32) -> HeightMap {
    hewn(sculpted(rows, |at, _| {
        let column = (at.x / 16.0) as i32;
        let across = at.x % 16.0;
        let joint = (at.y + hash(column, 0, 10) * 64.0 + (across - 8.0).abs() * 0.3) % rows as f32;
        let (paint, height) = match across {
            _ if joint < 1.5 => (VOID, 0.0),
            ..1.0 => (VOID, 0.0),
            ..5.0 => (DRESSED, 1.5),
            ..12.0 => (BASALT, 1.5),
            _ => ((Steel, 0.15), 1.5),
        };
        Texel { paint, height }
    }))
}

fn pillar() -> HeightMap {
    let mut map = columns(96);
    stone(&mut map, [23, -4, 19, 104], DRESSED);
    map.panel([26, -4, 13, 104], -1.0, (Violet, 0.14));
    for (letter, y) in [(1, 3), (4, 14), (7, 50), (2, 60), (9, 70), (5, 80)] {
        rune(&mut map, 30, y, letter);
    }
    map.disc(32, 35, 12, 2.0, DRESSED);
    map.oval([32.0, 35.0, 10.0, 10.0], 3.0, 0.0, VOID);
    skull(&mut map, 32, 28, 0.9, true);
    map
}

fn cornice() -> HeightMap {
    let mut map = HeightMap::new(64, 8, VOID);
    map.panel([-2, 0, 68, 3], 2.0, DRESSED);
    for x in (4..64).step_by(8).map(|x| x as f32) {
        map.taper([x, 3.0, 2.2], [x, 7.0, 0.6], (Bone, 0.62));
    }
    hewn(map)
}

fn step() -> HeightMap {
    let mut map = masonry(16, 16);
    frieze(&mut map, 3);
    map.panel([-2, 0, 68, 3], 2.0, (Bone, 0.7));
    map
}

fn jamb() -> HeightMap {
    let mut map = masonry(80, 16);
    stone(&mut map, [25, -4, 15, 88], (Violet, 0.16));
    for letter in 0..8 {
        rune(&mut map, 30, 2 + letter * 10, letter);
    }
    map
}

fn lamp(frame: i32) -> HeightMap {
    let throb = libm::sinf(phase(frame)) * 0.08;
    let mut map = masonry(64, 16);
    map.disc(32, 32, 21, 2.0, DRESSED);
    for (radius, glow) in [(17, 0.15), (14, 0.4), (10, 0.7), (6, 0.92)] {
        map.disc(32, 32, radius, 0.0, (GlowPink, glow + throb));
    }
    map.pipe([18, 18], [46, 46], 1.3, BASALT);
    map.pipe([46, 18], [18, 46], 1.3, BASALT);
    map
}

/// Tarnished bronze, to stand out from the stone.
fn door() -> HeightMap {
    let mut map = masonry(80, 16);
    niche(&mut map, [4, 4, 56, 74]);
    map.edit_texels(|at, texel| {
        if texel.paint.0 == Violet && texel.height == 0.0 && (at.x - 32.0).abs() < 28.0 && at.y > 4.0 {
            let is_gap = (at.x + 4.0) % 9.0 < 1.0;
            *texel = Texel { paint: (Gold, if is_gap { 0.16 } else { 0.44 }), height: 1.0 };
        }
    });
    for y in [36, 64] {
        map.panel([4, y, 56, 6], 1.5, (Gold, 0.55));
        for x in (9..60).step_by(9) {
            map.knob(x, y + 3, 1.5, (Gold, 0.8));
        }
    }
    map.grime(0.3, 17);
    map.disc(32, 50, 9, 1.5, (Gold, 0.72));
    map.disc(32, 50, 7, -1.5, (Gold, 0.2));
    map.oval([32.0, 35.0, 10.0, 10.0], 3.0, 0.0, VOID);
    skull(&mut map, 32, 29, 0.92, true);
    map.fill([5, 79, 54, 1], RUNE);
    map
}
