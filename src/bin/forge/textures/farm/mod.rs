//! The petting zoo: red barn boards with white trim, grass and straw.

pub mod brush;
mod features;
mod ground;

use glam::IVec2;

use super::texture::Texture::Still;
use super::texture::TextureSet;
use crate::height_map::{HOLE, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use brush::BLACK;

const BARN_RED: Paint = (Red, 0.58);
const WHITE: Paint = (Bone, 0.93);
const TIMBER: Paint = (Brown, 0.68);
const IRON: Paint = (Steel, 0.24);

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
    ("picket", Still(picket)),
    ("straw", Still(ground::straw)),
    ("path", Still(ground::path)),
    ("planks", Still(planks)),
];

/// Upright boards, eight to a cell, with the grain showing through the paint.
fn boards(rows: i32, (ramp, tone): Paint) -> HeightMap {
    let mut map = HeightMap::new(64, rows, BLACK);
    map.edit_all(|at, texel| {
        let board = (at.x * 8.0) as i32;
        let grain = noise::smooth(at, IVec2::new(64, 4), board);
        let shade = (hash(board, 0, 40) - 0.5) * 0.1 + (grain - 0.5) * 0.13;
        *texel = if (at.x * 8.0).fract() > 0.87 {
            Texel { paint: (ramp, tone * 0.55), height: -0.6 }
        } else {
            Texel { paint: (ramp, tone + shade), height: 0.0 }
        };
    });
    for knot in [[11, 21], [43, 45], [59, 13]] {
        map.daub(knot, [1.6, 2.6], (ramp, tone * 0.72)).daub(knot, [0.6, 1.2], (ramp, tone * 0.5));
    }
    map
}

/// Wears the white paint, and chips it to the wood.
fn weather(map: &mut HeightMap) {
    map.edit_all(|at, texel| {
        if texel.paint == WHITE {
            let wear = noise::clouds(at, IVec2::new(8, 16), 41);
            texel.paint = if wear > 0.74 { (Bone, 0.62) } else { (Bone, 1.02 - wear * 0.22) };
        }
    });
}

fn wall() -> HeightMap {
    let mut map = boards(96, BARN_RED);
    map.batten(&[[0, 66], [63, 88]], 1.9, 1.0, WHITE).batten(&[[0, 88], [63, 66]], 1.9, 1.5, WHITE);
    map.board([-2, 64, 4, 32], 2.0, WHITE).board([0, 61, 64, 5], 2.5, WHITE).board([0, 0, 64, 4], 2.0, WHITE);
    weather(&mut map);
    for x in (3..64).step_by(8) {
        map.fill([x, 10, 1, 1], IRON).fill([x, 56, 1, 1], IRON).fill([x, 11, 1, 2], (Red, 0.42));
    }
    map.fill([8, 63, 1, 1], IRON).fill([40, 63, 1, 1], IRON).grime(0.12, 42);
    map
}

fn pillar() -> HeightMap {
    let mut map = boards(96, BARN_RED);
    map.board([-8, 0, 16, 96], 2.0, WHITE).board([8, 61, 48, 5], 1.5, WHITE).board([8, 0, 48, 4], 1.5, WHITE);
    weather(&mut map);
    let horseshoe = [[27, 26], [26, 33], [28, 38], [32, 39], [36, 38], [38, 33], [37, 26]];
    map.batten(&horseshoe, 1.6, 2.0, (Steel, 0.7)).grime(0.12, 43);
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
        map.disc(x, 4, 4, 1.0, WHITE).fill([x - 1, 4, 2, 1], (Red, 0.36));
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
    map.board([0, 8, 64, 4], 2.0, (Brown, 0.62)).board([0, 40, 64, 4], 2.0, (Brown, 0.62));
    map.board([-5, 0, 10, 64], 5.0, (Brown, 0.76));
    map.fill([-2, 3, 1, 26], (Brown, 0.6)).fill([2, 30, 1, 30], (Brown, 0.6));
    map.knob(0, 10, 1.6, IRON).knob(0, 42, 1.6, IRON);
    for x in [17, 20, 46] {
        map.scrawl(&[[x, 44], [x + x % 5 - 2, 50]], 0.6, (Gold, 0.65));
    }
    map.grime(0.22, 45);
    map
}

