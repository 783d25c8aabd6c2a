//! Everything that a menu can ask of the app.

use std::path::PathBuf;

use super::custom_difficulty::CustomDifficulty;
use super::knob::Knob;
use super::page::Page;
use crate::app::screens::Request;
use crate::app::settings::{InputAction, Settings};
use crate::platform::Button;
use crate::store::Slot;

#[derive(Clone)]
pub enum Choice {
    Flow(Request),
    Open(Page),
    Back,
    /// Does nothing, after which the page is brought up to date as after any choice.
    Refresh,
    /// Put this question first.
    Confirm(String, Box<Choice>),
    /// With a name to use if none is typed, since a pad cannot type.
    AskForName(NameFor, String),
    /// For the first or second of an action's buttons.
    AskForButton(InputAction, usize),
    /// Under a name that was typed, asking first if a save already has it.
    SaveAs(String),
    Erase(PathBuf),
    Turn(Dial, i16),
    Bind(InputAction, usize, Option<Button>),
    ResetKeys,
    KeepProfile(String),
    /// With what it holds now.
    AskFor(Field, String),
    FillIn(Field, String),
    /// With the address and code that have been filled in.
    Join,
}

#[derive(Clone, Copy)]
pub enum NameFor {
    Save,
    Profile,
}

/// Something about co-op that is typed.
#[derive(Clone, Copy)]
pub enum Field {
    Name,
    Port,
    Address,
    Code,
}

/// Something with several values, which turns one way or the other.
#[derive(Clone, Copy)]
pub enum Dial {
    Difficulty,
    FriendlyFire,
    Setting(&'static Knob<Settings>),
    Custom(&'static Knob<CustomDifficulty>),
}

impl Choice {
    pub fn confirmed(self, question: impl Into<String>) -> Self {
        Self::Confirm(question.into(), Box::new(self))
    }

    pub fn replace_save(name: &str) -> Self {
        Self::from(Request::Save(Slot::Named(name.to_owned()))).confirmed(format!("Replace \"{name}\"?"))
    }
}

impl From<Request> for Choice {
    fn from(request: Request) -> Self {
        Self::Flow(request)
    }
}

impl From<Page> for Choice {
    fn from(page: Page) -> Self {
        Self::Open(page)
    }
}
