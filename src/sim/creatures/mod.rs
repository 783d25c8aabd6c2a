//! Carrying out what creatures decide, and bringing new ones into the level.

mod acts;
mod arrivals;
mod attacks;
mod moving;
mod phases;
mod spawner;
mod theft;
mod thinking;

pub use acts::advance_acts;
pub use arrivals::{Arrivals, alert};
pub use moving::move_all;
pub use phases::begin_phases;
pub use spawner::spawn;
pub use thinking::think;
