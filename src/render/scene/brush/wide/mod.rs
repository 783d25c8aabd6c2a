//! Laying inks 64 at a time, with AVX-512. It is quick only within [`Brush::hold`](super::Brush::hold).

mod block;
mod finishing;
mod strokes;
mod sweeps;

pub use finishing::finish;
pub use strokes::stroke;
pub use sweeps::{suits, sweep};
