//! Containers, which are a cell each way.

use glam::IVec2;

use super::materials::{STENCIL, corrugate};
use crate::font::Font;
use crate::height_map::HeightMap;
use crate::noise;
use crate::ramp::Ramp::{self, *};
use crate::textures::tools::{BLACK, CHROME, YELLOW};

pub fn container(ramp: Ramp) -> HeightMap {
    let mut map = HeightMap::new(64, 64, (ramp, 0.15));
    map.panel([0, 0, 63, 63], 2.0, (ramp, 0.54));
    corrugate(&mut map, [4, 6, 56, 51], (ramp, 0.55));
    for (left, top) in [(0, 0), (56, 0), (0, 56), (56, 56)] {
        map.board([left, top, 7, 7], 3.0, (Steel, 0.52));
        map.fill([left + 2, top + 2, 3, 3], BLACK);
    }
    for left in [16, 38] {
        map.fill([left, 59, 10, 3], BLACK);
    }
    map
}

/// Rust runs down from the top rail and creeps up from the foot.
pub fn rusted(mut map: HeightMap, seed: i32) -> HeightMap {
    map.edit_all(|at, texel| {
        let streak = noise::clouds(at, IVec2::new(12, 3), seed);
        if streak + (at.y - 0.5).abs() * 0.5 > 0.86 {
            texel.paint = (Brown, texel.paint.1 * 0.95);
        }
    });
    map.grime(0.18, seed);
    map
}

pub fn stencilled(ramp: Ramp, contents: &str, warning: &[&str]) -> HeightMap {
    let mut map = container(ramp);
    // Shallower folds, so that the letters can be read.
    map.edit_area([4, 14, 56, 34], |_, texel| texel.paint.1 = 0.3 + texel.paint.1 * 0.3);
    map.text(Font::Bold, 32, 18, contents, STENCIL);
    map.fill([12, 28, 40, 1], STENCIL);
    map.caption(32, 32, warning, STENCIL);
    rusted(map, ramp as i32)
}

/// Bare of paint, so that it suits a container of any colour.
pub fn container_top() -> HeightMap {
    let mut map = container(Bone);
    map.fill([16, 59, 32, 3], (Bone, 0.54));
    rusted(map, 5)
}

pub fn container_end(ramp: Ramp) -> HeightMap {
    let mut map = container(ramp);
    map.board([4, 6, 56, 51], 0.0, (ramp, 0.54));
    map.fill([31, 6, 1, 51], BLACK);
    for top in (10..54).step_by(12) {
        map.panel([6, top, 23, 7], -1.0, (ramp, 0.48));
        map.panel([34, top, 23, 7], -1.0, (ramp, 0.48));
    }
    for x in [12, 24, 37, 49] {
        map.upright_cylinder([x, 3, 2, 57], 2.0, (Steel, 0.8));
        map.board([x - 1, 36 + x % 2 * 4, 7, 2], 3.0, CHROME);
    }
    map.board([40, 16, 8, 8], 1.0, YELLOW);
    map.text(Font::Tiny, 45, 17, "!", BLACK);
    rusted(map, 12)
}
