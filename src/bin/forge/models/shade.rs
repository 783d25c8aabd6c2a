//! Marching a ray for each pixel, and lighting what it meets.

use glam::Vec3;

use super::camera::Camera;
use super::solid::{Solid, surface};
use crate::noise;
use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};

/// Toward each light, as the camera sees it.
const KEY: Vec3 = Vec3::new(-0.48, -0.56, 0.675);
const RIM: Vec3 = Vec3::new(0.86, 0.42, 0.29);
const FURTHEST: f32 = 600.0;

#[derive(Clone, Copy)]
struct Hit {
    ramp: Ramp,
    brightness: f32,
    depth: f32,
}

pub fn draw(solids: &[Solid], camera: &Camera) -> Picture {
    let (width, height) = (camera.size.x as usize, camera.size.y as usize);
    let all: Vec<&Solid> = solids.iter().collect();
    let hits: Vec<Option<Hit>> = (0..width * height)
        .map(|index| trace(&all, camera, camera.ray(index % width, index / width)))
        .collect();
    Picture::from_fn(width, height, |x, y| {
        let Some(hit) = hits[y * width + x] else { return Ink::CLEAR };
        let beside = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        let beside =
            beside.map(|(x, y)| if x < width && y < height { hits[y * width + x] } else { Some(hit) });
        // A dark line where one part passes behind another keeps the two apart at this size.
        let is_behind =
            beside.iter().flatten().any(|other| other.depth < hit.depth - camera.pixel_width() * 5.0 - 1.0);
        let is_lower_edge = beside[1].is_none();
        let outline = if hit.ramp.step(0).glows() {
            1.0
        } else if is_behind {
            0.55
        } else if is_lower_edge {
            0.75
        } else {
            1.0
        };
        hit.ramp.ink(hit.brightness * outline)
    })
}

fn trace(all: &[&Solid], camera: &Camera, (start, direction): (Vec3, Vec3)) -> Option<Hit> {
    let pixel = camera.pixel_width();
    let is_in_line = |solid: &&Solid| {
        let [from, to] = [solid.from, solid.to].map(|end| (end - start).reject_from_normalized(direction));
        let along = (-from.dot(to - from) / from.distance_squared(to).max(1e-6)).clamp(0.0, 1.0);
        from.lerp(to, along).length() < solid.bounding_radius() + solid.material.soft + pixel
    };
    let near: Vec<&Solid> = all.iter().copied().filter(is_in_line).collect();
    let mut depth = 0.0;
    for _ in 0..80 {
        let point = start + direction * depth;
        let (distance, solid) = surface(&near, point);
        // Stopping a little short keeps claws and wires from breaking up into dots.
        if distance < pixel * 0.22 {
            let solid = solid?;
            let brightness = light(all, &near, solid, camera, point, direction);
            return Some(Hit { ramp: solid.material.ramp, brightness, depth });
        }
        depth += distance * 0.9;
        if depth > FURTHEST {
            break;
        }
    }
    None
}

fn light(all: &[&Solid], near: &[&Solid], solid: &Solid, camera: &Camera, point: Vec3, view: Vec3) -> f32 {
    let material = solid.material;
    let pixel = camera.pixel_width();
    let slope = |axis: Vec3| {
        surface(near, point + axis * pixel * 0.3).0 - surface(near, point - axis * pixel * 0.3).0
    };
    let normal = Vec3::from(Vec3::AXES.map(slope)).normalize_or(-view);
    if material.ramp.step(0).glows() {
        return material.tone * (0.3 + normal.dot(-view).max(0.0).powi(2) * 0.8);
    }
    let key = camera.tilt * KEY;
    let rim = camera.tilt * RIM;
    let clearance = |direction: Vec3, pixels: f32| {
        let (distance, _) = surface(all, point + normal * pixel + direction * pixel * pixels);
        (distance / (pixel * pixels)).clamp(0.0, 1.0)
    };
    let openness = (clearance(normal, 2.0) + clearance(normal, 5.0)) / 2.0;
    let sun = [3.0, 6.0, 11.0]
        .map(|pixels| (clearance(key, pixels) * 4.0).min(1.0))
        .into_iter()
        .fold(1.0, f32::min);
    let diffuse = (normal.dot(key) * 0.8 + 0.2).max(0.0) * (0.45 + sun * 0.55);
    let glint = normal.dot((key - view).normalize()).max(0.0).powi(28) * sun;
    let edge = normal.dot(rim).max(0.0).powi(3);
    let ridge = match material.ribs {
        Some(spacing) => ((solid.along(point) / spacing).rem_euclid(1.0) - 0.6).min(0.15) * 0.75,
        None => 0.0,
    };
    let grain = (noise::solid(solid.to_local * (point - solid.from) / (pixel * 2.2)) - 0.5) * material.grain;
    material.tone * (0.4 + diffuse * 0.88 + edge * 0.5) * (0.55 + openness * 0.45) * (1.0 + ridge + grain)
        + glint * material.shine * 0.55
}
