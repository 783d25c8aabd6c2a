//! What a player can get done in a level, worked out without playing it. `check` and the bot both ask.
//!
//! `logic` and `chores` say what leads to what, and `patches` and `stands` where. From those a `search` tries
//! every order of the moves that cannot be taken back. Between two moves a player explores a `region`, or runs a `race`.

mod advice;
mod air;
mod blunders;
mod chores;
mod confinement;
mod findings;
mod harm;
mod layout;
mod logic;
mod obstacle;
mod patches;
mod race;
mod region;
mod search;
mod shots;
mod standing;
mod stands;
mod stunts;
#[cfg(test)]
mod tests;
mod totals;

pub use advice::{Advice, carefree, careful};
pub use chores::Chore;
pub use findings::survey;
pub use layout::Move;
pub use shots::{has_a_shot, mark_in};
pub use totals::{Share, Totals};
