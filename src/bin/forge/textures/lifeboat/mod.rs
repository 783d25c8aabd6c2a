//! The lifeboat and its dock: white, safety orange and clean.

mod boat;
mod features;
mod materials;

use super::texture::Texture::{Animated, Still};
use super::texture::TextureSet;
use crate::font::Font;
use crate::height_map::HeightMap;
use crate::ramp::Ramp::*;
use materials::{ESCAPE, METAL, RUBBER, SAFETY, SEAM, WHITE, clean, floor, slashes, wall, window};

pub const SET: TextureSet = &[
    ("wall", Still(|| clean(wall()))),
    ("muster", Still(features::muster)),
    ("ring", Still(features::ring)),
    ("porthole", Still(features::porthole)),
    ("jackets", Still(features::jackets)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(|| clean(floor()))),
    ("floor_arrow", Animated(features::floor_arrow)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
    ("hull", Still(|| clean(boat::hull()))),
    ("hull_window", Still(boat::hull_window)),
    ("hull_name", Still(boat::hull_name)),
    ("hull_engine", Animated(boat::hull_engine)),
    ("hatch", Still(boat::hatch)),
    ("cabin", Still(boat::cabin)),
    ("controls", Still(|| boat::controls(false))),
    ("controls_on", Still(|| boat::controls(true))),
];

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    map.lit_lever(is_on, SAFETY, if is_on { "ON" } else { "OFF" });
    clean(map)
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, SEAM);
    map.slab([1, 1, 63, 55], 2, 1.0, WHITE);
    map.slab([7, 7, 51, 43], 5, -0.6, (Steel, 0.87));
    map.rivets([2, 2, 61, 53], WHITE);
    map.panel([-2, 57, 68, 7], 1.0, SAFETY);
    clean(map)
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, SEAM);
    map.panel([1, -4, 62, 104], 2.0, WHITE);
    slashes(&mut map, [3, 0, 13, 96]);
    slashes(&mut map, [48, 0, 13, 96]);
    map.slab([26, 18, 12, 46], 3, 2.0, METAL);
    map.slab([29, 21, 6, 40], 1, -1.0, ESCAPE);
    map.fill([31, 23, 2, 36], (GlowGreen, 0.85));
    map.grille([23, 70, 18, 13], 3, (Steel, 0.8));
    clean(map)
}

fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, RUBBER);
    map.panel([-2, 0, 68, 7], 1.0, (Slate, 0.4));
    map.fill([10, 3, 12, 2], ESCAPE);
    map.fill([42, 3, 12, 2], ESCAPE);
    map
}

fn cornice() -> HeightMap {
    let mut map = HeightMap::new(64, 8, SEAM);
    map.panel([-2, 0, 68, 7], 1.0, SAFETY);
    map.panel([-2, 0, 5, 7], 1.0, WHITE);
    map
}

fn step() -> HeightMap {
    let mut map = HeightMap::new(64, 16, SEAM);
    map.grille([-1, 8, 66, 8], 3, METAL);
    map.panel([-2, 0, 68, 8], 2.0, WHITE);
    slashes(&mut map, [0, 1, 64, 6]);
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
    map.slab([2, 2, 60, 77], 7, 2.0, SAFETY);
    map.slab([9, 9, 46, 26], 4, 1.0, WHITE);
    map.slab([12, 12, 40, 20], 3, -1.0, (Green, 0.2));
    map.text(Font::Bold, 32, 18, "BOATS", (GlowGreen, 0.7));
    map.panel([11, 42, 6, 10], 2.0, METAL);
    map.panel([47, 42, 6, 10], 2.0, METAL);
    map.pipe([13, 47], [51, 47], 2.4, WHITE);
    map.text(Font::Tiny, 32, 56, "DO NOT RUN", RUBBER);
    map.stripes([8, 68, 48, 8], WHITE);
    clean(map)
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, WHITE);
    map.grille([26, -1, 12, 82], 4, (Slate, 0.4));
    for left in [6, 46] {
        map.slab([left, 6, 12, 68], 3, 1.0, SAFETY);
        map.panel([left + 4, 12, 4, 56], -1.0, ESCAPE);
    }
    clean(map)
}
