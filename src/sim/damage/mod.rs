//! Damage, and what comes of it.

mod blasts;
mod hazards;
mod wounds;

pub use blasts::{blast, burst_doomed_things, hurt_thing};
pub use hazards::harm_those_on_hazards;
pub use wounds::{Wound, hurt};
