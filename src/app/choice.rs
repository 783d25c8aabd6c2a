//! Everything that a menu, a screen or a key can ask of the game.

use std::path::PathBuf;

use super::bindings::InputAction;
use super::menu::{CustomDifficulty, Knob, Page, Prompt};
use super::settings::Settings;
use crate::content::LevelIndex;
use crate::platform::Button;
use crate::store::Slot;
use crate::world::Kit;

#[derive(Clone)]
pub enum Choice {
    Open(Page),
    Ask(Box<Prompt>),
    Back,
    Pause,
    ToTitle,
    Quit,
    Demo,
    /// Tell a level's story, if it has one, and then begin it.
    Introduce(LevelIndex, Option<Kit>),
    Begin(LevelIndex, Option<Kit>),
    Restart,
    Retry,
    Debrief,
    /// Leave the debrief of a level that was won.
    GoOn,
    Save(Slot),
    /// Under a name that was typed, asking first if a save already has it.
    SaveAs(String),
    Load(PathBuf),
    Quickload,
    Erase(PathBuf),
    OpenPack(Option<PathBuf>),
    Turn(Dial, i16),
    Bind(InputAction, usize, Option<Button>),
    ResetKeys,
    KeepProfile(String),
}

/// Something with several values, which turns one way or the other.
#[derive(Clone, Copy)]
pub enum Dial {
    Difficulty,
    Setting(&'static Knob<Settings>),
    Tactic(&'static Knob<CustomDifficulty>),
}
