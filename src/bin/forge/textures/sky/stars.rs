//! Space, with a ringed planet and a belt of gas.

use glam::{IVec2, Vec2, Vec3};

use super::backdrop::SIZE;
use crate::noise::{self, hash};
use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};

const PLANET: Vec2 = Vec2::new(262.0, 168.0);
const PLANET_RADIUS: f32 = 40.0;

pub fn sky() -> Picture {
    Picture::from_fn(SIZE.x as usize, SIZE.y as usize, |x, y| {
        let at = Vec2::new(x as f32, y as f32);
        let dither = ((x + y) % 2) as f32 * 0.03;
        planet(at, dither).unwrap_or_else(|| space(at, dither))
    })
}

fn planet(at: Vec2, dither: f32) -> Option<Ink> {
    let offset = (at - PLANET) / PLANET_RADIUS;
    let tilted = Vec2::from_angle(0.3).rotate(offset);
    let ring = (tilted * Vec2::new(1.0, 4.5)).length();
    let is_on_disc = offset.length() < 1.0;
    let is_on_ring = (1.3..2.1).contains(&ring) && !(1.68..1.76).contains(&ring);
    if is_on_ring && (tilted.y > 0.0 || !is_on_disc) {
        return Some(Ramp::Bone.ink(0.45 + hash((ring * 16.0) as i32, 0, 1) * 0.35 - tilted.x * 0.1));
    }
    if !is_on_disc {
        return None;
    }
    let light = offset.extend((1.0 - offset.length_squared()).sqrt()).dot(Vec3::new(-0.7, -0.4, 0.6));
    let bands = noise::clouds(tilted * 0.25, IVec2::new(3, 22), 2);
    let ramp = if bands > 0.55 { Ramp::Skin } else { Ramp::Orange };
    Some(ramp.ink(light.max(0.06) * (0.55 + bands * 0.5) + dither))
}

fn space(at: Vec2, dither: f32) -> Ink {
    let (x, y) = (at.x as i32, at.y as i32);
    let place = at / SIZE;
    let belt = 1.0 - (place.y - 0.6 - libm::sinf(place.x * std::f32::consts::TAU) * 0.18).abs() * 2.2;
    let gas = (noise::clouds(place, IVec2::new(16, 5), 3) * 0.75
        + noise::clouds(place, IVec2::new(64, 18), 8) * 0.25)
        * belt.max(0.25);
    if hash(x, y, 4) > 0.995 - gas * 0.006 {
        let star = if hash(x, y, 5) > 0.85 { Ramp::Gold } else { Ramp::Slate };
        return star.ink(0.5 + hash(x, y, 6) * 0.6);
    }
    let ramp = match noise::clouds(place, IVec2::new(6, 2), 7) + dither + gas * 0.4 {
        0.82.. => Ramp::Pink,
        0.62.. => Ramp::Violet,
        _ => Ramp::Blue,
    };
    ramp.ink(gas * gas * 1.1 + 0.03 + dither)
}
