//! The second pass: filling in the pixels of walls, floors, marks and sprites.

mod band;
mod decals;
mod flats;
mod painter;
mod sprites;
mod texel_stepper;
mod walls;

pub use band::Layers;
pub use painter::BandPainter;
