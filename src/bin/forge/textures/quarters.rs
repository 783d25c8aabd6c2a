//! Quarters: steel, amber lamps, and what became of the crew.

use glam::Vec2;

use super::texture::Texture::{Animated, Still};
use super::texture::TextureSet;
use crate::font::Font;
use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise::hash;
use crate::ramp::Ramp::*;

const HULL: Paint = (Slate, 0.56);
const DARK: Paint = (Slate, 0.26);
const CREAM: Paint = (Bone, 0.66);
const METAL: Paint = (Steel, 0.58);
const STRIPE: Paint = (Orange, 0.62);

pub const SET: TextureSet = &[
    ("wall", Still(|| worn(wall(), 1))),
    ("vent", Still(vent)),
    ("pipes", Still(pipes)),
    ("sconce", Still(sconce)),
    ("console", Animated(console)),
    ("lockers", Still(lockers)),
    ("bunks", Still(bunks)),
    ("clawed", Still(clawed)),
    ("notice", Still(notice)),
    ("porthole", Still(porthole)),
    ("reactor", Animated(reactor)),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("grate", Still(grate)),
    ("tiles", Still(tiles)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(|| door(CREAM, STRIPE))),
    ("jamb", Still(jamb)),
];

fn worn(mut map: HeightMap, seed: i32) -> HeightMap {
    map.grime(0.26, seed).vignette();
    map
}

/// Ribs at the edges, a cream panel above and a steel one below.
fn bulkhead() -> HeightMap {
    let mut map = HeightMap::new(64, 96, DARK);
    map.panel([-4, -4, 8, 104], 2.0, HULL).fill([0, 0, 1, 96], DARK);
    for y in (12..96).step_by(16) {
        map.knob(-2, y, 1.2, METAL).knob(3, y, 1.2, METAL);
    }
    map
}

pub fn wall() -> HeightMap {
    let mut map = bulkhead();
    map.slab([6, 10, 52, 44], 4, 2.0, CREAM).slab([12, 16, 40, 22], 2, -1.0, (Bone, 0.6));
    map.fill([7, 43, 50, 4], STRIPE).fill([7, 48, 50, 1], (Orange, 0.45));
    map.pipe([5, 58], [59, 58], 1.8, METAL);
    for left in [6, 33] {
        map.panel([left, 62, 25, 26], 1.0, HULL);
        map.rivets([left, 62, 25, 26], METAL);
        map.grille([left + 6, 69, 13, 11], 3, HULL);
    }
    map
}

fn vent() -> HeightMap {
    let mut map = wall();
    map.slab([12, 14, 40, 26], 2, 2.0, METAL);
    map.grille([16, 17, 32, 20], 4, METAL);
    map.rivets([11, 14, 42, 26], CREAM);
    worn(map, 2)
}

fn pipes() -> HeightMap {
    let mut map = bulkhead();
    map.grille([6, 0, 52, 96], 6, DARK);
    for (x, radius, paint) in
        [(14, 5.0, (Orange, 0.55)), (26, 3.0, METAL), (35, 3.0, METAL), (49, 6.0, (Teal, 0.5))]
    {
        map.pipe([x, 7], [x, 88], radius, paint);
        for y in [22, 70] {
            map.panel([x - radius as i32 - 1, y + x % 5, radius as i32 * 2 + 2, 4], 1.0, (Steel, 0.66));
        }
    }
    map.disc(49, 47, 8, 2.0, (Red, 0.6));
    map.disc(49, 47, 5, -1.0, DARK);
    map.pipe([43, 47], [55, 47], 1.2, (Red, 0.6));
    map.pipe([49, 41], [49, 53], 1.2, (Red, 0.6));
    map.disc(14, 46, 6, 2.0, METAL);
    map.disc(14, 46, 4, -1.0, (Bone, 0.95));
    map.pipe([14, 46], [16, 43], 0.8, (Red, 0.5));
    map.patches(0.12, 4, Brown);
    worn(map, 3)
}

