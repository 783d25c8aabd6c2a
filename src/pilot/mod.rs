//! Players that are not people: a script, and the bot. Both only read the world and give commands.

mod bot;
mod legs;
mod scripted;

pub use bot::Bot;
pub use scripted::Scripted;
