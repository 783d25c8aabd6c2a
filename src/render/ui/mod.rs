//! The status bar, and what is written over the view.

mod boss_bar;
mod captions;
mod countdown;
mod hit_marks;
mod hud;
mod messages;
mod notices;
mod party;
mod score;
mod sights;
mod status_bar;

pub use hud::draw_hud;
pub use notices::{Notices, in_a_sentence};
pub use party::{draw_party_list, draw_revival, draw_tags};
pub use sights::draw_sights;
pub use status_bar::draw_status_bar;
#[cfg(test)]
pub use status_bar::tracker_blips;
