//! What a set of textures is made of.

use std::f32::consts::TAU;

use crate::height_map::HeightMap;

/// The frames of an animated texture.
pub const FRAMES: i32 = 4;

pub enum Texture {
    Still(fn() -> HeightMap),
    /// Given the frame's number, from 0.
    Animated(fn(i32) -> HeightMap),
}

/// Each texture with the name of its file.
pub type TextureSet = &'static [(&'static str, Texture)];

/// How far round its cycle an animation is, in radians.
pub fn phase(frame: i32) -> f32 {
    frame as f32 / FRAMES as f32 * TAU
}
