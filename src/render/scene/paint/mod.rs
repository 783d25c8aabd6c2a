//! The second pass: painting floors, marks, grates and sprites over the walls, and giving each ink its colour.

mod band;
mod decals;
mod flat_light;
mod flats;
mod painter;
mod sprites;
mod veils;

pub use band::{Layers, paint_band};
