//! The level from above. The automap, the overlay and the chart are each drawn on a `plan`.

mod automap;
mod chart;
mod inks;
mod overlay;
mod plan;
mod wiring;

pub use automap::{MapView, draw_automap};
pub use chart::{Heat, draw_chart};
pub use inks::mode_ink;
pub use overlay::draw_overlay;
pub use plan::Plan;
