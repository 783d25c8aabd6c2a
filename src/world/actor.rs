//! A body in the world: a player's or a creature's.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::ids::{ActorId, PlayerId};
use super::intent::{Cue, Intent};
use super::mind::Mind;
use super::objects::Loot;
use crate::content::{Bearing, Cell, Id, Species, Ticks};
use crate::space::{Grid, Ray, Shape};

/// As a share of its height.
pub const EYE_LEVEL: f32 = 0.83;
/// The cells from one footfall to the next, which the view and the weapon bob in time with.
pub const STEP_LENGTH: f32 = 1.3;
const VANISHES_AFTER: Ticks = Ticks::of(1.2);
/// Or an arena would fill up with the dead.
const SPAWNED_LIE_FOR: Ticks = Ticks::of(45.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Actor {
    pub species: Id<Species>,
    /// Whose body it is, if not a creature's.
    pub player: Option<PlayerId>,
    pub radius: f32,
    /// Less than its species' while it crawls.
    pub height: f32,
    pub feet: Vec3,
    /// Where its feet were a tick ago.
    pub previous: Vec3,
    /// In cells a second.
    pub velocity: Vec3,
    pub facing: Bearing,
    /// How far it has walked, which times its steps.
    pub stride: f32,
    /// How long it has been trying to move and failing.
    pub stalled: Ticks,
    pub health: i32,
    pub full_health: i32,
    pub died: Option<Ticks>,
    /// Whether an ally has come on it, dead.
    pub is_mourned: bool,
    pub blow: Option<Blow>,
    pub act: Option<Act>,
    /// When its next attack can begin.
    pub ready: Ticks,
    /// How many attacks it has begun, which is its place in its pattern.
    pub attacks_made: usize,
    /// How many of its species' phases have begun.
    pub phases_begun: usize,
    /// Which of the level's creatures it is. One that appeared later has none.
    pub placed: Option<usize>,
    pub lines_said: usize,
    pub thievery: Option<Box<Thievery>>,
    /// When a call of its last got out.
    pub called: Option<Ticks>,
    /// It is kept apart, since most of a tick goes on reading the rest of every body in turn.
    pub mind: Box<Mind>,
    pub intent: Intent,
}

/// The record of one that has stolen.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Thievery {
    pub loot: Loot,
    pub thefts: u32,
    pub is_escaping: bool,
    /// It has left the level, and comes back no sooner than this.
    pub away_until: Option<Ticks>,
}

/// The last hit that an actor took.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Blow {
    pub by: Option<ActorId>,
    pub from: Vec2,
    pub when: Ticks,
}

/// Something that takes time, and that a hard hit cuts short.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Act {
    pub kind: ActKind,
    pub began: Ticks,
    /// When the wind-up is over and it has its effect.
    pub lands: Ticks,
    pub ends: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ActKind {
    /// `mark` is where it meant to strike at the start. `left` counts the blows or shots still to come.
    Attack {
        index: usize,
        target: ActorId,
        mark: Vec3,
        left: u32,
    },
    Call,
    Gesture(Cue),
    Flinch,
    /// A boss beginning a phase. Nothing hurts it meanwhile.
    Roar,
}

impl Actor {
    pub fn new(
        id: Id<Species>,
        species: &Species,
        feet: Vec3,
        facing: Bearing,
        health: i32,
        mind: Mind,
    ) -> Self {
        Self {
            species: id,
            player: None,
            radius: species.body.radius,
            height: species.body.height,
            feet,
            previous: feet,
            velocity: Vec3::ZERO,
            facing,
            stride: 0.0,
            stalled: Ticks(0),
            health,
            full_health: health,
            died: None,
            is_mourned: false,
            blow: None,
            act: None,
            ready: Ticks(0),
            attacks_made: 0,
            phases_begun: 0,
            placed: None,
            lines_said: 0,
            thievery: None,
            called: None,
            mind: Box::new(mind),
            intent: Intent::default(),
        }
    }

    pub fn is_player(&self) -> bool {
        self.player.is_some()
    }

    /// Whether it is alive and in the level.
    pub fn is_alive(&self) -> bool {
        self.died.is_none() && !self.is_away()
    }

    /// Whether it is dead, and its body has gone.
    pub fn is_cleared_away(&self, species: &Species, now: Ticks) -> bool {
        let Some(died) = self.died else { return false };
        if species.body.vanishes {
            now - died > VANISHES_AFTER
        } else {
            self.placed.is_none() && now - died > SPAWNED_LIE_FOR
        }
    }

    pub fn is_away(&self) -> bool {
        self.thievery.as_ref().is_some_and(|record| record.away_until.is_some())
    }

    pub fn is_escaping(&self) -> bool {
        self.thievery.as_ref().is_some_and(|record| record.is_escaping)
    }

    /// What it is in the middle of.
    pub fn doing(&self) -> Option<ActKind> {
        self.act.map(|act| act.kind)
    }

    /// A boss is, while it roars.
    pub fn is_beyond_harm(&self) -> bool {
        self.doing() == Some(ActKind::Roar)
    }

    /// Which of its species' attacks it is making.
    pub fn attacking(&self) -> Option<usize> {
        match self.doing()? {
            ActKind::Attack { index, .. } => Some(index),
            _ => None,
        }
    }

    /// Whether it has been hurt, or has set eyes on someone.
    pub fn is_roused(&self) -> bool {
        self.health < self.full_health || self.mind.beliefs.last_saw.is_some()
    }

    pub fn health_share(&self) -> f32 {
        self.health as f32 / self.full_health as f32
    }

    /// Where it is on the map.
    pub fn spot(&self) -> Vec2 {
        self.feet.truncate()
    }

    pub fn cell(&self) -> Cell {
        Cell::at(self.spot())
    }

    pub fn eye(&self) -> Vec3 {
        self.feet + Vec3::Z * self.height * EYE_LEVEL
    }

    pub fn chest(&self) -> Vec3 {
        self.feet + Vec3::Z * self.height * 0.55
    }

    pub fn speed(&self) -> f32 {
        self.velocity.truncate().length()
    }

    /// How many footfalls it has made.
    pub fn steps(&self) -> u32 {
        steps_in(self.stride)
    }

    pub fn shape(&self, species: &Species) -> Shape {
        Shape { radius: self.radius, height: self.height, crawls: species.body.crawls }
    }

    pub fn distance_to(&self, spot: Vec2) -> f32 {
        self.spot().distance(spot)
    }

    /// The turn, in radians clockwise, that would face it toward `spot`.
    pub fn turn_to(&self, spot: Vec2) -> f32 {
        self.facing.turn_to(Bearing::along(spot - self.spot()))
    }

    /// Whether a line is open from its eyes to the head or chest of `other`.
    pub fn has_sight_of(&self, other: &Self, grid: &Grid) -> bool {
        grid.is_clear(self.eye(), other.eye()) || grid.is_clear(self.eye(), other.chest())
    }

    /// As `has_sight_of`, with no glass between them that would never break.
    pub fn has_a_shot_at(&self, other: &Self, grid: &Grid) -> bool {
        [other.eye(), other.chest()].into_iter().any(|mark| grid.can_be_shot_through(self.eye(), mark))
    }

    /// As `has_sight_of`, with no glass between them at all.
    pub fn can_touch(&self, other: &Self, grid: &Grid) -> bool {
        [other.eye(), other.chest()].into_iter().any(|to| grid.trace(Ray { from: self.eye(), to }).is_none())
    }
}

/// How many footfalls there are in a walk of so many cells.
pub fn steps_in(walk: f32) -> u32 {
    (walk / STEP_LENGTH) as u32
}
