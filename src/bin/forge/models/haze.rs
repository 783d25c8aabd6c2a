//! Smoke and flame, which have no surface, laid over what is solid.

use glam::Vec3;

use super::camera::Camera;
use super::solid::{RAGS_REACH, Solid};
use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};
use crate::{fire, noise};

/// A part is taken as this many balls in a row.
const BALLS: usize = 14;

/// How far along its ray each pixel meets something solid, if it does.
type Depths<'a> = &'a dyn Fn(usize, usize) -> Option<f32>;

/// Where a ray passes through a part.
struct Wisp<'a> {
    part: &'a Solid,
    /// 0 at its ragged edge, and about 1 at its heart.
    body: f32,
    /// Above 0 on the side of a lump that faces the light.
    lit: f32,
}

/// A frame with flame in it is a flash, which the game draws over another frame.
/// So it keeps only the flame, and the edges that catch its light.
pub fn lay_over(solid: &Picture, depths: Depths, haze: &[&Solid], camera: &Camera) -> Picture {
    let flame = haze.iter().find(|part| part.material.ramp.glows());
    Picture::from_fn(solid.width, solid.height, |x, y| {
        let ray = camera.ray(x, y);
        let depth = depths(x, y).unwrap_or(f32::MAX);
        let wisps = haze.iter().filter_map(|part| Wisp::of(part, ray, depth));
        let thickest = wisps.max_by(|a, b| a.thickness().total_cmp(&b.thickness()));
        let ink = thickest.and_then(|wisp| wisp.ink(x, y));
        match flame {
            Some(flame) => ink.or_else(|| glint(flame, (x, y), depths, camera)).unwrap_or(Ink::CLEAR),
            None => ink.unwrap_or(solid[(x, y)]),
        }
    })
}

impl<'a> Wisp<'a> {
    fn of(part: &'a Solid, (start, direction): (Vec3, Vec3), hidden_beyond: f32) -> Option<Self> {
        let ball = |index: usize| {
            let along = index as f32 / (BALLS - 1) as f32;
            let middle = part.from.lerp(part.to, along);
            let depth = (middle - start).dot(direction);
            let point = start + direction * depth;
            let radius = part.size.x + (part.end_radius - part.size.x) * along;
            (depth < hidden_beyond).then(|| (point.distance(middle) / radius, point))
        };
        let (out, point) = (0..BALLS).filter_map(ball).min_by(|a, b| a.0.total_cmp(&b.0))?;
        if out > RAGS_REACH {
            return None;
        }
        // Its lumps are drawn out along it, as a jet's are.
        let axis = (part.to - part.from).normalize_or_zero();
        let size = part.bounding_radius() * 0.42;
        let lumps = |at: Vec3| noise::billows((at - axis * at.dot(axis) * 0.55) / size + part.from);
        let across = point.reject_from_normalized(Vec3::Y) + Vec3::Y * part.from.y;
        let body = 1.0 - out + (lumps(across) - 0.5) * 2.0;
        let lit = lumps(across) - lumps(across + Vec3::new(-0.3, 0.0, 0.3) * size);
        (body > 0.0).then_some(Self { part, body, lit })
    }

    fn thickness(&self) -> f32 {
        self.body * self.part.material.tone * self.part.material.haze
    }

    fn ink(&self, x: usize, y: usize) -> Option<Ink> {
        let material = &self.part.material;
        if material.ramp.glows() {
            let heat = 0.12 + self.body * material.tone;
            (self.body * 7.0 * material.haze > noise::dither(x, y)).then(|| fire::ink(heat))
        } else {
            let cover = (self.body * 1.8).min(1.0) * material.haze;
            // A regular pattern would look like a mesh held before the eye.
            let grain = noise::hash(x as i32, y as i32, 0);
            (cover > grain).then(|| material.ramp.ink(material.tone * (1.0 + self.lit * 1.5)))
        }
    }
}

/// The flame's light on a pixel, where it glances off toward the eye.
fn glint(flame: &Solid, (x, y): (usize, usize), depths: Depths, camera: &Camera) -> Option<Ink> {
    let point_at = |x: usize, y: usize| {
        let (start, direction) = camera.ray(x, y);
        Some(start + direction * depths(x, y)?)
    };
    let point = point_at(x, y)?;
    let normal = (point_at(x, y + 1)? - point).cross(point_at(x + 1, y)? - point).try_normalize()?;
    let size = flame.bounding_radius();
    let toward = flame.to + Vec3::Z * size - point;
    let strength = normal.dot(toward.normalize()) * (size * 5.0 / toward.length()).powi(2).min(1.6);
    if strength > 0.55 {
        Some(fire::ink(0.2 + strength.min(1.0) * 0.45))
    } else {
        (strength > 0.24).then(|| Ramp::Brown.ink(0.2 + strength * 1.4))
    }
}
