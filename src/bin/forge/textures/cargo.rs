//! The hold: dark steel, painted lanes and stacks of containers.

use glam::IVec2;

use super::texture::Texture::Still;
use super::texture::TextureSet;
use super::turbine::fittings::{
    BLACK, CHROME, YELLOW, aged, caption, lever, lying, mount, roundel, stroke, upright,
};
use crate::font::Font;
use crate::height_map::{Area, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::{self, *};

const HULL: Paint = (Steel, 0.35);
const FRAME: Paint = (Steel, 0.44);
const BOLT: Paint = (Steel, 0.6);
const STENCIL: Paint = (Bone, 0.96);

pub const SET: TextureSet = &[
    ("wall", Still(|| aged(wall(), 0.26, 1))),
    ("bay", Still(bay)),
    ("net", Still(net)),
    ("hose", Still(hose)),
    ("manifest", Still(manifest)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("container_red", Still(|| stencilled(Red, "BEES", &["DO NOT", "SHAKE"]))),
    ("container_blue", Still(|| stencilled(Blue, "EMPTY", &["IGNORE THE", "KNOCKING"]))),
    ("container_green", Still(|| stencilled(Green, "SOUP", &["MAY CONTAIN", "CREW"]))),
    ("container_red_plain", Still(|| rusted(container(Red), 2))),
    ("container_blue_plain", Still(|| rusted(container(Blue), 3))),
    ("container_green_plain", Still(|| rusted(container(Green), 4))),
    ("container_red_end", Still(|| container_end(Red))),
    ("container_blue_end", Still(|| container_end(Blue))),
    ("container_green_end", Still(|| container_end(Green))),
    ("container_top", Still(container_top)),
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

/// A ship's frame, drilled to save weight. Half of it is at each side.
fn frames(map: &mut HeightMap) {
    let rows = map.rows();
    mount(map, [-6, 0, 12, rows], 3.0, FRAME);
    for y in (8..rows).step_by(16) {
        map.disc(0, y, 3, -2.0, (Steel, 0.16));
    }
}

fn wall() -> HeightMap {
    let mut map = HeightMap::new(64, 96, HULL);
    for top in [10, 40] {
        map.panel([8, top, 48, 28], 1.0, (Steel, 0.38)).rivets([8, top, 48, 28], BOLT);
    }
    // A slotted track for lashing loads to.
    mount(&mut map, [6, 35, 52, 7], 2.0, (Slate, 0.5));
    for x in (10..56).step_by(6) {
        map.fill([x, 37, 2, 3], BLACK);
    }
    for scrape in 0..5 {
        let [x, y] = [1, 2].map(|salt| (hash(scrape, salt, 6) * 22.0) as i32);
        stroke(&mut map, &[[11 + x, 45 + y], [19 + x + scrape * 2, 44 + y]], (Steel, 0.5));
    }
    frames(&mut map);
    mount(&mut map, [0, 72, 64, 9], 5.0, BLACK).stripes([0, 73, 64, 7], (Gold, 0.68));
    map
}

fn bay() -> HeightMap {
    let mut map = wall();
    mount(&mut map, [12, 16, 40, 34], 3.0, YELLOW).rivets([11, 15, 42, 36], BOLT);
    map.text(Font::Bold, 32, 20, "HOLD", BLACK).text(Font::Large, 32, 31, "C4", BLACK);
    caption(&mut map, 32, 54, &["NO NAKED", "CREW"], STENCIL);
    aged(map, 0.26, 7)
}

fn net() -> HeightMap {
    let mut map = wall();
    for area in [[9, 58, 26, 30], [36, 66, 20, 22], [14, 34, 22, 23], [37, 47, 16, 18]] {
        mount(&mut map, area, 6.0 + area[0] as f32 / 20.0, (Brown, 0.7));
        map.panel([area[0] + 3, area[1] + 3, area[2] - 6, area[3] - 6], -1.0, (Brown, 0.6));
    }
    map.edit_area([7, 20, 50, 68], |at, texel| {
        if (at.x + at.y) % 10 == 0 || (at.x - at.y).rem_euclid(10) == 0 {
            *texel = Texel { paint: (Bone, 0.8), height: texel.height + 0.6 };
        }
    });
    lying(&mut map, [6, 18, 52, 3], 4.0, (Gold, 0.62));
    aged(map, 0.26, 8)
}

fn hose() -> HeightMap {
    let mut map = wall();
    for (radius, tone) in [(19, 0.55), (16, 0.25), (15, 0.6), (12, 0.25), (11, 0.6), (8, 0.2)] {
        roundel(&mut map, [31, 42], radius, 5.0 + tone, (Red, tone));
    }
    map.knob(31, 42, 5.0, CHROME);
    upright(&mut map, [47, 42, 3, 20], 6.0, (Red, 0.58)).taper([48.5, 62.0, 2.6], [48.5, 70.0, 1.3], YELLOW);
    mount(&mut map, [19, 12, 25, 9], 2.0, STENCIL).text(Font::Tiny, 32, 14, "FIRE", (Red, 0.5));
    aged(map, 0.24, 9)
}

fn manifest() -> HeightMap {
    let mut map = wall();
    mount(&mut map, [8, 20, 48, 40], 4.0, (Slate, 0.5)).panel([10, 22, 44, 36], -1.0, (Brown, 0.1));
    map.text(Font::Tiny, 32, 25, "LIVESTOCK", (GlowAmber, 0.6)).fill([13, 32, 38, 1], (GlowAmber, 0.15));
    caption(&mut map, 32, 35, &["LOADED 2", "NOW 614"], (GlowAmber, 0.35));
    map.text(Font::Tiny, 32, 50, "RECOUNT?", (GlowRed, 0.5));
    aged(map, 0.24, 10)
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    lever(&mut map, is_on, (Steel, 0.6));
    aged(map, 0.2, 11)
}

fn corrugate(map: &mut HeightMap, area: Area, (ramp, tone): Paint) {
    map.edit_area(area, |at, texel| {
        let fold = [0.14, 0.03, 0.03, 0.03, -0.17, -0.11, -0.07, -0.07][at.x as usize % 8];
        *texel = Texel { paint: (ramp, tone + fold), height: 0.0 };
    });
}

fn container(ramp: Ramp) -> HeightMap {
    let mut map = HeightMap::new(64, 64, (ramp, 0.15));
    map.panel([0, 0, 63, 63], 2.0, (ramp, 0.54));
    corrugate(&mut map, [4, 6, 56, 51], (ramp, 0.55));
    for (left, top) in [(0, 0), (56, 0), (0, 56), (56, 56)] {
        mount(&mut map, [left, top, 7, 7], 3.0, (Steel, 0.52)).fill([left + 2, top + 2, 3, 3], BLACK);
    }
    for left in [16, 38] {
        map.fill([left, 59, 10, 3], BLACK);
    }
    map
}

/// Rust runs down from the top rail and creeps up from the foot.
fn rusted(mut map: HeightMap, seed: i32) -> HeightMap {
    map.edit_all(|at, texel| {
        let streak = noise::clouds(at, IVec2::new(12, 3), seed);
        if streak + (at.y - 0.5).abs() * 0.5 > 0.86 {
            texel.paint = (Brown, texel.paint.1 * 0.95);
        }
    });
    map.grime(0.18, seed);
    map
}

fn stencilled(ramp: Ramp, contents: &str, warning: &[&str]) -> HeightMap {
    let mut map = container(ramp);
    // Shallower folds, so that the letters can be read.
    map.edit_area([4, 14, 56, 34], |_, texel| texel.paint.1 = 0.3 + texel.paint.1 * 0.3);
    map.text(Font::Bold, 32, 18, contents, STENCIL).fill([12, 28, 40, 1], STENCIL);
    caption(&mut map, 32, 32, warning, STENCIL);
    rusted(map, ramp as i32)
}

/// Bare of paint, so that it suits a container of any colour.
fn container_top() -> HeightMap {
    let mut map = container(Bone);
    map.fill([16, 59, 32, 3], (Bone, 0.54));
    rusted(map, 5)
}

fn container_end(ramp: Ramp) -> HeightMap {
    let mut map = container(ramp);
    mount(&mut map, [4, 6, 56, 51], 0.0, (ramp, 0.54)).fill([31, 6, 1, 51], BLACK);
    for top in (10..54).step_by(12) {
        map.panel([6, top, 23, 7], -1.0, (ramp, 0.48)).panel([34, top, 23, 7], -1.0, (ramp, 0.48));
    }
    for x in [12, 24, 37, 49] {
        upright(&mut map, [x, 3, 2, 57], 2.0, (Steel, 0.8));
        mount(&mut map, [x - 1, 36 + x % 2 * 4, 7, 2], 3.0, CHROME);
    }
    mount(&mut map, [40, 16, 8, 8], 1.0, YELLOW).text(Font::Tiny, 45, 17, "!", BLACK);
    rusted(map, 12)
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Steel, 0.3));
    map.pipe([6, 54], [32, 4], 2.5, FRAME).pipe([58, 54], [32, 4], 2.5, FRAME);
    mount(&mut map, [24, 0, 16, 9], 3.0, FRAME).rivets([24, 0, 16, 9], BOLT);
    mount(&mut map, [0, 56, 64, 8], 3.0, (Slate, 0.42));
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
        mount(&mut map, [left, 0, 14, 96], 3.0, (Gold, 0.62)).stripes([left, 60, 14, 28], (Gold, 0.68));
        for y in (14..58).step_by(10) {
            map.knob(left + 7, y, 1.6, YELLOW);
        }
    }
    aged(map, 0.28, 14)
}

fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, BLACK);
    for left in [1, 33] {
        lying(&mut map, [left, 0, 30, 7], 1.0, (Steel, 0.24));
        map.knob(left + 4, 4, 1.3, BOLT).knob(left + 26, 4, 1.3, BOLT);
    }
    map.grime(0.3, 15);
    map
}

/// The rack that the crane runs on.
fn cornice() -> HeightMap {
    let mut map = HeightMap::new(64, 8, BLACK);
    lying(&mut map, [0, 0, 64, 5], 1.0, (Gold, 0.55));
    for left in (0..64).step_by(8) {
        mount(&mut map, [left, 5, 4, 2], 1.0, BOLT);
    }
    map.grime(0.3, 16);
    map
}

fn step() -> HeightMap {
    let mut map = HeightMap::new(64, 16, HULL);
    lying(&mut map, [0, 0, 64, 5], 2.0, (Gold, 0.68));
    for left in [7, 39] {
        map.panel([left, 8, 18, 6], -1.0, (Steel, 0.14));
    }
    map.grime(0.3, 17);
    map
}

fn deck() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Slate, 0.34));
    for (left, top, tone) in [(0, 0, 0.54), (32, 32, 0.51)] {
        map.panel([left, top, 63, 31], 0.6, (Slate, tone)).rivets([left, top, 63, 31], (Slate, 0.7));
    }
    map.disc(32, 16, 4, -1.0, (Slate, 0.36)).fill([29, 15, 6, 2], (Slate, 0.7)).grime(0.2, 18);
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
    mount(&mut map, [0, -6, 64, 12], 3.0, FRAME).fill([0, -1, 64, 2], (Gold, 0.5));
    for x in (8..64).step_by(16) {
        map.knob(x, -3, 1.3, BOLT).knob(x, 4, 1.3, BOLT);
    }
    map.grime(0.26, 22);
    map
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    mount(&mut map, [11, 11, 42, 42], 3.0, (Gold, 0.55));
    for middle in [[22, 22], [42, 22], [22, 42], [42, 42]] {
        for (radius, paint) in
            [(9, BLACK), (8, (GlowAmber, 0.6)), (6, (GlowAmber, 0.86)), (4, (GlowAmber, 1.0))]
        {
            roundel(&mut map, middle, radius, 3.0, paint);
        }
    }
    map
}

fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, BLACK);
    for top in (0..70).step_by(7) {
        lying(&mut map, [5, top, 54, 6], 1.0, (Bone, 0.64));
    }
    for left in [0, 59] {
        upright(&mut map, [left, 0, 5, 80], 3.0, (Gold, 0.62));
    }
    mount(&mut map, [11, 20, 42, 20], 2.0, (Slate, 0.3));
    caption(&mut map, 32, 24, &["GOODS", "AND BADS"], STENCIL);
    map.pipe([24, 59], [40, 59], 1.8, CHROME);
    mount(&mut map, [5, 70, 54, 10], 2.0, BLACK).stripes([5, 71, 54, 8], YELLOW).grime(0.26, 23);
    map
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, HULL);
    map.grille([27, 0, 10, 80], 4, BOLT);
    for left in [0, 48] {
        mount(&mut map, [left, 0, 16, 80], 2.0, FRAME).stripes([left + 4, 0, 8, 80], (Gold, 0.68));
    }
    for y in (8..80).step_by(16) {
        map.knob(22, y, 1.5, BOLT).knob(42, y, 1.5, BOLT);
    }
    map.grime(0.28, 24);
    map
}
