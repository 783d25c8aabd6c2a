//! Menus: columns of rows, worked by keyboard, mouse or pad. What is on each is in `pages`.

mod banner;
mod choice;
mod column;
mod custom_difficulty;
mod draw;
mod join_form;
mod knob;
mod log;
mod page;
mod pages;
mod prompt;
mod row;
mod stack;

pub use choice::{Choice, Dial, Field};
pub use page::Page;
pub use pages::{FULLSCREEN, Facts};
pub use prompt::Prompt;
pub use stack::MenuStack;
