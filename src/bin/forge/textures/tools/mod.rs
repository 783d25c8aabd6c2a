//! The drawing tools that sets share. Those that draw are methods of `HeightMap`, and need no import.

mod cylinders;
mod flat;
mod lettering;
mod paints;
mod patterns;
mod places;
mod remains;
mod sculpt;
mod switches;
mod wildlife;

pub use paints::{BLACK, CHROME, JET, YELLOW};
pub use patterns::{arch, is_on_vein, rippled, wobble};
pub use places::{Point, on_circle, scatter, toward};
pub use remains::SKULL;
pub use sculpt::sculpted;
