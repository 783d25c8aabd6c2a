//! What the player and the creatures ask of a tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{ActorId, Cue};
use crate::content::WeaponSlot;

/// The player's wishes for one tick, whether from a keyboard, a script or the bot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    /// From -1 to 1.
    pub forward: f32,
    /// From -1 to 1, to the right.
    pub strafe: f32,
    /// Radians clockwise.
    pub turn: f32,
    /// A change in the slope of the line of sight.
    pub look: f32,
    pub run: bool,
    pub fire: bool,
    pub operate: bool,
    /// The slot of a weapon to take in hand.
    pub weapon: Option<WeaponSlot>,
}

/// What a creature's body does until its next thought.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Intent {
    pub toward: Option<Vec2>,
    pub speed: f32,
    /// A place to face, if not the way that it is going.
    pub watch: Option<Vec2>,
    /// The height that a flier makes for.
    pub altitude: Option<f32>,
    pub hops: bool,
    pub action: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Attack {
        index: usize,
        target: ActorId,
    },
    Call,
    /// Keep a report fresh. This takes no wind-up.
    Renew,
    Gesture(Cue),
    /// Leave the level with its loot.
    Escape,
}
