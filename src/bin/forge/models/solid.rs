//! Shapes as distances, and the surface that they make together.

use glam::{Quat, Vec2, Vec3};

use super::model::{Material, Operation, Shape};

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
    /// From the world's directions to its own.
    pub to_local: Quat,
}

impl Solid {
    pub fn distance(&self, point: Vec3) -> f32 {
        let offset = point - self.from;
        let axis = self.to - self.from;
        match self.shape {
            Shape::Limb | Shape::Tube => {
                let along = offset.dot(axis) / axis.length_squared().max(1e-6);
                let radius = self.size.x + (self.end_radius - self.size.x) * along.clamp(0.0, 1.0);
                if self.shape == Shape::Limb {
                    return offset.distance(axis * along.clamp(0.0, 1.0)) - radius;
                }
                let outside = Vec2::new(
                    offset.distance(axis * along) - radius,
                    ((along - 0.5).abs() - 0.5) * axis.length(),
                );
                outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0)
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

    /// The radius of a capsule round its axis that holds it.
    pub fn bounding_radius(&self) -> f32 {
        if self.shape == Shape::Box {
            self.size.length()
        } else {
            self.size.max_element().max(self.end_radius)
        }
    }

    pub fn lowest(&self) -> f32 {
        let down = self.to_local * Vec3::Z * self.size;
        match self.shape {
            Shape::Limb | Shape::Tube => (self.from.z - self.size.x).min(self.to.z - self.end_radius),
            Shape::Ball => self.from.z - down.length(),
            Shape::Box => self.from.z - down.abs().element_sum(),
        }
    }

    pub fn raise(&mut self, by: f32) {
        self.from.z += by;
        self.to.z += by;
    }

    /// How far along the part a point is, for ridges.
    pub fn along(&self, point: Vec3) -> f32 {
        let axis = (self.to - self.from).try_normalize().unwrap_or(self.to_local.inverse() * Vec3::Z);
        (point - self.from).dot(axis)
    }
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
            Operation::Cut | Operation::Paint => {}
        }
    }
    (distance, shown)
}
