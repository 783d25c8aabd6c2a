//! Menagerie: habitats, tanks and cages, with the greenery taking over.

use glam::{IVec2, Vec2};

use super::quarters;
use super::texture::Texture::{Animated, Still};
use super::texture::{TextureSet, phase};
use crate::font::Font;
use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;

const TILE: Paint = (Bone, 0.74);
const TRIM: Paint = (Teal, 0.48);
const BRASS: Paint = (Gold, 0.55);
const DARK: Paint = (Teal, 0.16);

pub const SET: TextureSet = &[
    ("wall", Still(|| mildewed(wall(), 1))),
    ("ivy", Still(|| mildewed(overgrown(wall(), 5, 2), 2))),
    ("cage", Still(cage)),
    ("tank", Animated(tank)),
    ("plaque", Still(plaque)),
    ("rock", Still(|| rock(96))),
    ("rock_ivy", Still(|| overgrown(rock(96), 4, 7))),
    ("rock_upper", Still(|| rock(64))),
    ("rock_trim", Still(rock_trim)),
    ("waterfall", Animated(waterfall)),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(|| band(8, (Teal, 0.3)))),
    ("cornice", Still(|| band(8, TRIM))),
    ("step", Still(|| band(16, TILE))),
    ("floor", Still(floor)),
    ("moss", Still(moss)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(|| quarters::door(TRIM, BRASS))),
    ("jamb", Still(jamb)),
];

fn mildewed(mut map: HeightMap, seed: i32) -> HeightMap {
    map.patches(0.04, seed, Olive);
    map.aged(0.2, seed)
}

fn wall() -> HeightMap {
    let mut map = HeightMap::new(64, 96, (Bone, 0.4));
    for row in 0..12 {
        let (ramp, tone) = if row >= 8 { TRIM } else { TILE };
        for column in 0..4 {
            let paint = (ramp, tone + (hash(column, row, 3) - 0.5) * 0.13);
            map.panel([column * 16 + row % 2 * 8, row * 8, 15, 7], 0.6, paint);
        }
    }
    map.panel([-2, 57, 68, 7], 2.0, DARK).fill([0, 58, 64, 1], BRASS).fill([0, 62, 64, 1], BRASS);
    for x in (4..64).step_by(8) {
        map.knob(x, 60, 1.5, BRASS);
    }
    map
}

/// Vines hanging from the top, thick with leaves.
fn overgrown(mut map: HeightMap, vines: i32, seed: i32) -> HeightMap {
    for vine in 0..vines {
        let mut x = 10.0 + (vine as f32 + hash(vine, 0, seed)) * 44.0 / vines as f32;
        let length = 6 + (hash(vine, 1, seed) * 11.0) as i32;
        for joint in 0..length {
            let y = joint as f32 * 5.0 + 2.0;
            let next = x + (hash(vine, joint, seed + 1) - 0.5) * 6.0;
            let reach = 4.0 + hash(vine, joint, seed + 2) * 3.0;
            let side = if joint % 2 == 0 { reach } else { -reach };
            let leaf = (Green, 0.42 + hash(vine, joint, seed + 3) * 0.3);
            map.taper([x, y, 0.9], [next, y + 5.0, 0.9], (Brown, 0.35));
            map.taper([x + side * 0.4, y + 1.0, 2.8], [x + side, y + 5.0, 0.6], leaf);
            x = next;
        }
    }
    map
}

fn cage() -> HeightMap {
    let mut map = wall();
    map.edit_area([6, 14, 52, 72], |_, texel| texel.height = 0.0);
    map.slab([6, 14, 52, 72], 6, 2.0, TRIM);
    map.slab([10, 18, 44, 64], 5, -4.0, (Olive, 0.1));
    map.pipe([16, 78], [48, 78], 3.0, (Gold, 0.3));
    for (x, bend) in [(16, 0), (24, -5), (32, -8), (40, 4), (48, 0)] {
        map.pipe([x, 19], [x + bend, 48], 1.5, (Steel, 0.62));
        map.pipe([x + bend, 48], [x, 81], 1.5, (Steel, 0.62));
    }
    map.panel([19, 9, 26, 9], 2.0, BRASS).text(Font::Tiny, 32, 11, "NO.114", (Steel, 0.08));
    mildewed(map, 3)
}

