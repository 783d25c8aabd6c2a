//! The paints, and the bulkhead that each wall is built on.

use crate::height_map::{HeightMap, Paint};
use crate::ramp::Ramp::*;

pub const HULL: Paint = (Slate, 0.56);
pub const DARK: Paint = (Slate, 0.26);
pub const CREAM: Paint = (Bone, 0.66);
pub const METAL: Paint = (Steel, 0.58);
pub const STRIPE: Paint = (Orange, 0.62);

pub fn worn(map: HeightMap, seed: i32) -> HeightMap {
    map.aged(0.26, seed)
}

/// Ribs at the edges, a cream panel above and a steel one below.
pub fn bulkhead() -> HeightMap {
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
