//! Events to sound. It only reads the world, and has a generator of its own.
//!
//! The `soundscape` asks `event_sounds` and `breathing` what there is to hear, and the `listener` how that
//! arrives. Then it gives the `mixer` a `voice` to play, and `captions` the chance to put it in words.
//! The `music` follows the hunt.

mod breathing;
mod captions;
mod ear;
mod echo;
mod event_sounds;
mod listener;
mod menace;
mod mixer;
mod music;
mod rate;
mod request;
mod soundscape;
#[cfg(test)]
mod tests;
mod voice;

pub use mixer::Mixer;
pub use music::is_silent;
pub use rate::RATE;
pub use soundscape::Soundscape;
