//! A file for each command.

pub mod bench;
pub mod check;
pub mod map;
pub mod play;
pub mod scaffold;
pub mod shot;
pub mod sim;
