//! Quarters: steel, amber lamps, and what became of the crew.

mod features;
mod materials;

use super::texture::Texture::{Animated, Still};
use super::texture::TextureSet;
use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use materials::{CREAM, DARK, HULL, METAL, STRIPE, worn};

pub use materials::wall;

pub const SET: TextureSet = &[
    ("wall", Still(|| worn(wall(), 1))),
    ("vent", Still(features::vent)),
    ("pipes", Still(features::pipes)),
    ("sconce", Still(features::sconce)),
    ("console", Animated(features::console)),
    ("lockers", Still(features::lockers)),
    ("bunks", Still(features::bunks)),
    ("clawed", Still(features::clawed)),
    ("notice", Still(features::notice)),
    ("porthole", Still(features::porthole)),
    ("reactor", Animated(features::reactor)),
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
