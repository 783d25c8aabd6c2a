//! A file for each command.

pub mod bench;
pub mod catalogue;
pub mod check;
pub mod list;
pub mod map;
pub mod pack;
pub mod play;
pub mod scaffold;
pub mod shot;
pub mod sim;
