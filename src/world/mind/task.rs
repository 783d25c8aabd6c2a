//! What a creature is doing. Each mode owns its state, which goes when the mode does.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::mode::Mode;
use crate::content::{Cell, Pastime, Ticks};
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
    Lurk(Hiding),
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
            Self::Fight(_) => Mode::Fight,
            Self::Flee(_) => Mode::Flee,
        }
    }

    /// Since when it has been hiding, if it is.
    pub fn hiding_since(&self) -> Option<Ticks> {
        match self {
            Self::Lurk(hiding) => Some(hiding.since),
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
    /// When it got to the end of its lead and began to look round.
    pub looking_since: Option<Ticks>,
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hiding {
    /// When it, or the ally that it joined, began to wait for backup.
    pub since: Ticks,
    pub cover: Option<Vec2>,
    pub reached_cover: Option<Ticks>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Flight {
    /// Where one with loot means to leave the level.
    pub way_out: Option<Cell>,
    /// Whether its last thought found nowhere to run.
    pub is_trapped: bool,
}
