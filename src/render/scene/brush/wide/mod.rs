//! Laying inks 64 at a time, with AVX-512.

mod block;
mod finishing;
mod strokes;
mod sweeps;

pub use finishing::finish;
pub use strokes::stroke;
pub use sweeps::{suits, sweep};
