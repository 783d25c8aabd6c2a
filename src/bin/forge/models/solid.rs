//! Shapes as distances, and the surface that they make together.

use glam::{Quat, Vec2, Vec3};

use super::material::Material;
use super::part::{Operation, Shape};

/// How far past its own radius the rags of a haze can reach.
pub const RAGS_REACH: f32 = 1.8;
const BEVEL: f32 = 0.35;

pub struct Solid {
    pub shape: Shape,
    pub operation: Operation,
    pub material: Material,
    pub from: Vec3,
    pub to: Vec3,
    /// Its half-widths, or its radius at `from`.
    pub size: Vec3,
    pub end_radius: f32,
    /// The third corner of a plate, and its radius there.
    pub apex: (Vec3, f32),
    /// From the world's directions to its own.
    pub to_local: Quat,
}

impl Solid {
    pub fn is_haze(&self) -> bool {
        self.material.haze > 0.0
    }

    pub fn distance(&self, point: Vec3) -> f32 {
        let offset = point - self.from;
        let axis = self.to - self.from;
        match self.shape {
            Shape::Limb | Shape::Curve | Shape::Tube => {
                let along = offset.dot(axis) / axis.length_squared().max(1e-6);
                let radius = self.size.x + (self.end_radius - self.size.x) * along.clamp(0.0, 1.0);
                let radius = radius - self.groove(along * axis.length());
                if self.shape != Shape::Tube {
                    return offset.distance(axis * along.clamp(0.0, 1.0)) - radius;
                }
                let outside = Vec2::new(
                    offset.distance(axis * along) - radius,
                    ((along - 0.5).abs() - 0.5) * axis.length(),
                );
                outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0)
            }
            Shape::Plate => {
                let (nearest, radius) = self.nearest_on_plate(point);
                point.distance(nearest) - radius
            }
            Shape::Ball => {
                let scaled = self.to_local * offset / self.size;
                (scaled.length() - 1.0) * scaled.length() / (scaled / self.size).length().max(1e-6)
            }
            Shape::Box => {
                let bevel = (BEVEL + self.material.soft).min(self.size.min_element());
                let outside = (self.to_local * offset).abs() - self.size + bevel;
                outside.max(Vec3::ZERO).length() + outside.max_element().min(0.0) - bevel
            }
        }
    }

    /// How deep its ribs are carved, this far along it. Each swells slowly and ends in a lip.
    fn groove(&self, along: f32) -> f32 {
        let Some(spacing) = self.material.ribs.filter(|_| self.material.relief > 0.0) else { return 0.0 };
        let through = (along / spacing).rem_euclid(1.0);
        (1.0 - through / 0.75).max((through - 0.75) / 0.25) * self.material.relief
    }

    /// The nearest point of a plate's triangle, and the radius there.
    fn nearest_on_plate(&self, point: Vec3) -> (Vec3, f32) {
        let corners = [(self.from, self.size.x), (self.to, self.end_radius), self.apex];
        let [a, b, c] = corners.map(|(corner, _)| corner - point);
        let normal = (b - a).cross(c - a);
        let weights = Vec3::new(b.cross(c).dot(normal), c.cross(a).dot(normal), a.cross(b).dot(normal));
        if weights.min_element() > 0.0 {
            let weights = weights / weights.element_sum();
            let radii = Vec3::from(corners.map(|(_, radius)| radius));
            return (point + a * weights.x + b * weights.y + c * weights.z, weights.dot(radii));
        }
        let on_side = |side: usize| {
            let (from, from_radius) = corners[side];
            let (to, to_radius) = corners[(side + 1) % 3];
            let along = fraction_along(from, to, point);
            (from.lerp(to, along), from_radius + (to_radius - from_radius) * along)
        };
        let nearer = |one: (Vec3, f32), other: (Vec3, f32)| {
            if point.distance_squared(one.0) <= point.distance_squared(other.0) { one } else { other }
        };
        nearer(nearer(on_side(0), on_side(1)), on_side(2))
    }

    /// Its radius where it is nearest to a point.
    pub fn thickness(&self, point: Vec3) -> f32 {
        match self.shape {
            Shape::Limb | Shape::Curve | Shape::Tube => {
                self.size.x + (self.end_radius - self.size.x) * fraction_along(self.from, self.to, point)
            }
            Shape::Plate => self.nearest_on_plate(point).1,
            Shape::Ball | Shape::Box => self.size.min_element(),
        }
    }

    /// Whether it is matter, and not a cut or paint.
    pub fn is_matter(&self) -> bool {
        matches!(self.operation, Operation::Add | Operation::Inlay)
    }

    /// The radius of a capsule round its axis that holds it.
    pub fn bounding_radius(&self) -> f32 {
        let widest = self.size.max_element().max(self.end_radius);
        match self.shape {
            Shape::Box => self.size.length(),
            Shape::Plate => {
                let (apex, radius) = self.apex;
                let foot = self.from.lerp(self.to, fraction_along(self.from, self.to, apex));
                widest.max(apex.distance(foot) + radius)
            }
            _ => widest,
        }
    }

    pub fn lowest(&self) -> f32 {
        let down = self.to_local * Vec3::Z * self.size;
        let lower_end = (self.from.z - self.size.x).min(self.to.z - self.end_radius);
        match self.shape {
            Shape::Limb | Shape::Curve | Shape::Tube => lower_end,
            Shape::Plate => lower_end.min(self.apex.0.z - self.apex.1),
            Shape::Ball => self.from.z - down.length(),
            Shape::Box => self.from.z - down.abs().element_sum(),
        }
    }

    pub fn raise(&mut self, by: f32) {
        self.from.z += by;
        self.to.z += by;
        self.apex.0.z += by;
    }

    /// How far along the part a point is, for ridges.
    pub fn along(&self, point: Vec3) -> f32 {
        let axis = (self.to - self.from).try_normalize().unwrap_or(self.to_local.inverse() * Vec3::Z);
        (point - self.from).dot(axis)
    }
}

/// How far from one end of a line to the other its nearest spot to `point` is, from 0 to 1.
pub fn fraction_along(from: Vec3, to: Vec3, point: Vec3) -> f32 {
    ((point - from).dot(to - from) / from.distance_squared(to).max(1e-6)).clamp(0.0, 1.0)
}

/// The distance to the surface of `solids`, and the one whose material shows there.
pub fn surface<'a>(solids: &[&'a Solid], point: Vec3) -> (f32, Option<&'a Solid>) {
    let mut distance = f32::MAX;
    let mut nearest = f32::MAX;
    let mut shown: Option<&Solid> = None;
    for &solid in solids {
        let own = solid.distance(point);
        match solid.operation {
            Operation::Add => {
                let soft = solid.material.soft.min(shown.map_or(0.0, |other| other.material.soft));
                let melt = (soft - (distance - own).abs()).max(0.0);
                distance = distance.min(own) - melt * melt / (4.0 * soft.max(1e-6));
                if own < nearest {
                    nearest = own;
                    shown = Some(solid);
                }
            }
            Operation::Cut if -own > distance => {
                distance = -own;
                shown = Some(solid);
            }
            Operation::Paint if own < 0.0 => shown = Some(solid),
            Operation::Inlay if own < distance => {
                distance = own;
                shown = Some(solid);
            }
            Operation::Cut | Operation::Paint | Operation::Inlay => {}
        }
    }
    (distance, shown)
}
