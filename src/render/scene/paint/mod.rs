//! The second pass: filling in the pixels of walls, floors and sprites.

mod band;
mod texel_stepper;

pub use band::BandPainter;
