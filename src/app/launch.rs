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
    /// In the level or at its story, which waits for a click or a key.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Held,
    Loading(PathBuf),
    Hosting(Invitation),
    Joining(Visit),
}

/// Where an author's changes come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Edits {
    /// `--watch`
    Saved,
    /// The web page hands each one over.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Typed,
}

/// The saves that the player does not ask for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Autosaves {
    #[default]
    On,
    /// For a level that is only being tried out.
    Off,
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
    pub edits: Option<Edits>,
    pub autosaves: Autosaves,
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