fn sconce() -> HeightMap {
    let mut map = wall();
    map.edit_all(|at, texel| {
        texel.paint.1 *= 1.0 + (0.45 - (at - Vec2::new(0.5, 0.28)).length()).max(0.0) * 0.9
    });
    map.slab([17, 20, 30, 13], 3, 3.0, DARK);
    map.slab([20, 23, 24, 7], 1, 1.0, (GlowAmber, 0.4));
    map.fill([22, 25, 20, 3], (GlowAmber, 0.85));
    for x in [26, 32, 38] {
        map.fill([x - 1, 23, 1, 7], DARK);
    }
    worn(map, 5)
}

fn console(frame: i32) -> HeightMap {
    let mut map = bulkhead();
    map.slab([6, 10, 52, 78], 3, 2.0, HULL);
    map.slab([10, 16, 44, 30], 3, -2.0, (Green, 0.1));
    map.grille([12, 70, 40, 14], 3, HULL);
    map.text(Font::Tiny, 32, 20, "CAGE LOG", (GlowGreen, 0.6));
    for row in 0..6 {
        for word in 0..5 {
            let length = (hash(word, (row + frame) % 4, 1) * 7.0) as i32;
            map.fill([14 + word * 7, 28 + row * 3, length, 1], (GlowGreen, 0.15 + hash(word, row, 2) * 0.3));
        }
    }
    map.panel([10, 50, 44, 16], -1.0, DARK);
    for key in 0..14 {
        let lamp = [GlowAmber, GlowRed, GlowCyan][key as usize % 3];
        let is_lit = hash(key, frame / 2, 3) > 0.6;
        let paint = if is_lit { (lamp, 0.5) } else { CREAM };
        map.panel([12 + key % 7 * 6, 53 + key / 7 * 6, 4, 4], 1.0, paint);
    }
    worn(map, 6)
}

fn lockers() -> HeightMap {
    let mut map = HeightMap::new(64, 96, DARK);
    for (left, label) in [(1, "07"), (22, "08"), (43, "09")] {
        map.panel([left, 10, 20, 78], 2.0, (Teal, 0.48 + hash(left, 0, 0) * 0.1));
        map.grille([left + 4, 16, 12, 11], 3, (Teal, 0.5)).grille([left + 4, 72, 12, 11], 3, (Teal, 0.5));
        map.panel([left + 5, 32, 10, 7], 1.0, CREAM).text(Font::Tiny, left + 10, 33, label, (Steel, 0.1));
        map.pipe([left + 15, 46], [left + 15, 54], 1.3, (Steel, 0.8));
    }
    map.patches(0.05, 8, Brown);
    worn(map, 7)
}

fn bunks() -> HeightMap {
    let mut map = bulkhead();
    map.panel([5, 8, 54, 82], 2.0, CREAM);
    for (top, blanket) in [(14, (Blue, 0.5)), (52, (Red, 0.42))] {
        map.slab([8, top, 48, 30], 4, -4.0, (Slate, 0.2)).fill([38, top + 4, 8, 2], (GlowAmber, 0.35));
        map.pipe([14, top + 25], [50, top + 25], 3.5, (Bone, 0.7));
        map.pipe([15, top + 19], [21, top + 20], 3.5, (Bone, 0.9));
        map.taper([28.0, top as f32 + 21.0, 5.0], [50.0, top as f32 + 23.0, 4.0], blanket);
        map.panel([24, top + 7, 6, 7], 1.0, (Skin, 0.55)).fill([8, top + 32, 48, 2], STRIPE);
    }
    worn(map, 9)
}

fn clawed() -> HeightMap {
    let mut map = wall();
    for claw in 0..3 {
        let x = 30.0 + claw as f32 * 7.0;
        map.taper([x + 1.0, 19.0, 0.6], [x - 15.0, 55.0, 1.6], (Steel, 0.9));
        map.taper([x, 18.0, 0.8], [x - 16.0, 54.0, 1.8], (Steel, 0.08));
    }
    map.edit_area([8, 30, 48, 60], |at, texel| {
        let splash =
            (at.as_vec2() - Vec2::new(33.0, 12.0)).length() + hash(at.x / 2, at.y / 2, 5) * 9.0 < 12.0;
        let run =
            (25..42).contains(&at.x) && at.y > 12 && ((at.y - 12) as f32) < hash(at.x, 0, 6).powi(3) * 46.0;
        if splash || run {
            texel.paint = (Red, texel.paint.1 * 0.55);
        }
    });
    worn(map, 10)
}

