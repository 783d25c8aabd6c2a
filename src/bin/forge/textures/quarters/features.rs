//! The crew's furniture, and the ship's machines.

use glam::Vec2;

use super::materials::{CREAM, DARK, HULL, METAL, STRIPE, bulkhead, wall, worn};
use crate::font::Font;
use crate::height_map::HeightMap;
use crate::noise::hash;
use crate::ramp::Ramp::*;

pub fn vent() -> HeightMap {
    let mut map = wall();
    map.slab([12, 14, 40, 26], 2, 2.0, METAL);
    map.grille([16, 17, 32, 20], 4, METAL);
    map.rivets([11, 14, 42, 26], CREAM);
    worn(map, 2)
}

pub fn pipes() -> HeightMap {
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

pub fn sconce() -> HeightMap {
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

pub fn console(frame: i32) -> HeightMap {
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

pub fn lockers() -> HeightMap {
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

pub fn bunks() -> HeightMap {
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

pub fn clawed() -> HeightMap {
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

pub fn notice() -> HeightMap {
    let mut map = wall();
    map.panel([11, 14, 42, 28], 2.0, (Gold, 0.78)).fill([13, 16, 38, 7], (Steel, 0.12));
    map.text(Font::Tiny, 32, 17, "NOTICE", (Gold, 0.9));
    map.text(Font::Tiny, 32, 26, "DO NOT", (Steel, 0.08));
    map.text(Font::Tiny, 32, 33, "FEED THEM", (Steel, 0.08));
    worn(map, 11)
}

pub fn porthole() -> HeightMap {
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

pub fn reactor(frame: i32) -> HeightMap {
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
