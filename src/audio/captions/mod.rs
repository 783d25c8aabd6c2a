//! Sounds in words. A caption says no more than the ear would, and only what the eye has not already told.

mod captioner;
mod heard;
mod wording;

pub use captioner::Captioner;
pub use heard::Heard;
