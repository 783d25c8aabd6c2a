//! The light that lies on a level. The simulation reads it; the renderer adds only what flashes and flies.

mod bake;
mod lamps;
mod layer;
mod lightmap;
mod reading;
mod sources;
mod spread;

pub use bake::{BakedLight, Relighting, STEADIED, natural_light};
pub use layer::Bulb;
pub use lightmap::{Footprint, Glow, Lightmap, Patch};
pub use reading::Reading;
