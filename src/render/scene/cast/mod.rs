//! The first pass: following each column's ray to find what covers which of its rows.

mod column;
mod face;
mod rays;
mod slices;
mod spans;
mod strip;
mod veils;
mod walls;

pub use rays::cast_strip;
pub use slices::Slice;
pub use spans::Span;
pub use strip::Strip;
pub use veils::Veil;
