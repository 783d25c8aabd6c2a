//! The paints, and wet muscle.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise;
use crate::ramp::Ramp::*;
use crate::textures::tools::{arch, is_on_vein, sculpted, wobble};

pub const LINING: Paint = (Pink, 0.8);
pub const GUM: Paint = (Red, 0.6);
pub const CAVITY: Paint = (Red, 0.14);
pub const ENAMEL: Paint = (Bone, 0.88);
pub const SLIME: Paint = (Green, 0.74);

/// Shaded lining turns blood red, which keeps it from the hive's purple.
pub fn wet(mut map: HeightMap) -> HeightMap {
    map.gloss(0.5);
    map.edit_texels(|_, texel| {
        texel.paint = match texel.paint {
            (Pink, tone @ ..0.62) => (Red, tone * 0.86),
            (Pink | Red, 1.06..) => (Skin, 1.0),
            paint => paint,
        }
    });
    map
}

/// A fold of muscle, where `bulge` runs from 0 in the crease to 1 on the crown.
pub fn muscle(unit: Vec2, bulge: f32, rise: f32) -> Texel {
    let blotch = noise::clouds(unit, IVec2::new(5, 6), 2);
    let is_vein = is_on_vein(unit, IVec2::new(4, 5), 0.05, 3) && blotch < 0.52;
    let tone = 0.18 + bulge * 0.44 + blotch * 0.26 - if is_vein { 0.2 } else { 0.0 };
    let lumps = noise::smooth(unit, IVec2::new(12, 16), 4);
    Texel { paint: (Pink, tone), height: bulge * rise + lumps * 1.7 }
}

/// Upright folds, which ring a passage.
pub fn rings(rows: i32) -> HeightMap {
    sculpted(rows, |_, unit| ring_at(unit))
}

pub fn ring_at(unit: Vec2) -> Texel {
    let sway = libm::sinf(unit.y * TAU) * 0.1 + wobble(unit, 3, 1).x * 0.55;
    let along = unit.x * 3.0 + libm::sinf(unit.x * TAU) * 0.16 + sway;
    let mut texel = muscle(unit, arch(along), 7.0);
    let fibre = Vec2::new(unit.x, unit.y + arch(along) * 0.04);
    texel.height += noise::smooth(fibre, IVec2::new(5, 40), 5) * 0.8;
    texel
}

/// Eases the wall down into a raw hollow with a swollen lip.
pub fn sore(map: &mut HeightMap, [x, y, wide, tall]: [f32; 4], bed: Paint) {
    map.edit_texels(|at, texel| {
        let rag = wobble(at / 64.0, 7, 7) * 5.0;
        let out = ((at + rag - Vec2::new(x, y)) / Vec2::new(wide, tall)).length();
        let lip = (out - 1.0) * wide.min(tall) / 5.0;
        if lip < 0.0 {
            *texel = Texel { paint: bed, height: 0.0 };
        } else if lip < 1.0 && 5.0 + arch(lip) * 4.0 > texel.height {
            *texel = Texel { paint: (Red, 0.55 + lip * 0.22), height: 5.0 + arch(lip) * 4.0 };
        }
    });
}
