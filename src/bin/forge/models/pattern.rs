//! The markings of a material: its second colours, and its scales.

use glam::{IVec3, Vec3};

use super::material::Tint;
use super::solid::Solid;
use crate::noise;
use crate::ramp::Ramp;

/// The ramp and tone at a point on a solid. `on_its_part` is the same point, in the solid's own space.
pub fn colour(solid: &Solid, point: Vec3, on_its_part: Vec3) -> (Ramp, f32) {
    let material = &solid.material;
    let ragged = |size: f32| {
        noise::solid(on_its_part / size + 31.0) * 0.75 + noise::solid(on_its_part * 3.0 / size) * 0.25
    };
    // Where two colours meet, each leans toward the other's tone.
    let blend = |tint: Tint, depth: f32| {
        let tone = material.tone + (tint.tone - material.tone) * (0.5 + depth * 0.5).clamp(0.0, 1.0);
        (depth > -1.0).then_some((if depth > 0.0 { tint.ramp } else { material.ramp }, tone))
    };
    let edge = material.edge.and_then(|edge| {
        let thinness = 1.0 - solid.thickness(point) / edge.size;
        blend(edge, thinness * 4.0 + ragged(2.0) * 2.0 - 1.0)
    });
    let vein = || {
        let veins = material.veins?;
        ((ragged(veins.size) - 0.5).abs() < veins.cover * 0.2).then_some((veins.ramp, veins.tone))
    };
    let mottle = || {
        let mottle = material.mottle?;
        blend(mottle, (0.25 + mottle.cover * 0.5 - ragged(mottle.size)) * 14.0)
    };
    edge.or_else(vein).or_else(mottle).unwrap_or((material.ramp, material.tone))
}

/// A spot on one scale.
pub struct Scale {
    /// How its dome tips the surface.
    pub lean: Vec3,
    /// What is left of its colour, which is little in a seam.
    pub shade: f32,
}

impl Scale {
    pub const NONE: Self = Self { lean: Vec3::ZERO, shade: 1.0 };
}

/// Of scales that are about one unit wide.
pub fn scale(at: Vec3) -> Scale {
    let roll = |cell: IVec3, salt: i32| noise::hash(cell.x, cell.y, cell.z * 4 + salt);
    let mut near: [(Vec3, IVec3); 27] = std::array::from_fn(|index| {
        let index = index as i32;
        let cell = at.floor().as_ivec3() + IVec3::new(index % 3, index / 3 % 3, index / 9) - 1;
        let middle = cell.as_vec3() + Vec3::from([0, 1, 2].map(|salt| roll(cell, salt)));
        (at - middle, cell)
    });
    near.select_nth_unstable_by(1, |a, b| a.0.length_squared().total_cmp(&b.0.length_squared()));
    let (offset, cell) = near[0];
    let from_seam = near[1].0.length() - offset.length();
    Scale { lean: offset * 0.6, shade: (0.4 + from_seam * 6.0).min(0.9 + roll(cell, 3) * 0.3) }
}
