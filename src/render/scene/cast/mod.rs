//! The first pass: finding what covers each row of each column, and painting the walls.

mod boundary;
mod covering;
mod face;
mod fans;
mod far_rays;
mod openings;
mod segment;
mod sky;
mod spans;
mod strip;
mod veils;
mod wall_inks;
mod walls;

pub use fans::cast_strip;
pub use spans::Span;
pub use strip::Strip;
pub use veils::Veil;
