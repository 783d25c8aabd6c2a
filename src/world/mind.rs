//! What a creature believes and means to do. It holds only what the creature sensed or was told.

use std::fmt;
use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::basics::Dice;
use super::ids::ActorId;
use crate::content::{Bearing, Cell, Pastime, Roam, Ticks};
use crate::space::{PointId, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Sleep,
    Roam,
    Follow,
    Search,
    Pursue,
    Lurk,
    Fight,
    Flee,
}

/// Why a creature is in its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Asleep,
    Calm,
    OnGuard,
    Alerted,
    NoLead,
    AtJunction,
    Lead(Evidence),
    LookingRound,
    Sees,
    InRange,
    Wants { more: u32, alone: bool },
    FallsBack,
    HasBackup,
    Rallied,
    OutOfPatience,
    Cornered,
    FightsBack,
    Follows,
    LeftAlone,
    Afraid,
    Wounded,
    DrivenOff,
    HasLoot,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Wants { more, alone: true } => return write!(f, "alone, wants {more} more"),
            Self::Wants { more, alone: false } => return write!(f, "wants {more} more"),
            Self::Asleep => "asleep",
            Self::Calm => "knows of no intruder",
            Self::OnGuard => "standing guard",
            Self::Alerted => "lost its target",
            Self::NoLead => "alerted, with no lead",
            Self::AtJunction => "waiting at a junction",
            Self::Lead(Evidence::Seen) => "going to where it last saw its target",
            Self::Lead(Evidence::Racket) => "heard a noise",
            Self::Lead(Evidence::Scream) => "heard a scream",
            Self::Lead(Evidence::Report) => "had a report",
            Self::Lead(Evidence::Word) => "told by an ally",
            Self::Lead(Evidence::Pain) => "hit from out of sight",
            Self::Lead(Evidence::Entry) => "the player came into its room",
            Self::Lead(Evidence::Trail) => "never gives up",
            Self::Follows => "following the player",
            Self::LeftAlone => "the player is two rooms away",
            Self::Afraid => "afraid",
            Self::Wounded => "badly hurt",
            Self::DrivenOff => "driven off",
            Self::HasLoot => "making off with its loot",
            Self::LookingRound => "looking round",
            Self::Sees => "sees its target",
            Self::InRange => "target in range",
            Self::FallsBack => "hit while hiding, falls back",
            Self::HasBackup => "has backup",
            Self::Rallied => "going in with the others",
            Self::OutOfPatience => "out of patience",
            Self::Cornered => "cornered",
            Self::FightsBack => "hit while hiding, fights back",
        })
    }
}

/// How a creature came by its contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evidence {
    Seen,
    /// Gunfire, a blast or a decoy.
    Racket,
    Scream,
    Report,
    /// From an ally that it joined.
    Word,
    Pain,
    /// The player is in its room.
    Entry,
    /// It is relentless, and has its target's trail.
    Trail,
}

/// The one lead that a creature keeps.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Contact {
    pub spot: Vec2,
    pub when: Ticks,
    pub evidence: Evidence,
}

/// Where a creature stands on the question of backup.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Resolve {
    Undecided,
    Hiding { since: Ticks },
    Committed { since: Ticks },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Post {
    pub spot: Vec2,
    pub facing: Bearing,
}

/// The way to wherever it is going. No route means that there was none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trip {
    pub goal: Cell,
    pub route: Option<Route>,
    pub planned: Ticks,
}

/// How it is circling a target.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Orbit {
    /// The straight line that it is stepping along.
    pub sidestep: Option<Vec2>,
    pub is_clockwise: bool,
    pub reversed: Ticks,
}

/// Its place on the control-point graph.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Prowling {
    pub heading: Option<PointId>,
    pub came_from: Option<PointId>,
    /// When it began to wait at `heading`.
    pub waiting: Option<Ticks>,
    /// Until then it waits at no junction.
    pub restless_until: Ticks,
    pub parting: Option<Arc<Parting>>,
}

/// How those who met at a junction agreed to share out its exits.
#[derive(Debug, Serialize, Deserialize)]
pub struct Parting {
    pub junction: PointId,
    pub when: Ticks,
    pub shares: Vec<(ActorId, PointId)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mind {
    /// Its own, so that thinking needs only to read the world.
    pub dice: Dice,
    pub thought: Ticks,
    pub mode: Mode,
    pub reason: Reason,
    pub alerted: bool,
    /// Whom it has in sight.
    pub seen: Option<ActorId>,
    /// Someone of another faction who hurt it.
    pub grudge: Option<ActorId>,
    /// Whom it can always find.
    pub quarry: Option<ActorId>,
    /// When a hit last drove it off.
    pub driven_off: Option<Ticks>,
    /// Until then it has nowhere to run.
    pub cornered_until: Ticks,
    /// Since when its target has been looking its way.
    pub watched_since: Option<Ticks>,
    pub orbit: Orbit,
    pub home: Vec2,
    pub contact: Option<Contact>,
    /// When it reached its contact's spot and began to look round.
    pub arrived: Option<Ticks>,
    pub resolve: Resolve,
    pub hideout: Option<Vec2>,
    /// The last cells in which it could see no enemy, the latest first.
    pub safe_cells: [Option<Cell>; 3],
    /// It owes the others a call, from this moment on.
    pub call_due: Option<Ticks>,
    pub had_report: Option<Ticks>,
    pub roam: Roam,
    pub post: Option<Post>,
    pub patrol: Arc<[Cell]>,
    pub patrol_leg: usize,
    /// The nearby point that it is making for.
    pub whim: Option<Vec2>,
    /// How it means to get there: times its walking speed, and at what height.
    pub pace: f32,
    pub altitude: Option<f32>,
    pub pastime: Option<Pastime>,
    pub rests_until: Ticks,
    pub prowling: Prowling,
    pub trip: Option<Trip>,
}

impl Mind {
    pub fn new(dice: Dice, home: Vec2) -> Self {
        Self {
            dice,
            thought: Ticks(0),
            mode: Mode::Roam,
            reason: Reason::Calm,
            alerted: false,
            seen: None,
            grudge: None,
            quarry: None,
            driven_off: None,
            cornered_until: Ticks(0),
            watched_since: None,
            orbit: Orbit::default(),
            home,
            pace: 1.0,
            altitude: None,
            pastime: None,
            contact: None,
            arrived: None,
            resolve: Resolve::Undecided,
            hideout: None,
            safe_cells: [None; 3],
            call_due: None,
            had_report: None,
            roam: Roam::Prowl,
            post: None,
            patrol: Arc::default(),
            patrol_leg: 0,
            whim: None,
            rests_until: Ticks(0),
            prowling: Prowling::default(),
            trip: None,
        }
    }

    pub fn is_hiding(&self) -> bool {
        matches!(self.resolve, Resolve::Hiding { .. })
    }

    /// Whether it passes on what it knows to allies beside it: while hiding, and as it goes in.
    pub fn is_gathering(&self, now: Ticks) -> bool {
        match self.resolve {
            Resolve::Undecided => false,
            Resolve::Hiding { .. } => true,
            Resolve::Committed { since } => now - since < Ticks::of(0.5),
        }
    }
}
