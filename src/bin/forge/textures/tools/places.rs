//! Ways to choose where to draw.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use crate::height_map::Area;
use crate::noise::hash;

/// Column and row.
pub type Point = [i32; 2];

pub fn middle_of(texel: Point) -> Vec2 {
    IVec2::from(texel).as_vec2() + 0.5
}

/// The smallest area that holds `points`, with a margin.
pub fn bounds(points: &[Point], margin: i32) -> Area {
    let corners = points.iter().copied().map(IVec2::from);
    let least = corners.clone().fold(IVec2::MAX, IVec2::min) - margin;
    let size = corners.fold(IVec2::MIN, IVec2::max) + margin + 1 - least;
    [least.x, least.y, size.x, size.y]
}

/// The point that is `length` from `from`. An angle of 0 is to the right, and it turns clockwise.
pub fn toward(from: Point, angle: f32, length: f32) -> Point {
    let offset = Vec2::new(libm::cosf(angle), libm::sinf(angle)) * length;
    (IVec2::from(from) + offset.round().as_ivec2()).into()
}

/// The point at `turns` clockwise from the top of a circle.
pub fn on_circle(middle: Point, radius: f32, turns: f32) -> Point {
    toward(middle, (turns - 0.25) * TAU, radius)
}

/// `count` places on a map of this size, each with a number from 0 to 1 of its own.
pub fn scatter(count: i32, [width, height]: [i32; 2], seed: i32) -> impl Iterator<Item = (Point, f32)> {
    (0..count).map(move |index| {
        let [x, y, random] = [0, 1, 2].map(|salt| hash(index, salt, seed));
        ([(x * width as f32) as i32, (y * height as f32) as i32], random)
    })
}
