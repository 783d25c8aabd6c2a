//! The paints, and sandstone.

use glam::{IVec2, Vec2};

use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::{JET, scatter};

pub const IRON: Paint = (Steel, 0.34);
pub const IVORY: Paint = (Bone, 0.95);
pub const SAND: Paint = (Brown, 0.92);

/// The beds of sandstone from the top down, each with how many rows it has. The first seven fill a cell.
const BEDS: [(i32, Paint); 11] = [
    (13, (Orange, 0.74)),
    (5, (Skin, 0.88)),
    (9, (Orange, 0.62)),
    (15, (Brown, 0.92)),
    (4, (Orange, 0.5)),
    (11, (Orange, 0.8)),
    (7, (Orange, 0.57)),
    (12, (Brown, 0.88)),
    (4, (Skin, 0.84)),
    (9, (Orange, 0.68)),
    (7, (Orange, 0.52)),
];

/// Wavy beds, each worn round. They waver alike at every height, so any two pieces meet.
pub fn sandstone(rows: i32, first_bed: usize) -> HeightMap {
    let mut map = HeightMap::new(64, rows, JET);
    map.edit_all(|at, texel| {
        let waver = noise::smooth(at * Vec2::X, IVec2::new(3, 1), 70) * 3.0
            + noise::clouds(at, IVec2::new(4, rows / 16), 71) * 5.0;
        let mut down = (at.y * rows as f32 + waver - 4.0).rem_euclid(rows as f32);
        let mut bed = first_bed;
        while down >= BEDS[bed].0 as f32 {
            down -= BEDS[bed].0 as f32;
            bed = (bed + 1) % BEDS.len();
        }
        let (thickness, (ramp, tone)) = BEDS[bed];
        let bulge = down.min(thickness as f32 - down).min(3.0) * thickness as f32 * 0.04;
        let grain = noise::clouds(at, IVec2::new(4, rows / 3), 72);
        let joint =
            (at.x * 64.0 + down * 0.3 + grain * 4.0 - hash(bed as i32, 0, 73) * 64.0).rem_euclid(64.0);
        let crack = if joint < 1.2 && thickness > 8 { 1.0 } else { 0.0 };
        *texel = Texel { paint: (ramp, tone + (grain - 0.5) * 0.14), height: bulge + grain - crack };
    });
    for ([x, y], random) in scatter(rows / 4, [64, rows], 74) {
        map.edit_area([x, y, 1 + (random * 3.0) as i32, 1], |_, texel| texel.height -= 0.7);
    }
    map
}

pub fn wall() -> HeightMap {
    sandstone(96, 0)
}
