//! The 3D view. `renderer` has the order of the work.
//!
//! A frame is cast in strips of columns, which paints its walls and finds the spans of its floors. Sprites and
//! marks are clipped to what was found, and then the rest is painted in bands of rows.

mod aftermath;
mod beam;
mod brush;
mod camera;
mod cast;
mod context;
mod decals;
mod dimming;
mod fast_floor;
mod heights;
mod lighting;
mod paint;
mod renderer;
mod sprites;
mod tiling;
mod view;

#[cfg(test)]
pub use aftermath::{MOST_GIBS, MOST_MARKS};
pub use brush::Brush;
pub use camera::Camera;
pub use renderer::Renderer;
pub use view::View;
