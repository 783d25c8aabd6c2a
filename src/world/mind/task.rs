//! What a creature is doing. Each mode owns its state, which goes when the mode does.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::mode::Mode;
use crate::content::{Bearing, Cell, Pastime, Ticks};
use crate::space::PointId;
use crate::world::ids::ActorId;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Sleep,
    Roam(Wandering),
    Follow,
    Search(Searching),
    Pursue(Pursuit),
    Lurk(Stalking),
    Flank(Stalking),
    Fight(Footwork),
    Flee(Flight),
}

impl Task {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Sleep => Mode::Sleep,
            Self::Roam(_) => Mode::Roam,
            Self::Follow => Mode::Follow,
            Self::Search(_) => Mode::Search,
            Self::Pursue(_) => Mode::Pursue,
            Self::Lurk(_) => Mode::Lurk,
            Self::Flank(_) => Mode::Flank,
            Self::Fight(_) => Mode::Fight,
            Self::Flee(_) => Mode::Flee,
        }
    }

    /// How far it has got with keeping out of its target's sight, if that is what it is doing.
    pub fn stalking(&self) -> Option<&Stalking> {
        match self {
            Self::Lurk(stalking) | Self::Flank(stalking) => Some(stalking),
            _ => None,
        }
    }

    /// Since when it has been waiting at a junction, if it is.
    pub fn waiting_since(&self) -> Option<Ticks> {
        match self {
            Self::Search(searching) => searching.waiting,
            _ => None,
        }
    }

    pub fn barred(&self) -> Option<Barred> {
        match self {
            Self::Pursue(pursuit) => pursuit.barred,
            _ => None,
        }
    }

    /// Since when it has been looking round at the end of a lead, if it is.
    pub fn looking_since(&self) -> Option<Ticks> {
        match self {
            Self::Pursue(pursuit) => pursuit.looking_since,
            _ => None,
        }
    }
}

/// Short walks, and the rests between them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Wandering {
    pub walk: Option<ShortWalk>,
    /// The height that a flier keeps, through its rests too.
    pub altitude: Option<f32>,
    pub pastime: Option<Pastime>,
    pub rests_until: Ticks,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ShortWalk {
    pub target: Vec2,
    /// Times its walking speed.
    pub pace: f32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Searching {
    /// For while it cannot get on to the graph.
    pub wandering: Wandering,
    /// When it began to wait at the junction that it was heading for.
    pub waiting: Option<Ticks>,
    pub parting: Option<Arc<Parting>>,
}

/// How those who met at a junction agreed to share out its exits.
#[derive(Debug, Serialize, Deserialize)]
pub struct Parting {
    pub junction: PointId,
    pub when: Ticks,
    pub shares: Vec<(ActorId, PointId)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pursuit {
    /// For while its target is in sight.
    pub footwork: Footwork,
    /// The spot that it has picked to shoot from.
    pub vantage: Option<Vec2>,
    pub barred: Option<Barred>,
    /// When it got to the end of its lead and began to look round.
    pub looking_since: Option<Ticks>,
}

/// What it does about a target that it has no route to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Barred {
    /// A place to strike from or, failing that, to hide in.
    pub spot: Vec2,
    pub can_strike: bool,
    /// Where its target was when it chose that.
    pub threat: Vec2,
    pub chosen: Ticks,
}

/// How it is moving about a target that it senses.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Footwork {
    /// Since when its target has been looking its way.
    pub watched_since: Option<Ticks>,
    /// The spot that it is stepping to, to keep its distance.
    pub step: Option<Vec2>,
    pub next_step: Ticks,
    pub orbit: Orbit,
}

/// How it is circling a target.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Orbit {
    /// The straight line that it is stepping along.
    pub sidestep: Option<Vec2>,
    pub is_clockwise: bool,
    pub reversed: Ticks,
}

/// Keeping out of a target's sight until the moment comes to go in.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Stalking {
    /// When it, or the ally that it joined, began to.
    pub since: Ticks,
    pub station: Option<Station>,
    /// When it first reached a station.
    pub settled: Option<Ticks>,
    /// Whether it has left one to keep up with its target.
    pub has_shadowed: bool,
    /// Whether it has looked for a station and found none.
    pub is_at_a_loss: bool,
}

impl Stalking {
    /// When it reached the station that it has now.
    pub fn placed(&self) -> Option<Ticks> {
        self.station?.reached
    }
}

/// A place to wait, out of a target's sight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Station {
    pub spot: Vec2,
    /// Where it believed the target to be when it chose this.
    pub threat: Vec2,
    /// The side of the target that it will come from.
    pub side: Bearing,
    /// How many allies it allowed for in choosing.
    pub company: usize,
    pub chosen: Ticks,
    pub reached: Option<Ticks>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Flight {
    /// Where one with loot means to leave the level.
    pub way_out: Option<Cell>,
    /// Whether its last thought found nowhere to run.
    pub is_trapped: bool,
}
