//! What makes a part look like metal: bare edges, and a streak of reflected light.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::solid::{Solid, surface};

/// In the model's units: about the width of a box's bevel.
const EDGE: f32 = 0.35;

/// Whether the metal is bare at a point on `solid`. `patchiness` is noise from 0 to 1.
pub fn is_bare(solid: &Solid, near: &[&Solid], point: Vec3, normal: Vec3, patchiness: f32) -> bool {
    if solid.material.worn == 0.0 {
        return false;
    }
    let (one, other) = normal.any_orthonormal_pair();
    let height = |aside: Vec3| surface(near, point + aside * EDGE).0;
    let falls_away = [one, -one, other, -other].map(height).iter().sum::<f32>() - height(Vec3::ZERO) * 4.0;
    let sharpness = (falls_away / EDGE).clamp(0.0, 0.6);
    (sharpness * 1.2 + 0.1) * solid.material.worn > patchiness
}

/// A light overhead, mirrored all along a barrel or a bevel, with a dark band below it. From about -0.3 to 1.
pub fn streak(normal: Vec3) -> f32 {
    let band = |toward: Vec2, narrowness: i32| normal.xz().dot(toward.normalize()).max(0.0).powi(narrowness);
    band(Vec2::new(-0.55, 0.83), 22) - band(Vec2::new(-1.0, 0.1), 8) * 0.3
}
