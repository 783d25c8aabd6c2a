//! Marching a ray for each pixel, and outlining what it meets.

use glam::Vec3;

use super::camera::Camera;
use super::haze;
use super::lighting::{self, Lit, Spot};
use super::solid::{Solid, fraction_along, surface};
use crate::picture::Picture;
use crate::ramp::Ink;

const FURTHEST: f32 = 600.0;
/// The side of a square of pixels that share one list of solids.
const TILE: usize = 8;

#[derive(Clone, Copy)]
struct Hit {
    lit: Lit,
    depth: f32,
}

pub fn draw(solids: &[Solid], camera: &Camera) -> Picture {
    let (width, height) = (camera.size.x as usize, camera.size.y as usize);
    let (hazes, solids): (Vec<&Solid>, Vec<&Solid>) = solids.iter().partition(|solid| solid.is_haze());
    let hits = trace_all(&solids, camera, width, height);
    let picture = Picture::from_fn(width, height, |x, y| {
        let Some(hit) = hits[y * width + x] else { return Ink::CLEAR };
        let beside = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        let beside =
            beside.map(|(x, y)| if x < width && y < height { hits[y * width + x] } else { Some(hit) });
        // A dark line where one part passes behind another keeps the two apart at this size.
        let is_behind =
            beside.iter().flatten().any(|other| other.depth < hit.depth - camera.pixel_width() * 5.0 - 1.0);
        let is_lower_edge = beside[1].is_none();
        let outline = if hit.lit.ramp.glows() {
            1.0
        } else if is_behind {
            0.5
        } else if is_lower_edge {
            0.7
        } else {
            1.0
        };
        hit.lit.ramp.ink(hit.lit.brightness * outline)
    });
    let depth = |x: usize, y: usize| Some(hits.get(y * width + x)?.as_ref()?.depth);
    haze::lay_over(&picture, &depth, &hazes, camera)
}

fn trace_all(all: &[&Solid], camera: &Camera, width: usize, height: usize) -> Vec<Option<Hit>> {
    // In perspective a pixel is wider far off.
    let tile_reach = camera.pixel_width() * TILE as f32 * if camera.has_perspective() { 2.5 } else { 0.9 };
    let mut hits = vec![None; width * height];
    for top in (0..height).step_by(TILE) {
        for left in (0..width).step_by(TILE) {
            let middle = camera.ray(left + TILE / 2, top + TILE / 2);
            let in_the_tile = in_line(all, middle, tile_reach);
            if in_the_tile.is_empty() {
                continue;
            }
            let around = in_line(all, middle, tile_reach + lighting::shadow_reach(camera));
            for y in top..(top + TILE).min(height) {
                for x in left..(left + TILE).min(width) {
                    hits[y * width + x] = trace(&in_the_tile, &around, camera, camera.ray(x, y));
                }
            }
        }
    }
    hits
}

/// Those that come within `margin` of a ray.
fn in_line<'a>(solids: &[&'a Solid], (start, direction): (Vec3, Vec3), margin: f32) -> Vec<&'a Solid> {
    let is_in_line = |solid: &&Solid| {
        let [from, to] = [solid.from, solid.to].map(|end| (end - start).reject_from_normalized(direction));
        let along = fraction_along(from, to, Vec3::ZERO);
        from.lerp(to, along).length() < solid.bounding_radius() + solid.material.soft + margin
    };
    solids.iter().copied().filter(is_in_line).collect()
}

/// `around` are those that could shade what it meets.
fn trace(solids: &[&Solid], around: &[&Solid], camera: &Camera, ray: (Vec3, Vec3)) -> Option<Hit> {
    let (start, direction) = ray;
    let pixel = camera.pixel_width();
    let near = in_line(solids, ray, pixel);
    let mut depth = 0.0;
    for _ in 0..80 {
        let point = start + direction * depth;
        let (distance, solid) = surface(&near, point);
        // Stopping a little short keeps claws and wires from breaking up into dots.
        if distance < pixel * 0.22 {
            let spot = Spot { point, view: direction, solid: solid?, near: &near, around };
            return Some(Hit { lit: spot.light(camera), depth });
        }
        depth += distance * 0.9;
        if depth > FURTHEST {
            break;
        }
    }
    None
}
