//! The view through the dome. The picture goes once round, and the horizon is near its bottom edge.

mod backdrop;
mod moon;
mod painted;
mod sunset;

use glam::{IVec2, Vec2, Vec3};

use crate::height_map::HeightMap;
use crate::noise::{self, hash};
use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};
use backdrop::SIZE;

const PLANET: Vec2 = Vec2::new(262.0, 168.0);
const PLANET_RADIUS: f32 = 40.0;

type Sky = fn() -> Picture;

pub const SET: &[(&str, Sky)] = &[
    ("stars", stars),
    ("painted", || behind_the_dome(&painted::sky())),
    ("sunset", || behind_the_dome(&sunset::sky())),
    ("moon", || behind_the_dome(&moon::sky())),
];

fn behind_the_dome(sky: &HeightMap) -> Picture {
    let sky = sky.lit();
    Picture::from_fn(sky.width, sky.height, |x, y| dome(Vec2::new(x as f32, y as f32)).unwrap_or(sky[(x, y)]))
}

fn stars() -> Picture {
    Picture::from_fn(SIZE.x as usize, SIZE.y as usize, |x, y| {
        let at = Vec2::new(x as f32, y as f32);
        let dither = ((x + y) % 2) as f32 * 0.03;
        if let Some(ink) = dome(at) {
            ink
        } else if let Some(ink) = planet(at, dither) {
            ink
        } else {
            space(at, dither)
        }
    })
}

/// The girders that hold the glass.
fn dome(at: Vec2) -> Option<Ink> {
    let rib = (at.x % 128.0 - 64.0).abs();
    let hoop = (at.y % 96.0 - 22.0 - rib * rib / 400.0).abs();
    let edge = (rib / (2.6 - at.y / 256.0)).min(hoop / 1.1);
    if edge < 1.0 { Some(Ramp::Slate.ink(0.42 - edge * 0.3)) } else { None }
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
