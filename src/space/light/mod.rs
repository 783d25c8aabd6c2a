//! The light that lies on a level. The simulation may read it; the renderer adds only what flashes and flies.

mod bake;
mod lamps;
mod lightmap;

pub use bake::{BakedLight, Relighting};
pub use lightmap::{Glow, Lightmap};
