//! A level's `[[events]]`: what happens when which signals have been sent.

mod event;
mod file;
mod resolve;

pub use event::{Deed, EventId, LevelEvent, Relight, Wave};
pub use file::EventFile;
pub use resolve::resolve;
