//! Carrying out what creatures decide, and bringing new ones into the level.

mod acts;
mod attacks;
mod moving;
mod spawner;
mod theft;

pub use acts::{advance_acts, think};
pub use moving::move_all;
pub use spawner::spawn;
