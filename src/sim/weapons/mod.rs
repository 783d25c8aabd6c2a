//! Weapons, from the choice of one to what its shot hits. Creatures' shots fly by the same rules.

mod aim;
mod firing;
mod missiles;
mod selection;
mod shots;
mod targets;

pub use aim::{Aim, aimed_at, spot_in_the_sights};
pub use firing::{count_dry_time, pull_trigger};
pub use missiles::advance_missiles;
pub use selection::{offer, select};
pub use shots::shoot;
pub use targets::can_hit;
