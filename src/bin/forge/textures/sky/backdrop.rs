//! What every sky is painted with.

use glam::{IVec2, Vec2};

use crate::height_map::{HeightMap, Paint};
use crate::noise;
use crate::ramp::Ramp;

pub const SIZE: Vec2 = Vec2::new(1024.0, 256.0);

/// A sky to paint on, given the paint at each pixel and a threshold from 0 to 1 to dither with.
pub fn backdrop(paint_at: impl Fn(Vec2, f32) -> Paint) -> HeightMap {
    let mut map = HeightMap::new(SIZE.x as i32, SIZE.y as i32, (Ramp::Steel, 0.0));
    overpaint(&mut map, |at, dither| Some(paint_at(at, dither)));
    map
}

/// As `backdrop`, for a layer with gaps.
pub fn overpaint(map: &mut HeightMap, paint_at: impl Fn(Vec2, f32) -> Option<Paint>) {
    map.edit_area([0, 0, SIZE.x as i32, SIZE.y as i32], |at, texel| {
        let dither = noise::dither(at.x as usize, at.y as usize);
        texel.paint = paint_at(at.as_vec2(), dither).unwrap_or(texel.paint);
    });
}

/// The height of a skyline from 0 to 1, with this many `hills` all the way round.
pub fn skyline(x: f32, hills: i32, seed: i32) -> f32 {
    noise::clouds(Vec2::new(x / SIZE.x, 0.0), IVec2::new(hills, 1), seed)
}
