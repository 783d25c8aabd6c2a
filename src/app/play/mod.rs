//! A world being played, and what is noted of it for the map and the debrief.

mod explored;
mod replay;
mod session;
mod smoothing;
mod tick_timer;

pub use replay::{Figure, Happening, Moment, Replay, SNAPSHOT_EVERY};
pub use session::Session;
pub use tick_timer::TickTimer;
