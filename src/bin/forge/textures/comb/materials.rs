//! The paints, and wax.

use glam::Vec2;

use super::cells::{comb, mixed};
use crate::height_map::{HeightMap, Paint, Texel};
use crate::ramp::Ramp::*;
use crate::textures::tools::{arch, wobble};

pub const WAX: Paint = (Orange, 0.78);
pub const HONEY: Paint = (Orange, 0.6);
pub const GRUB: Paint = (Bone, 0.92);

/// Wax is gold where the light catches it, and amber in the shade.
pub fn waxen(mut map: HeightMap) -> HeightMap {
    map.gloss(0.24);
    map.edit_texels(|_, texel| {
        if let (Orange, tone @ 0.74..) = texel.paint {
            texel.paint = (Gold, tone - 0.02);
        }
    });
    map
}

pub fn wax_run(map: &mut HeightMap, x: f32, top: f32, length: f32, base: f32) {
    let foot = top + length;
    map.cord(&[[x, top, 2.4], [x + 0.5, top + 5.0, 1.3], [x, foot - 4.0, 0.9], [x, foot, 2.0]], base, WAX);
}

pub fn wall() -> HeightMap {
    let mut map = comb(96, mixed);
    for (x, top, length) in [(9.0, 11.0, 24.0), (41.0, 40.0, 29.0), (55.0, 10.0, 12.0), (23.0, 58.0, 14.0)] {
        wax_run(&mut map, x, top, length, 4.5);
    }
    map
}

/// A cell many times the usual size, whose rim melts into the comb round it.
pub fn great_cell(map: &mut HeightMap, [x, y, wide, tall]: [f32; 4], inside: impl Fn(Vec2, f32) -> Texel) {
    map.edit_texels(|at, texel| {
        let offset = at - Vec2::new(x, y);
        let reach = ((offset + wobble(at / 64.0, 5, 6) * 3.0) / Vec2::new(wide, tall)).abs();
        let out = reach.x.max(reach.x * 0.42 + reach.y) * 0.7 + reach.length() * 0.3;
        let rim = (out - 1.0) * wide / 5.0;
        if rim < 0.0 {
            *texel = inside(offset, out);
        } else if rim < 1.0 {
            *texel = Texel { paint: WAX, height: 5.0 + arch(rim) * 3.0 };
        }
    });
}

pub fn pit(_: Vec2, out: f32) -> Texel {
    Texel { paint: (Orange, 0.08 + out * out * 0.24), height: out * out * 3.0 }
}
