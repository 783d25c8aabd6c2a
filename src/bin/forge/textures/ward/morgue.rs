//! Racks of steel drawers.

use super::materials::{CROSS, MINT, PAPER, STAINLESS, scrubbed, tile};
use crate::height_map::{HeightMap, Paint};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use crate::textures::tools::{BLACK, CHROME, YELLOW};

/// Two drawers wide and three high, with the first row at `top`.
fn drawer_fronts(map: &mut HeightMap, top: i32) {
    for index in 0..6 {
        let (left, top) = (2 + index % 2 * 32, top + index / 2 * 24);
        map.board([left, top, 28, 22], 0.0, (Slate, 0.2));
        map.slab([left + 1, top + 1, 26, 20], 1, 1.0, STAINLESS);
        map.edit_area([left + 2, top + 2, 24, 18], |at, texel| {
            let is_gleam = matches!(at.x + at.y, 9..=12 | 15);
            texel.paint.1 += if is_gleam { 0.1 } else { hash(index, at.y, 14) * 0.05 - at.y as f32 * 0.006 };
        });
        map.fill([left + 9, top + 4, 10, 5], PAPER);
        map.fill([left + 11, top + 6, 4 + index % 3, 1], BLACK);
        map.lying_cylinder([left + 7, top + 13, 14, 3], 3.0, (Steel, 0.8));
        for hinge in [4, 14] {
            map.board([left - 1, top + hinge, 3, 4], 2.0, CHROME);
        }
    }
}

pub fn rack() -> HeightMap {
    let mut map = HeightMap::new(64, 96, (Slate, 0.6));
    tile(&mut map, [0, 0, 64, 16], MINT);
    drawer_fronts(&mut map, 17);
    map
}

fn open_drawer(map: &mut HeightMap, left: i32, top: i32) {
    map.board([left, top, 28, 22], -3.0, (Slate, 0.14));
    map.lying_cylinder([left, top + 19, 28, 3], 3.0, CHROME);
}

pub fn drawers() -> HeightMap {
    const FLESH: Paint = (Skin, 0.86);
    let mut map = rack();
    open_drawer(&mut map, 34, 41);
    map.pipe([40, 56], [56, 56], 4.0, (Teal, 0.6));
    for (heel, way) in [(45.0, -1.0), (51.0, 1.0)] {
        map.taper([heel, 57.5, 2.4], [heel + way * 2.0, 50.5, 3.3], FLESH);
        for (out, y, radius) in [(-0.5, 45.5, 1.7), (2.5, 45.8, 1.1), (4.5, 46.8, 1.1), (5.8, 48.6, 0.9)] {
            let toe = [heel + way * out, y, radius];
            map.taper(toe, toe, FLESH);
        }
    }
    map.hairline(&[[51, 47], [54, 51], [57, 54]], CROSS);
    map.board([55, 54, 5, 9], 6.0, (Gold, 0.88));
    map.fill([56, 57, 3, 1], BLACK);
    map.fill([56, 59, 2, 1], BLACK);
    scrubbed(map, 15)
}

/// This one is not as dead as its label says.
pub fn drawers_eyes() -> HeightMap {
    let mut map = rack();
    open_drawer(&mut map, 2, 41);
    for x in [10, 19] {
        map.fill([x, 49, 3, 2], (GlowGreen, 0.6));
    }
    for x in [7, 10, 13, 23] {
        map.pipe([x, 58], [x, 63 + x % 2], 1.3, (Olive, 0.8));
    }
    scrubbed(map, 16)
}

/// Its drawers line up with those of the wall.
pub fn drawer_door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, (Slate, 0.6));
    drawer_fronts(&mut map, 1);
    map.board([0, 72, 64, 8], 1.0, BLACK);
    map.stripes([0, 73, 64, 6], YELLOW);
    scrubbed(map, 17)
}
