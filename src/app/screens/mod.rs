//! The screens. Each takes its own input and draws itself, and asks the campaign flow for any other.

mod attempt;
mod company;
mod debrief;
mod demo;
mod ending;
mod frame_context;
mod hands;
mod pages;
mod request;
mod screen;
mod story;
pub mod title;

pub use attempt::{Attempt, Origin};
pub use company::Company;
pub use debrief::Debrief;
pub use demo::Demo;
pub use ending::Ending;
pub use frame_context::{FADE_SECONDS, FrameContext};
pub use request::{Carried, Request};
pub use screen::Screen;
pub use story::Story;