fn notice() -> HeightMap {
    let mut map = wall();
    map.panel([11, 14, 42, 28], 2.0, (Gold, 0.78)).fill([13, 16, 38, 7], (Steel, 0.12));
    map.text(Font::Tiny, 32, 17, "NOTICE", (Gold, 0.9));
    map.text(Font::Tiny, 32, 26, "DO NOT", (Steel, 0.08));
    map.text(Font::Tiny, 32, 33, "FEED THEM", (Steel, 0.08));
    worn(map, 11)
}

fn porthole() -> HeightMap {
    let mut map = wall();
    map.disc(32, 32, 20, 3.0, METAL).disc(32, 32, 16, -2.0, DARK).disc(32, 32, 14, -1.0, (Blue, 0.08));
    for star in 0..14 {
        let [x, y] = [1, 2].map(|salt| 23 + (hash(star, salt, 4) * 19.0) as i32);
        map.fill([x, y, 1, 1], (GlowCyan, hash(star, 3, 4)));
    }
    for bolt in 0..8 {
        let at = (Vec2::from_angle(bolt as f32 * std::f32::consts::FRAC_PI_4) * 18.0).round().as_ivec2() + 32;
        map.knob(at.x, at.y, 1.3, CREAM);
    }
    worn(map, 12)
}

fn reactor(frame: i32) -> HeightMap {
    let mut map = bulkhead();
    map.panel([5, 0, 54, 96], -2.0, DARK);
    for x in [10, 26, 42] {
        map.edit_area([x, 0, 12, 96], |at, texel| {
            let core = 1.0 - (at.x as f32 - 5.5).abs() / 6.0;
            let surge = ((at.y + frame * 6 + x) % 24) as f32 / 24.0;
            texel.paint = (GlowCyan, core * (0.95 - surge * 0.5));
        });
    }
    for y in [0, 48] {
        map.panel([4, y - 7, 56, 14], 3.0, HULL);
        map.stripes([7, y - 2, 50, 4], (Gold, 0.7));
        map.pipe([6, y + 24], [58, y + 24], 1.5, METAL);
    }
    map.grime(0.25, 13);
    map
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, DARK);
    map.panel([5, 2, 54, 50], 1.0, (Slate, 0.42));
    map.pipe([6, 4], [58, 50], 2.2, HULL);
    map.pipe([58, 4], [6, 50], 2.2, HULL);
    map.disc(32, 27, 6, 2.0, HULL).knob(32, 27, 2.0, METAL).panel([-4, -4, 8, 72], 2.0, HULL);
    map.panel([-2, 54, 68, 10], 3.0, HULL).fill([0, 58, 64, 2], (Orange, 0.5));
    map.grime(0.3, 14);
    map
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, DARK);
    for left in [0, 46] {
        map.panel([left, -4, 18, 104], 3.0, HULL).stripes([left + 3, 66, 12, 18], (Gold, 0.7));
        for y in (14..62).step_by(11) {
            map.knob(left + 9, y, 1.5, METAL);
        }
    }
    map.grille([18, 0, 28, 96], 4, DARK);
    map.slab([27, 16, 10, 58], 2, 3.0, METAL);
    map.fill([30, 20, 4, 50], (GlowAmber, 0.35));
    map.fill([31, 21, 2, 48], (GlowAmber, 0.75));
    worn(map, 15)
}

fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, DARK);
    map.panel([0, 0, 64, 7], 1.0, (Steel, 0.33));
    map.grille([8, 2, 20, 4], 2, DARK);
    map.fill([44, 3, 6, 1], (GlowAmber, 0.2));
    map.grime(0.3, 16);
    map
}

fn cornice() -> HeightMap {
    let mut map = HeightMap::new(64, 8, (Slate, 0.15));
    map.pipe([3, 3], [61, 3], 3.0, (Steel, 0.45)).panel([-3, 0, 6, 7], 2.0, HULL).grime(0.3, 17);
    map
}

