//! How the game was asked for, and what it is given to run with.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;

use crate::content::Profile;
use crate::net::{Invitation, Visit};
use crate::platform::{Clock, Network, Storage};
use crate::world::{Event, Options, World};

#[derive(Clone, Default)]
pub enum Start {
    #[default]
    AtTheTitle,
    InPlay,
    Loading(PathBuf),
    Hosting(Invitation),
    Joining(Visit),
}

#[derive(Clone, Copy, Default, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub enum Purpose {
    #[default]
    Playing,
    /// An author's, under `--watch`.
    WatchingFiles,
    /// An author's, in the playground, which hands each edit over.
    TryingADraft,
    TryingALink,
}

impl Purpose {
    /// Such a level waits for a click or a key, and has no campaign to go back to.
    pub fn is_one_level_on_a_page(self) -> bool {
        matches!(self, Self::TryingADraft | Self::TryingALink)
    }
}

#[derive(Clone, Default)]
pub struct Launch {
    pub start: Start,
    pub options: Options,
    /// Without one, it is the one that the player last chose, or else the pack's own.
    pub profile: Option<Profile>,
    /// Whether each try gets a fresh seed.
    pub reseeds: bool,
    pub mute: bool,
    pub purpose: Purpose,
}

/// Told of every tick that the player plays.
pub type TickListener = dyn FnMut(&World, &[Event]) -> Result<()>;

#[derive(Clone)]
pub enum Venue {
    Desktop(Rc<dyn Network>),
    /// It has no co-op, and nothing to quit to.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Browser,
}

/// The world outside the game.
pub struct Host {
    pub storage: Rc<dyn Storage>,
    pub clock: Box<dyn Clock>,
    pub venue: Venue,
    pub listener: Box<TickListener>,
}
