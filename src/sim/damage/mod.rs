//! Damage, and what comes of it.

mod blasts;
mod glass;
mod hazards;
mod lamps;
mod wounds;

pub use blasts::{blast, break_all_in, burst_doomed_things, hurt_thing};
pub use glass::{break_glass, clear_away_glass};
pub use hazards::harm_those_on_hazards;
pub use lamps::break_lamp;
pub use wounds::{Wound, hurt, kill_every_player};
