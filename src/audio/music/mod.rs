//! Music that follows the hunt.
//!
//! The `threat` is read from the world, the `conductor` turns it into a mood or a silence, and the `band`
//! changes to that at the next bar.

mod band;
mod conductor;
mod part;
mod player;
mod threat;
mod turntable;

pub use band::Band;
pub use conductor::Conductor;
pub use player::is_silent;
