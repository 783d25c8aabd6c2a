//! The prison and its lost property office: raw concrete, an orange stripe and bars.

mod features;
mod lost_property;
mod materials;

use glam::IVec2;

use super::texture::Texture::{Animated, Still};
use super::texture::TextureSet;
use super::tools::{BLACK, CHROME};
use crate::height_map::HeightMap;
use crate::noise;
use crate::ramp::Ramp::*;
use materials::{CONCRETE, IRON, ORANGE, bars, concrete, flaking_paint, stained, tie_hole, wall};

pub const SET: TextureSet = &[
    ("wall", Still(|| stained(wall(), 1))),
    ("tally", Still(features::tally)),
    ("graffiti", Still(features::graffiti)),
    ("wanted", Still(features::wanted)),
    ("camera", Animated(features::camera)),
    ("number", Still(|| features::number("13"))),
    ("number_7", Still(|| features::number("07"))),
    ("barred", Still(features::barred)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("shelves", Still(lost_property::shelves)),
    ("shelves_cases", Still(lost_property::shelves_cases)),
    ("shelves_oddments", Still(lost_property::shelves_oddments)),
    ("counter", Still(lost_property::counter)),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("cell_door", Still(features::cell_door)),
    ("shutter", Still(features::shutter)),
    ("jamb", Still(jamb)),
    ("belt_north", Animated(|frame| lost_property::belt(IVec2::NEG_Y, frame))),
    ("belt_east", Animated(|frame| lost_property::belt(IVec2::X, frame))),
    ("belt_south", Animated(|frame| lost_property::belt(IVec2::Y, frame))),
    ("belt_west", Animated(|frame| lost_property::belt(IVec2::NEG_X, frame))),
];

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    map.upright_cylinder([30, 0, 4, 18], 2.0, IRON);
    map.power_lever(is_on, (Slate, 0.62));
    stained(map, 12)
}

fn upper() -> HeightMap {
    let mut map = concrete(64, (Steel, 0.56));
    map.panel([63, 0, 1, 63], -1.5, (Steel, 0.45));
    map.panel([0, 63, 64, 1], -1.5, (Steel, 0.45));
    for (x, y) in [(9, 12), (54, 12), (9, 46), (54, 46)] {
        tie_hole(&mut map, x, y);
    }
    map.grime(0.2, 17);
    map
}

fn pillar() -> HeightMap {
    let mut map = concrete(96, CONCRETE);
    flaking_paint(&mut map, [0, 48, 64, 18], ORANGE);
    for x in [17, 29, 41] {
        map.edit_area([x, 0, 6, 96], |_, texel| texel.height -= 2.0);
    }
    for left in [0, 56] {
        map.board([left, 0, 8, 96], 2.0, IRON);
        map.stripes([left, 48, 8, 40], ORANGE);
        for y in (14..48).step_by(12) {
            map.knob(left + 4, y, 1.5, CHROME);
        }
    }
    stained(map, 18)
}

fn skirting() -> HeightMap {
    let mut map = concrete(8, (Steel, 0.32));
    map.edit_area([0, 0, 64, 7], |_, texel| texel.height += 1.0);
    map.grime(0.3, 19);
    map
}

fn cornice() -> HeightMap {
    let mut map = concrete(8, (Steel, 0.42));
    map.lying_cylinder([0, 2, 64, 4], 2.0, IRON);
    for left in [14, 46] {
        map.board([left, 1, 3, 6], 3.0, (Orange, 0.6));
    }
    map.grime(0.25, 20);
    map
}

fn step() -> HeightMap {
    let mut map = concrete(16, (Steel, 0.52));
    map.board([0, 0, 64, 5], 2.0, BLACK);
    map.stripes([0, 0, 64, 5], ORANGE);
    map.grime(0.25, 21);
    map
}

fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Bone, 0.5));
    map.edit_area([0, 0, 64, 64], |at, texel| {
        let stone = noise::voronoi(at.as_vec2() / 64.0, IVec2::splat(14), 22);
        let is_exposed = stone.depth > 0.4 && stone.random < 0.3;
        texel.paint = if is_exposed { (Steel, 0.42 + stone.random * 0.6) } else { (Bone, 0.5) };
    });
    map.hairline(&[[40, 0], [42, 6], [48, 9], [50, 15], [57, 17], [62, 22]], (Bone, 0.4));
    map.panel([63, 0, 1, 63], -1.0, (Bone, 0.32));
    map.panel([0, 63, 64, 1], -1.0, (Bone, 0.32));
    map.grime(0.14, 23);
    map
}

/// A waffle slab.
fn ceiling() -> HeightMap {
    let mut map = concrete(64, (Steel, 0.52));
    for index in 0..4 {
        map.slab([4 + index % 2 * 32, 4 + index / 2 * 32, 24, 24], 1, -3.0, (Steel, 0.42));
    }
    map.grime(0.2, 24);
    map
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    map.board([12, 12, 40, 40], 3.0, (Orange, 0.6));
    map.rivets([11, 11, 42, 42], CHROME);
    map.fill([17, 17, 30, 30], (GlowAmber, 0.72));
    map.slab([19, 19, 26, 26], 4, 0.0, (GlowAmber, 0.88));
    map.disc(32, 32, 9, 0.0, (GlowAmber, 1.0));
    for x in [23, 31, 39] {
        map.fill([x, 17, 2, 30], (Steel, 0.28));
    }
    map
}

fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, BLACK);
    map.panel([2, 1, 60, 78], 2.0, (Slate, 0.56));
    map.panel([8, 7, 48, 60], -1.0, (Slate, 0.5));
    for y in (6..70).step_by(9) {
        map.knob(5, y, 1.4, CHROME);
        map.knob(59, y, 1.4, CHROME);
    }
    map.board([16, 11, 32, 17], 3.0, ORANGE);
    map.board([19, 14, 26, 11], -1.0, (Slate, 0.12));
    bars(&mut map, [19, 14, 26, 11]);
    map.lying_cylinder([8, 37, 48, 5], 4.0, CHROME);
    map.board([40, 32, 13, 16], 6.0, ORANGE);
    map.disc(46, 38, 2, 0.0, BLACK);
    map.fill([45, 39, 2, 5], BLACK);
    map.panel([18, 53, 28, 9], 1.0, IRON);
    map.pipe([28, 58], [36, 58], 1.2, CHROME);
    map.stripes([3, 70, 58, 8], ORANGE);
    map.patches(0.01, 25, Brown);
    map.grime(0.22, 26);
    map
}

fn jamb() -> HeightMap {
    let mut map = concrete(80, CONCRETE);
    flaking_paint(&mut map, [0, 32, 64, 18], ORANGE);
    map.board([20, 0, 24, 80], 2.0, IRON);
    map.grille([28, 0, 8, 80], 4, (Steel, 0.3));
    for y in (5..80).step_by(10) {
        map.knob(24, y, 1.4, CHROME);
        map.knob(40, y, 1.4, CHROME);
    }
    map.grime(0.22, 29);
    map
}