fn step() -> HeightMap {
    let mut map = HeightMap::new(64, 16, DARK);
    map.panel([0, 0, 64, 6], 1.0, METAL);
    map.stripes([0, 1, 64, 4], (Gold, 0.72));
    map.grille([3, 8, 58, 7], 2, HULL);
    map.grime(0.3, 18);
    map
}

pub fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Steel, 0.14));
    for index in 0..4 {
        let area = [index % 2 * 32, index / 2 * 32, 31, 31];
        map.slab(area, 2, 1.0, (Steel, 0.42 + hash(index, 0, 1) * 0.06)).rivets(area, METAL);
        if index % 3 == 0 {
            map.edit_area([area[0] + 5, area[1] + 5, 21, 21], |at, texel| {
                let (x, y) = (at.x % 6, at.y % 6);
                let diagonal = if (at.x / 6 + at.y / 6) % 2 == 0 { y } else { 2 - y };
                if x < 3 && x == diagonal {
                    texel.height += 0.6;
                }
            });
        }
    }
    map.grime(0.25, 19);
    map
}

fn grate() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Brown, 0.12));
    map.pipe([20, 0], [20, 64], 5.0, (Orange, 0.35)).pipe([42, 0], [42, 64], 3.0, (Teal, 0.3));
    map.edit_area([0, 0, 64, 64], |at, texel| {
        if at.x % 8 < 4 || at.y % 32 < 8 {
            *texel = Texel { paint: (Steel, 0.4), height: 5.5 };
        }
    });
    map.grime(0.3, 20).patches(0.1, 21, Brown);
    map
}

fn tiles() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Bone, 0.25));
    for index in 0..16 {
        let (column, row) = (index % 4, index / 4);
        let (ramp, tone) = if (column + row) % 2 == 0 { (Bone, 0.6) } else { (Brown, 0.5) };
        map.panel([column * 16, row * 16, 15, 15], 0.5, (ramp, tone + hash(column, row, 2) * 0.07));
    }
    map.grime(0.2, 22);
    map
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Slate, 0.2));
    map.slab([5, 5, 54, 54], 4, 1.0, (Slate, 0.42));
    map.grille([18, 18, 28, 28], 4, (Slate, 0.38));
    map.rivets([8, 8, 48, 48], HULL);
    map.panel([-3, -2, 6, 68], 2.0, (Slate, 0.48)).grime(0.25, 23);
    map
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    map.slab([11, 11, 42, 42], 7, 3.0, (Steel, 0.7)).slab([15, 15, 34, 34], 6, 1.0, (GlowAmber, 0.4));
    map.slab([18, 18, 28, 28], 5, 1.0, (GlowAmber, 0.72)).slab([23, 23, 18, 18], 4, 1.0, (GlowAmber, 0.9));
    map.fill([31, 15, 2, 34], METAL).fill([15, 31, 34, 2], METAL);
    map
}

pub fn door(skin: Paint, band: Paint) -> HeightMap {
    let mut map = HeightMap::new(64, 80, DARK);
    map.panel([2, 0, 60, 80], 2.0, HULL).slab([7, 5, 50, 60], 8, 2.0, skin).fill([9, 38, 46, 8], band);
    map.slab([18, 13, 28, 14], 3, 1.0, METAL);
    map.slab([20, 15, 24, 10], 2, -2.0, (Teal, 0.2));
    map.pipe([25, 23], [30, 17], 0.7, (Teal, 0.6));
    map.grille([20, 50, 24, 10], 3, skin).stripes([4, 69, 56, 9], (Gold, 0.75)).rivets([2, 1, 60, 67], METAL);
    map.grime(0.26, 24);
    map
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, DARK);
    for left in [0, 38] {
        map.panel([left, -3, 26, 86], 2.0, HULL);
        map.slab([left + 9, 14, 8, 46], 2, -2.0, DARK);
        map.fill([left + 12, 18, 2, 38], (GlowAmber, 0.45));
        map.stripes([left + 2, 68, 22, 9], (Gold, 0.7));
    }
    map.grille([27, 0, 10, 80], 4, METAL).grime(0.3, 25);
    map
}
