//! Everything that a screen or a menu can ask of the campaign flow.

use std::path::PathBuf;

use crate::content::LevelIndex;
use crate::store::Slot;
use crate::world::Kit;

#[derive(Clone)]
pub enum Request {
    ToTitle,
    Quit,
    Demo,
    /// Tell a level's story, if it has one, and then begin it.
    Introduce(LevelIndex, Option<Kit>),
    Begin(LevelIndex, Option<Kit>),
    Restart,
    /// Go back to the last save of this try, or else restart.
    Retry,
    Debrief,
    /// Leave the debrief of a level that was won.
    GoOn,
    Save(Slot),
    Load(PathBuf),
    Quickload,
    /// With no folder, the built-in game.
    OpenPack(Option<PathBuf>),
}
