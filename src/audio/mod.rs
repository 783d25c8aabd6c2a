//! Events to sound. It only reads the world, and has a generator of its own.
//!
//! The `soundscape` asks `event_sounds` what each event sounds like, and the `listener` how that
//! arrives. Then it gives the `mixer` a `voice` to play.

mod event_sounds;
mod listener;
mod mixer;
mod request;
mod soundscape;
#[cfg(test)]
mod tests;
mod voice;

pub use mixer::Mixer;
pub use soundscape::Soundscape;
pub use voice::RATE;
