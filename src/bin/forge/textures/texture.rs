//! What a set of textures is made of.

use std::f32::consts::TAU;

use crate::plate::Plate;

/// The frames of an animated texture.
pub const FRAMES: i32 = 4;

pub enum Recipe {
    Still(fn() -> Plate),
    /// Given the frame's number, from 0.
    Moving(fn(i32) -> Plate),
}

/// Each texture with the name of its file.
pub type Set = &'static [(&'static str, Recipe)];

/// How far round its cycle an animation is, in radians.
pub fn phase(frame: i32) -> f32 {
    frame as f32 / FRAMES as f32 * TAU
}