fn tank(frame: i32) -> HeightMap {
    let mut map = mildewed(wall(), 4);
    map.edit_area([7, 12, 50, 70], |_, texel| texel.height = 0.0);
    map.slab([7, 12, 50, 70], 6, 3.0, BRASS);
    map.rivets([10, 15, 44, 64], BRASS);
    map.slab([12, 17, 40, 60], 6, -1.0, (GlowCyan, 0.0));
    map.edit_area([12, 17, 40, 60], |at, texel| {
        if texel.paint.0 == GlowCyan {
            texel.paint.1 = (1.0 - (at.x as f32 - 19.5).abs() / 24.0) * (0.62 - at.y as f32 * 0.007)
                + ((at.x + at.y) % 2) as f32 * 0.07;
        }
    });
    let bob = libm::sinf(phase(frame));
    let shadow = (Blue, 0.2);
    map.taper([32.0, 36.0 + bob, 8.0], [32.0, 42.0 + bob, 5.0], shadow);
    for arm in [-2.0, -1.0, 0.0, 1.0, 2.0] {
        let sway = libm::sinf(phase(frame) + arm) * 2.0;
        map.taper([32.0 + arm * 2.0, 44.0, 1.8], [32.0 + arm * 5.0 + sway, 66.0, 0.6], shadow);
    }
    map.fill([28, 37, 2, 1], (GlowAmber, 0.6)).fill([34, 37, 2, 1], (GlowAmber, 0.6));
    for bubble in 0..6 {
        let x = 16 + bubble % 2 * 29 + bubble / 2;
        let y = 24 + bubble / 2 * 16 + (3 - frame) * 4;
        map.fill([x, y, 2, 2], (GlowCyan, 0.9));
    }
    map
}

fn plaque() -> HeightMap {
    let mut map = wall();
    map.slab([9, 20, 46, 28], 3, 2.0, BRASS).slab([12, 23, 40, 22], 2, -1.0, (Green, 0.22));
    map.text(Font::Tiny, 32, 27, "MOSTLY", (Gold, 0.9)).text(Font::Tiny, 32, 35, "DOCILE", (Gold, 0.9));
    map.taper([16.0, 41.0, 1.2], [48.0, 33.0, 0.7], (Red, 0.55));
    mildewed(map, 5)
}

fn rock(height: i32) -> HeightMap {
    let mut map = HeightMap::new(64, height, DARK);
    map.edit_all(|at, texel| {
        let rough = noise::clouds(at, IVec2::new(8, (height / 8).max(1)), 6);
        let stone = noise::voronoi(at + (rough - 0.5) * 0.04, IVec2::new(3, (height / 16).max(1)), 7);
        let face =
            (stone.depth * 14.0).min(3.0 + stone.random * 2.0) + stone.offset.x * (stone.random - 0.4) * 5.0;
        let ramp = if stone.random > 0.7 { Brown } else { Bone };
        let tone = 0.22 + (stone.depth * 2.0).min(0.2) + stone.random * 0.14;
        *texel = Texel { paint: (ramp, tone), height: face + rough * 2.5 };
    });
    map.patches(0.1, 8, Olive);
    map
}

fn rock_trim() -> HeightMap {
    let mut map = rock(8);
    map.patches(0.6, 3, Olive);
    map
}

