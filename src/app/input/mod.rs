//! From presses, mouse motion and sticks to one command a tick, or one move in a menu a frame.

mod commands;
mod controls;
mod hold_fire;
mod menu_move;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use commands::RADIANS_PER_COUNT;
pub use commands::{CommandMaker, pending_aim};
pub use controls::{Context, Controls};
pub use hold_fire::HoldFire;
pub use menu_move::MenuMove;
