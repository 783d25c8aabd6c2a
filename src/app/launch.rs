//! How the game was asked for, and what it is given to run with.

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
    Hosting(Invitation),
    Joining(Visit),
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
    pub watches: bool,
}

/// Told of every tick that the player plays.
pub type TickListener = dyn FnMut(&World, &[Event]) -> Result<()>;

/// The world outside the game.
pub struct Host {
    pub storage: Rc<dyn Storage>,
    pub clock: Box<dyn Clock>,
    pub network: Rc<dyn Network>,
    pub listener: Box<TickListener>,
}
