//! The 3D view. `renderer` has the order of the work.
//!
//! A frame is cast in strips of columns, into wall slices and floor spans. Sprites are clipped to
//! what was found, and then it is all painted in bands of rows.

mod camera;
mod cast;
mod context;
mod dimming;
mod fast_floor;
mod heights;
mod lighting;
mod paint;
mod renderer;
mod sprites;
mod tiling;
mod view;

pub use renderer::Renderer;
pub use view::View;