/// A caged lantern under an enamel shade.
fn lamp() -> HeightMap {
    let mut map = rafters();
    map.board([20, 18, 28, 28], 2.0, (Brown, 0.4)).disc(34, 32, 18, 3.0, (Green, 0.45));
    map.disc(34, 32, 15, -1.0, WHITE).disc(34, 32, 12, 1.0, (GlowAmber, 0.45));
    map.disc(34, 32, 9, 1.0, (GlowAmber, 0.7)).disc(34, 32, 5, 1.0, (GlowAmber, 1.0));
    map.fill([22, 31, 24, 1], IRON).fill([33, 20, 1, 24], IRON);
    map
}

/// A green stable door, to stand out from the boards.
fn door() -> HeightMap {
    let mut map = boards(80, (Teal, 0.6));
    map.batten(&[[6, 44], [57, 74]], 2.4, 1.0, WHITE).batten(&[[6, 74], [57, 44]], 2.4, 1.5, WHITE);
    for rail in [[0, 0, 64, 7], [0, 37, 64, 7], [0, 74, 64, 6], [0, 0, 7, 80], [57, 0, 7, 80]] {
        map.board(rail, 2.0, WHITE);
    }
    map.framed([21, 11, 22, 21], 1.0, WHITE, (Slate, 0.2))
        .fill([31, 13, 2, 17], WHITE)
        .fill([23, 20, 18, 2], WHITE);
    weather(&mut map);
    map.board([-1, 0, 2, 80], 0.0, BLACK).board([0, 0, 64, 1], 0.0, BLACK).board([0, 40, 64, 1], 0.0, IRON);
    for y in [16, 59] {
        map.cut_out(&[[0, y - 3], [19, y], [0, y + 3]], 3.0, IRON).knob(4, y, 1.2, (Steel, 0.7));
    }
    map.board([48, 36, 13, 8], 3.0, IRON).pipe([46, 40], [61, 40], 1.7, (Gold, 0.85));
    map.knob(51, 42, 2.4, (Gold, 0.85)).grime(0.14, 46);
    map
}

fn jamb() -> HeightMap {
    let mut map = boards(80, BARN_RED);
    map.board([-10, 0, 20, 80], 2.0, WHITE).board([24, 0, 16, 80], 1.0, IRON).board(
        [28, 0, 8, 80],
        -1.0,
        BLACK,
    );
    weather(&mut map);
    map
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    map.keepers_lever(is_on, WHITE);
    map
}

/// Every edge falls on a multiple of four texels, so that the pales stay straight at smaller sizes. It is
/// tall and mostly clear, since it repeats up to the sky.
fn picket() -> HeightMap {
    const ROWS: i32 = 512;
    let mut map = HeightMap::new(64, ROWS, HOLE);
    map.board([0, ROWS - 24, 64, 4], 0.0, (Bone, 0.72)).board([0, ROWS - 12, 64, 4], 0.0, (Bone, 0.72));
    for left in (4..64).step_by(16) {
        map.edit_area([left, ROWS - 36, 8, 36], |at, texel| {
            if at.y >= (at.x * 2 - 7).abs() * 2 / 3 {
                let dirt = hash(left + at.x, at.y / 7, 47) * 0.09 + (at.y - 28).max(0) as f32 * 0.03;
                *texel = Texel { paint: (Bone, 0.99 - dirt), height: 1.0 };
            }
        });
        map.fill([left + 3, ROWS - 23, 1, 1], IRON).fill([left + 4, ROWS - 11, 1, 1], IRON);
        map.leaflet([left + 1, ROWS - 1], [left - 1, ROWS - 9], 0.8, 2.0, (Green, 0.65));
    }
    map
}

fn planks() -> HeightMap {
    let mut map = boards(64, (Brown, 0.74));
    for board in 0..8 {
        let end = board * 24 + 6;
        map.board([board * 8, end, 7, 1], -0.6, (Brown, 0.36));
        for (x, y) in [(1, -2), (5, -2), (1, 2), (5, 2)] {
            map.fill([board * 8 + x, end + y, 1, 1], IRON);
        }
    }
    map.grime(0.14, 48);
    map
}
