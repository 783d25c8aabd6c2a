//! The paints, and the riveted bay that each wall is built on.

use glam::IVec2;

use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise;
use crate::ramp::Ramp::*;
use crate::textures::tools::on_circle;

pub const IRON: Paint = (Green, 0.41);
pub const RIB: Paint = (Green, 0.46);
pub const SHADE: Paint = (Green, 0.24);
pub const RIVET: Paint = (Green, 0.6);
pub const COPPER: Paint = (Orange, 0.62);
pub const BRASS: Paint = (Gold, 0.64);
pub const ENAMEL: Paint = (Bone, 0.92);
pub const PLATE: Paint = (Steel, 0.46);

/// Chips the green paint down to its primer, and dirties the rest.
pub fn oily(mut map: HeightMap, seed: i32) -> HeightMap {
    map.edit_all(|at, texel| {
        let wear = noise::clouds(at, IVec2::new(6, 8), seed + 40) + at.y * 0.1;
        if texel.paint.0 == Green && wear > 0.83 {
            texel.paint = (Olive, texel.paint.1);
        }
    });
    map.aged(0.24, seed)
}

pub fn rivet_row(map: &mut HeightMap, y: i32) {
    for x in (8..60).step_by(6) {
        map.knob(x, y, 1.3, RIVET);
    }
}

/// Half of a girder at each side, so that two walls make a whole one.
pub fn girders(map: &mut HeightMap) {
    let rows = map.rows();
    map.board([-4, 0, 8, rows], 3.0, RIB);
    for y in (4..rows).step_by(8) {
        map.knob(0, y, 1.7, RIVET);
    }
}

/// The steam main, which runs unbroken past every wall that leaves room for it.
fn steam_main(map: &mut HeightMap) {
    map.lying_cylinder([0, 11, 64, 9], 6.0, COPPER);
    map.upright_cylinder([-3, 9, 6, 13], 8.0, BRASS);
    map.fill([0, 9, 1, 13], (Gold, 0.3));
}

/// Bare plate between girders, over a finned dado.
pub fn bay() -> HeightMap {
    let mut map = HeightMap::new(64, 96, IRON);
    map.panel([0, 70, 64, 26], -1.0, SHADE);
    for x in (7..58).step_by(6) {
        map.upright_cylinder([x, 74, 3, 13], 1.0, IRON);
    }
    map.board([0, 66, 64, 5], 2.0, RIB);
    map.fill([0, 67, 64, 3], (Gold, 0.68));
    girders(&mut map);
    steam_main(&mut map);
    map
}

pub fn wall() -> HeightMap {
    let mut map = bay();
    map.board([4, 42, 56, 6], 1.0, RIB);
    for y in [28, 45, 62] {
        rivet_row(&mut map, y);
    }
    map.panel([40, 31, 1, 11], -1.0, SHADE);
    map.panel([22, 48, 1, 12], -1.0, SHADE);
    for (x, y) in [(44, 34), (44, 39), (26, 52), (26, 57)] {
        map.knob(x, y, 1.3, RIVET);
    }
    map.lying_cylinder([0, 22, 64, 3], 4.0, (Orange, 0.5));
    map
}

pub fn handwheel(map: &mut HeightMap, middle: [i32; 2], radius: i32, paint: Paint) {
    let [x, y] = middle;
    for spoke in 0..5 {
        map.pipe(middle, on_circle(middle, radius as f32 - 2.0, spoke as f32 / 5.0), 1.1, paint);
    }
    map.edit_area([x - radius, y - radius, radius * 2, radius * 2], |at, texel| {
        let inside = radius as f32 - (at.as_vec2() + 0.5 - radius as f32).length();
        if (0.0..2.8).contains(&inside) {
            *texel = Texel { paint, height: 12.0 };
        }
    });
    map.knob(x, y, 2.4, (Gold, 0.8));
}
