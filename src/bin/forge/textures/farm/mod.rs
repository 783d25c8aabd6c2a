//! The petting zoo: red barn boards with white trim, grass and straw.

mod features;
mod ground;
mod materials;

use super::texture::Texture::Still;
use super::texture::TextureSet;
use super::tools::JET;
use crate::height_map::HeightMap;
use crate::noise::hash;
use crate::ramp::Ramp::*;
use materials::{BARN_RED, IRON, TIMBER, WHITE, boards, wall, weather};

pub const SET: TextureSet = &[
    ("wall", Still(wall)),
    ("upper", Still(|| boards(64, BARN_RED))),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(ground::grass)),
    ("ceiling", Still(rafters)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("mural", Still(features::mural)),
    ("sign", Still(features::sign)),
    ("hutches", Still(features::hutches)),
    ("tools", Still(features::tools)),
    ("sunflowers", Still(features::sunflowers)),
    ("gnawed", Still(features::gnawed)),
    ("hutch_door", Still(features::hutch_door)),
    ("hay", Still(ground::hay)),
    ("hay_top", Still(ground::hay_top)),
    ("hedge", Still(ground::hedge)),
    ("picket", Still(features::picket)),
    ("straw", Still(ground::straw)),
    ("path", Still(ground::path)),
    ("planks", Still(ground::planks)),
];

fn pillar() -> HeightMap {
    let mut map = boards(96, BARN_RED);
    map.board([-8, 0, 16, 96], 2.0, WHITE);
    map.board([8, 61, 48, 5], 1.5, WHITE);
    map.board([8, 0, 48, 4], 1.5, WHITE);
    weather(&mut map);
    let horseshoe = [[27, 26], [26, 33], [28, 38], [32, 39], [36, 38], [38, 33], [37, 26]];
    map.strip(&horseshoe, 1.6, 2.0, (Steel, 0.7));
    map.grime(0.12, 43);
    map
}

fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, WHITE);
    map.board([0, 7, 64, 1], -1.0, (Brown, 0.3));
    weather(&mut map);
    map.edit_area([0, 0, 64, 8], |at, texel| {
        if (7 - at.y) as f32 <= hash(at.x, 0, 44) * hash(at.x / 3, 1, 44) * 8.0 {
            texel.paint = (Olive, 0.45 + hash(at.x, 2, 44) * 0.35);
        }
    });
    map
}

/// A scalloped bargeboard.
fn cornice() -> HeightMap {
    let mut map = HeightMap::new(64, 8, (Red, 0.36));
    for x in (4..64).step_by(8) {
        map.disc(x, 4, 4, 1.0, WHITE);
        map.fill([x - 1, 4, 2, 1], (Red, 0.36));
    }
    map.board([0, 0, 64, 3], 1.6, WHITE);
    weather(&mut map);
    map
}

fn step() -> HeightMap {
    let mut map = boards(16, TIMBER);
    map.board([0, 0, 64, 4], 2.0, WHITE);
    weather(&mut map);
    map
}

fn rafters() -> HeightMap {
    let mut map = boards(64, (Brown, 0.5));
    map.board([0, 8, 64, 4], 2.0, (Brown, 0.62));
    map.board([0, 40, 64, 4], 2.0, (Brown, 0.62));
    map.board([-5, 0, 10, 64], 5.0, (Brown, 0.76));
    map.fill([-2, 3, 1, 26], (Brown, 0.6));
    map.fill([2, 30, 1, 30], (Brown, 0.6));
    map.knob(0, 10, 1.6, IRON);
    map.knob(0, 42, 1.6, IRON);
    for x in [17, 20, 46] {
        map.paint_line(&[[x, 44], [x + x % 5 - 2, 50]], 0.6, (Gold, 0.65));
    }
    map.grime(0.22, 45);
    map
}

/// A caged lantern under an enamel shade.
fn lamp() -> HeightMap {
    let mut map = rafters();
    map.board([20, 18, 28, 28], 2.0, (Brown, 0.4));
    map.disc(34, 32, 18, 3.0, (Green, 0.45));
    map.disc(34, 32, 15, -1.0, WHITE);
    map.disc(34, 32, 12, 1.0, (GlowAmber, 0.45));
    map.disc(34, 32, 9, 1.0, (GlowAmber, 0.7));
    map.disc(34, 32, 5, 1.0, (GlowAmber, 1.0));
    map.fill([22, 31, 24, 1], IRON);
    map.fill([33, 20, 1, 24], IRON);
    map
}

/// A green stable door, to stand out from the boards.
fn door() -> HeightMap {
    let mut map = boards(80, (Teal, 0.6));
    map.strip(&[[6, 44], [57, 74]], 2.4, 1.0, WHITE);
    map.strip(&[[6, 74], [57, 44]], 2.4, 1.5, WHITE);
    for rail in [[0, 0, 64, 7], [0, 37, 64, 7], [0, 74, 64, 6], [0, 0, 7, 80], [57, 0, 7, 80]] {
        map.board(rail, 2.0, WHITE);
    }
    map.framed_board([21, 11, 22, 21], 1.0, WHITE, (Slate, 0.2));
    map.fill([31, 13, 2, 17], WHITE);
    map.fill([23, 20, 18, 2], WHITE);
    weather(&mut map);
    map.board([-1, 0, 2, 80], 0.0, JET);
    map.board([0, 0, 64, 1], 0.0, JET);
    map.board([0, 40, 64, 1], 0.0, IRON);
    for y in [16, 59] {
        map.polygon(&[[0, y - 3], [19, y], [0, y + 3]], 3.0, IRON);
        map.knob(4, y, 1.2, (Steel, 0.7));
    }
    map.board([48, 36, 13, 8], 3.0, IRON);
    map.pipe([46, 40], [61, 40], 1.7, (Gold, 0.85));
    map.knob(51, 42, 2.4, (Gold, 0.85));
    map.grime(0.14, 46);
    map
}

fn jamb() -> HeightMap {
    let mut map = boards(80, BARN_RED);
    map.board([-10, 0, 20, 80], 2.0, WHITE);
    map.board([24, 0, 16, 80], 1.0, IRON);
    map.board([28, 0, 8, 80], -1.0, JET);
    weather(&mut map);
    map
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    map.keepers_lever(is_on, WHITE);
    map
}
