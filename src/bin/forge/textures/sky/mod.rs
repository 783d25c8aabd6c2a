//! The view through the dome. The picture goes once round, and the horizon is near its bottom edge.

mod backdrop;
mod moon;
mod painted;
mod stars;
mod sunset;

use glam::Vec2;

use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};

type Sky = fn() -> Picture;

pub const SET: &[(&str, Sky)] = &[
    ("stars", || behind_the_dome(&stars::sky())),
    ("painted", || behind_the_dome(&painted::sky().lit())),
    ("sunset", || behind_the_dome(&sunset::sky().lit())),
    ("moon", || behind_the_dome(&moon::sky().lit())),
];

fn behind_the_dome(sky: &Picture) -> Picture {
    Picture::from_fn(sky.width, sky.height, |x, y| dome(Vec2::new(x as f32, y as f32)).unwrap_or(sky[(x, y)]))
}

/// The girders that hold the glass.
fn dome(at: Vec2) -> Option<Ink> {
    let rib = (at.x % 128.0 - 64.0).abs();
    let hoop = (at.y % 96.0 - 22.0 - rib * rib / 400.0).abs();
    let edge = (rib / (2.6 - at.y / 256.0)).min(hoop / 1.1);
    if edge < 1.0 { Some(Ramp::Slate.ink(0.42 - edge * 0.3)) } else { None }
}
