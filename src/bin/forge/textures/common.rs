//! Textures that mean the same on every deck: locks, switches, lifts, liquids and the exit.

use glam::{IVec2, Vec2};

use super::quarters;
use super::texture::Texture::{Animated, Still};
use super::texture::{FRAMES, TextureSet, phase};
use super::tools::rippled;
use crate::font::Font;
use crate::height_map::{HeightMap, Paint};
use crate::noise;
use crate::ramp::Ramp::{self, *};

const METAL: Paint = (Steel, 0.5);
const DARK: Paint = (Steel, 0.18);
const WARNING: Paint = (Gold, 0.75);
/// How far a liquid sways, in cells.
const SWAY: f32 = 0.022;

pub const SET: TextureSet = &[
    ("door_red", Still(|| locked((Red, 0.55), GlowRed, is_in_triangle))),
    ("door_blue", Still(|| locked((Blue, 0.55), GlowCyan, is_in_circle))),
    ("door_yellow", Still(|| locked((Gold, 0.68), GlowAmber, is_in_square))),
    ("door_sealed", Still(sealed)),
    ("switch_off", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("threshold", Still(threshold)),
    ("lift", Still(lift)),
    ("lift_side", Still(lift_side)),
    ("teleporter", Animated(teleporter)),
    ("exit", Animated(exit)),
    ("pad_sealed", Still(sealed_pad)),
    ("exit_sign", Still(exit_sign)),
    ("water", Animated(water)),
    ("acid", Animated(acid)),
    ("crate", Still(|| crate_face("LIVE"))),
    ("crate_top", Still(|| crate_face(""))),
];

/// Each lock has a shape as well as a colour.
fn locked(paint: Paint, glow: Ramp, is_emblem: fn(Vec2) -> bool) -> HeightMap {
    let mut map = quarters::door(paint, DARK);
    map.slab([20, 30, 24, 24], 5, 2.0, METAL).slab([22, 32, 20, 20], 4, -1.0, (Steel, 0.08));
    map.edit_area([22, 32, 20, 20], |at, texel| {
        if is_emblem(at.as_vec2() - 9.5) {
            texel.paint = (glow, 0.75 - at.y as f32 * 0.02);
        }
    });
    map
}

fn is_in_triangle(at: Vec2) -> bool {
    (at.x.abs() * 1.7 - at.y - 7.0).max(at.y - 5.5) < 0.0
}

fn is_in_circle(at: Vec2) -> bool {
    at.length() < 6.5
}

fn is_in_square(at: Vec2) -> bool {
    at.abs().max_element() < 5.5
}

fn sealed() -> HeightMap {
    let mut map = quarters::door((Steel, 0.42), DARK);
    map.pipe([7, 8], [57, 62], 3.0, METAL).pipe([57, 8], [7, 62], 3.0, METAL);
    map.slab([8, 29, 48, 13], 2, 3.0, (Steel, 0.1)).text(Font::Bold, 32, 32, "SEALED", (GlowRed, 0.5));
    map
}

fn switch(is_on: bool) -> HeightMap {
    let (lamp, handle, label) = if is_on { (GlowGreen, 36, "ON") } else { (GlowRed, 62, "OFF") };
    let mut map = quarters::wall();
    map.edit_area([14, 16, 36, 58], |_, texel| texel.height = 3.0).stripes([14, 16, 36, 58], WARNING);
    map.slab([18, 20, 28, 50], 2, 3.0, METAL);
    map.panel([22, 23, 20, 9], -1.0, (Steel, 0.06));
    map.text(Font::Tiny, 32, 25, label, (lamp, 0.6));
    map.panel([28, 35, 8, 30], -2.0, DARK);
    map.pipe([32, 50], [32, handle], 2.0, (Steel, 0.8));
    map.pipe([25, handle], [39, handle], 2.8, (Red, 0.65));
    map.aged(0.2, 1)
}

fn threshold() -> HeightMap {
    let mut map = HeightMap::new(64, 64, DARK);
    map.panel([1, 1, 62, 62], 1.0, (Steel, 0.36));
    map.slab([9, 9, 46, 46], 6, -1.0, (Slate, 0.36));
    map.rivets([2, 2, 60, 60], METAL);
    map.grime(0.3, 2);
    map
}

fn lift() -> HeightMap {
    let mut map = quarters::floor();
    for edge in [[0, 0, 64, 7], [0, 57, 64, 7], [0, 0, 7, 64], [57, 0, 7, 64]] {
        map.stripes(edge, WARNING);
    }
    map.disc(32, 32, 11, 2.0, METAL).disc(32, 32, 7, -1.0, (GlowAmber, 0.3)).disc(32, 32, 4, 1.0, DARK);
    map
}

fn lift_side() -> HeightMap {
    let mut map = HeightMap::new(64, 64, DARK);
    map.grille([0, 8, 64, 56], 4, (Slate, 0.35));
    map.pipe([18, 12], [18, 60], 5.0, (Steel, 0.75));
    map.pipe([46, 12], [46, 60], 5.0, (Steel, 0.75));
    map.panel([0, 0, 64, 10], 5.0, METAL).stripes([0, 1, 64, 8], WARNING).grime(0.3, 3);
    map
}

fn teleporter(frame: i32) -> HeightMap {
    let mut map = threshold();
    map.disc(32, 32, 29, 2.0, METAL);
    map.edit_all(|at, texel| {
        let radius = (at - 0.5).length();
        if radius < 0.39 {
            let ripple = (radius * 6.0 + frame as f32 / FRAMES as f32).fract();
            texel.paint = (GlowPink, ripple * (1.1 - radius * 1.6));
        }
    });
    map
}

fn exit(frame: i32) -> HeightMap {
    let mut map = threshold();
    for ring in 0..FRAMES {
        let inset = 4 + ring * 7;
        let glow = if ring == frame { 0.8 } else { 0.1 };
        map.slab([inset, inset, 64 - inset * 2, 64 - inset * 2], 5, 0.5, (GlowGreen, glow));
        map.slab([inset + 2, inset + 2, 60 - inset * 2, 60 - inset * 2], 4, 0.5, DARK);
    }
    map
}

fn sealed_pad() -> HeightMap {
    let mut map = threshold();
    map.slab([4, 4, 56, 56], 5, 0.5, (GlowRed, 0.1)).slab([6, 6, 52, 52], 4, 0.5, DARK);
    map.pipe([14, 14], [50, 50], 3.0, METAL).pipe([50, 14], [14, 50], 3.0, METAL);
    map
}

fn exit_sign() -> HeightMap {
    let mut map = quarters::door((Green, 0.42), (Bone, 0.8));
    map.slab([12, 11, 40, 18], 2, 3.0, (Steel, 0.1)).text(Font::Bold, 32, 16, "EXIT", (GlowGreen, 0.7));
    map
}

fn water(frame: i32) -> HeightMap {
    let mut map = HeightMap::new(64, 64, DARK);
    map.edit_all(|at, texel| {
        let depth = noise::clouds(at, IVec2::splat(3), 4);
        let cell = noise::voronoi(rippled(at, phase(frame), SWAY), IVec2::splat(4), 5);
        let glint = (0.2 - cell.depth).max(0.0) * 2.2;
        let ramp = if glint > 0.2 { Teal } else { Blue };
        texel.paint = (ramp, 0.33 + depth * 0.22 + glint * depth * 1.3);
    });
    map
}

fn acid(frame: i32) -> HeightMap {
    let mut map = HeightMap::new(64, 64, DARK);
    map.edit_all(|at, texel| {
        let scum = noise::clouds(rippled(at, phase(frame), SWAY), IVec2::splat(4), 6);
        let bubble = noise::voronoi(at, IVec2::splat(4), 7);
        let size = (bubble.random + frame as f32 / FRAMES as f32).fract() * 0.24;
        let is_bubble = (bubble.offset.length() - size).abs() < 0.04;
        texel.paint = if scum > 0.6 {
            (Green, 1.05 - scum)
        } else if is_bubble {
            (GlowGreen, 0.75)
        } else {
            (GlowGreen, (0.6 - scum) * 1.5)
        };
    });
    map
}

fn crate_face(stencil: &str) -> HeightMap {
    let mut map = HeightMap::new(64, 64, DARK);
    map.slab([0, 0, 64, 64], 2, 2.0, (Olive, 0.55)).slab([7, 7, 50, 50], 4, -2.0, (Olive, 0.45));
    for x in (12..52).step_by(9) {
        map.panel([x, 11, 5, 42], 1.0, (Olive, 0.52));
    }
    for (left, top) in [(0, 0), (53, 0), (0, 53), (53, 53)] {
        map.slab([left, top, 11, 11], 1, 1.0, METAL).knob(left + 5, top + 5, 1.6, METAL);
    }
    map.text(Font::Bold, 32, 20, stencil, (Bone, 0.9)).patches(0.08, 9, Brown).grime(0.3, 8);
    map
}
