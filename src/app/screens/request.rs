//! Everything that a screen or a menu can ask of the campaign flow.

use std::path::PathBuf;

use crate::content::LevelIndex;
use crate::net::{Invitation, Visit};
use crate::store::{Logbook, Slot};
use crate::world::{Kit, PlayerId};

/// What the players bring to a level from those before it.
#[derive(Clone, Default)]
pub struct Carried {
    pub kits: Vec<Kit>,
    pub logbook: Logbook,
}

#[derive(Clone)]
pub enum Request {
    ToTitle,
    Quit,
    Demo,
    /// Tell a level's story, if it has one, and then begin it.
    Introduce(LevelIndex, Carried),
    Begin(LevelIndex, Carried),
    Restart,
    /// Go back to the last save of this try, or else restart.
    Retry,
    Debrief,
    /// Leave the debrief of a level that was won.
    GoOn,
    Save(Slot),
    Load(PathBuf),
    Quickload,
    /// With no folder or zip, the built-in game.
    OpenPack(Option<PathBuf>),
    Host(Invitation),
    Join(Visit),
    /// Leave the story of a level that the party has begun.
    Enter,
    Remove(PlayerId),
    LeaveParty,
}