fn waterfall(frame: i32) -> HeightMap {
    let mut map = rock(96);
    map.edit_all(|at, texel| {
        let flow = noise::clouds(at - Vec2::Y * frame as f32 / 4.0, IVec2::new(14, 2), 9);
        if (at.x - 0.5).abs() < 0.28 + flow * 0.16 {
            let ramp = if flow > 0.58 { Teal } else { Blue };
            *texel = Texel { paint: (ramp, 0.2 + flow * 1.05), height: 3.0 };
        }
    });
    map
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Bone, 0.55));
    map.slab([8, 8, 48, 46], 12, -3.0, (Teal, 0.28));
    map.pipe([32, 10], [32, 52], 1.3, BRASS);
    map.pipe([10, 31], [54, 31], 1.3, BRASS);
    map.panel([-2, 57, 68, 7], 2.0, TRIM).patches(0.1, 10, Olive).grime(0.25, 10);
    map
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, (Bone, 0.5));
    for x in (6..64).step_by(13) {
        map.pipe([x, 20], [x, 76], 5.5, TILE);
    }
    map.panel([-2, 6, 68, 12], 5.0, TRIM);
    map.panel([-2, 78, 68, 12], 5.0, TRIM);
    map.fill([0, 11, 64, 2], BRASS);
    map.fill([0, 83, 64, 2], BRASS);
    mildewed(overgrown(map, 1, 11), 11)
}

fn band(height: i32, paint: Paint) -> HeightMap {
    let mut map = HeightMap::new(64, height, DARK);
    map.panel([0, 3, 31, height - 4], 1.0, paint);
    map.panel([32, 3, 31, height - 4], 1.0, paint);
    map.panel([-2, 0, 68, 3], 1.5, BRASS);
    map.grime(0.25, 12);
    map
}

fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Olive, 0.2));
    for (column, row) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        map.slab([column * 32, row * 32, 31, 31], 8, 1.0, (Bone, 0.5 + hash(column, row, 13) * 0.08));
        map.slab([column * 32 + 25, row * 32 + 25, 13, 13], 6, 1.0, TRIM);
    }
    map.patches(0.06, 14, Olive).grime(0.2, 14);
    map
}

fn moss() -> HeightMap {
    let mut map = HeightMap::new(64, 64, DARK);
    map.edit_all(|at, texel| {
        let lush = noise::clouds(at, IVec2::splat(3), 15);
        let stone = noise::voronoi(at, IVec2::splat(9), 16);
        *texel = if lush > 0.4 {
            Texel { paint: (Green, 0.2 + lush * 0.4), height: 1.0 }
        } else {
            Texel { paint: (Brown, 0.3 + stone.random * 0.2), height: (stone.depth * 4.0).min(1.2) }
        };
    });
    for tuft in 0..110 {
        let [x, y, lean] = [0, 1, 2].map(|salt| hash(tuft, salt, 17));
        let ramp = if tuft % 3 == 0 { Olive } else { Green };
        let root = [x * 64.0, y * 64.0, 0.9];
        let tip = [x * 64.0 + lean * 4.0 - 2.0, y * 64.0 - 3.0, 0.6];
        map.taper(root, tip, (ramp, 0.4 + lean * 0.16));
    }
    map
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Bone, 0.46));
    map.slab([6, 6, 52, 52], 10, -3.0, (Teal, 0.32));
    map.disc(32, 32, 6, 2.0, BRASS);
    map.patches(0.08, 18, Olive);
    map.grime(0.25, 18);
    map
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    map.disc(32, 32, 20, 3.0, BRASS);
    map.disc(32, 32, 16, 1.0, (GlowCyan, 0.6));
    map.disc(32, 32, 13, 1.0, (GlowCyan, 0.8));
    map.disc(32, 32, 9, 1.0, (GlowCyan, 1.0));
    map
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, DARK);
    for left in [0, 38] {
        map.panel([left, -3, 26, 86], 2.0, TRIM);
        map.pipe([left + 13, 10], [left + 13, 70], 3.0, BRASS);
        map.fill([left + 12, 22, 2, 36], (GlowCyan, 0.5));
    }
    map.grime(0.25, 19);
    map
}
