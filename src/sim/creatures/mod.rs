//! Carrying out what creatures decide, and bringing new ones into the level.

mod acts;
mod attacks;
mod moving;
mod spawner;
mod theft;
mod thinking;

pub use acts::advance_acts;
pub use moving::move_all;
pub use spawner::spawn;
pub use thinking::think;
