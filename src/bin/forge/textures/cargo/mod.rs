//! The hold: dark steel, painted lanes and stacks of containers.

mod containers;
mod features;
mod materials;

use super::texture::Texture::Still;
use super::texture::TextureSet;
use super::tools::{BLACK, CHROME, YELLOW};
use crate::height_map::HeightMap;
use crate::noise::hash;
use crate::ramp::Ramp::*;
use materials::{BOLT, FRAME, HULL, STENCIL, corrugate, frames, wall};

pub const SET: TextureSet = &[
    ("wall", Still(|| wall().aged(0.26, 1))),
    ("bay", Still(features::bay)),
    ("net", Still(features::net)),
    ("hose", Still(features::hose)),
    ("manifest", Still(features::manifest)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("container_red", Still(|| containers::stencilled(Red, "BEES", &["DO NOT", "SHAKE"]))),
    ("container_blue", Still(|| containers::stencilled(Blue, "EMPTY", &["IGNORE THE", "KNOCKING"]))),
    ("container_green", Still(|| containers::stencilled(Green, "SOUP", &["MAY CONTAIN", "CREW"]))),
    ("container_red_plain", Still(|| containers::rusted(containers::container(Red), 2))),
    ("container_blue_plain", Still(|| containers::rusted(containers::container(Blue), 3))),
    ("container_green_plain", Still(|| containers::rusted(containers::container(Green), 4))),
    ("container_red_end", Still(|| containers::container_end(Red))),
    ("container_blue_end", Still(|| containers::container_end(Blue))),
    ("container_green_end", Still(|| containers::container_end(Green))),
    ("container_top", Still(containers::container_top)),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("floor_plain", Still(deck)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
];

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    map.power_lever(is_on, (Steel, 0.6));
    map.aged(0.2, 11)
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Steel, 0.3));
    map.pipe([6, 54], [32, 4], 2.5, FRAME);
    map.pipe([58, 54], [32, 4], 2.5, FRAME);
    map.board([24, 0, 16, 9], 3.0, FRAME);
    map.rivets([24, 0, 16, 9], BOLT);
    map.board([0, 56, 64, 8], 3.0, (Slate, 0.42));
    frames(&mut map);
    map.grime(0.28, 13);
    map
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, HULL);
    for y in (12..96).step_by(24) {
        map.slab([22, y - 8, 20, 17], 4, -2.0, (Steel, 0.16));
    }
    for left in [0, 50] {
        map.board([left, 0, 14, 96], 3.0, (Gold, 0.62));
        map.stripes([left, 60, 14, 28], (Gold, 0.68));
        for y in (14..58).step_by(10) {
            map.knob(left + 7, y, 1.6, YELLOW);
        }
    }
    map.aged(0.28, 14)
}

fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, BLACK);
    for left in [1, 33] {
        map.lying_cylinder([left, 0, 30, 7], 1.0, (Steel, 0.24));
        map.knob(left + 4, 4, 1.3, BOLT);
        map.knob(left + 26, 4, 1.3, BOLT);
    }
    map.grime(0.3, 15);
    map
}

/// The rack that the crane runs on.
fn cornice() -> HeightMap {
    let mut map = HeightMap::new(64, 8, BLACK);
    map.lying_cylinder([0, 0, 64, 5], 1.0, (Gold, 0.55));
    for left in (0..64).step_by(8) {
        map.board([left, 5, 4, 2], 1.0, BOLT);
    }
    map.grime(0.3, 16);
    map
}

fn step() -> HeightMap {
    let mut map = HeightMap::new(64, 16, HULL);
    map.lying_cylinder([0, 0, 64, 5], 2.0, (Gold, 0.68));
    for left in [7, 39] {
        map.panel([left, 8, 18, 6], -1.0, (Steel, 0.14));
    }
    map.grime(0.3, 17);
    map
}

fn deck() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Slate, 0.34));
    for (left, top, tone) in [(0, 0, 0.54), (32, 32, 0.51)] {
        map.panel([left, top, 63, 31], 0.6, (Slate, tone));
        map.rivets([left, top, 63, 31], (Slate, 0.7));
    }
    map.disc(32, 16, 4, -1.0, (Slate, 0.36));
    map.fill([29, 15, 6, 2], (Slate, 0.7));
    map.grime(0.2, 18);
    map
}

/// Lanes a cell wide run north and south.
fn floor() -> HeightMap {
    let mut map = deck();
    for (seed, area) in (19..).zip([[4, 0, 4, 64], [56, 0, 4, 64]]) {
        map.edit_area(area, |at, texel| {
            if hash(at.x, at.y / 2, seed) < 0.93 {
                texel.paint = (Gold, texel.paint.1 * 0.5 + 0.42);
            }
        });
    }
    map
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, HULL);
    corrugate(&mut map, [0, 0, 64, 64], (Steel, 0.28));
    map.board([0, -6, 64, 12], 3.0, FRAME);
    map.fill([0, -1, 64, 2], (Gold, 0.5));
    for x in (8..64).step_by(16) {
        map.knob(x, -3, 1.3, BOLT);
        map.knob(x, 4, 1.3, BOLT);
    }
    map.grime(0.26, 22);
    map
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    map.board([11, 11, 42, 42], 3.0, (Gold, 0.55));
    for middle in [[22, 22], [42, 22], [22, 42], [42, 42]] {
        let rings = [(9, BLACK), (8, (GlowAmber, 0.6)), (6, (GlowAmber, 0.86)), (4, (GlowAmber, 1.0))];
        for (radius, paint) in rings {
            map.roundel(middle, radius, 3.0, paint);
        }
    }
    map
}

fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, BLACK);
    for top in (0..70).step_by(7) {
        map.lying_cylinder([5, top, 54, 6], 1.0, (Bone, 0.64));
    }
    for left in [0, 59] {
        map.upright_cylinder([left, 0, 5, 80], 3.0, (Gold, 0.62));
    }
    map.board([11, 20, 42, 20], 2.0, (Slate, 0.3));
    map.caption(32, 24, &["GOODS", "AND BADS"], STENCIL);
    map.pipe([24, 59], [40, 59], 1.8, CHROME);
    map.board([5, 70, 54, 10], 2.0, BLACK);
    map.stripes([5, 71, 54, 8], YELLOW);
    map.grime(0.26, 23);
    map
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, HULL);
    map.grille([27, 0, 10, 80], 4, BOLT);
    for left in [0, 48] {
        map.board([left, 0, 16, 80], 2.0, FRAME);
        map.stripes([left + 4, 0, 8, 80], (Gold, 0.68));
    }
    for y in (8..80).step_by(16) {
        map.knob(22, y, 1.5, BOLT);
        map.knob(42, y, 1.5, BOLT);
    }
    map.grime(0.28, 24);
    map
}
