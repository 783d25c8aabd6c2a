//! All that one body needs to know of another that is in its way.

use glam::{Vec2, Vec3};

use crate::content::{Goal, Ticks};
use crate::world::{ActorId, World};

/// Those of a whole crowd fit in a processor's cache, as the actors do not.
#[derive(Clone, Copy)]
pub struct Bulk {
    pub feet: Vec3,
    pub velocity: Vec2,
    pub stalled: Ticks,
    pub radius: f32,
    height: f32,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Player,
    Follower,
    Other,
    /// Dead, or out of the level.
    Gone,
}

impl Bulk {
    #[inline]
    pub fn of(world: &World, id: ActorId) -> Self {
        let actor = &world[id];
        let kind = if !actor.is_alive() {
            Kind::Gone
        } else if actor.is_player() {
            Kind::Player
        } else if world.species(id).temper.goal == Goal::Follow {
            Kind::Follower
        } else {
            Kind::Other
        };
        Self {
            feet: actor.feet,
            velocity: actor.velocity.truncate(),
            stalled: actor.stalled,
            radius: actor.radius,
            height: actor.height,
            kind,
        }
    }

    pub fn spot(&self) -> Vec2 {
        self.feet.truncate()
    }

    #[inline]
    pub fn can_meet(&self, other: &Self) -> bool {
        other.kind != Kind::Gone
            && !self.walks_through(other)
            && !other.walks_through(self)
            && other.feet.z < self.feet.z + self.height
            && self.feet.z < other.feet.z + other.height
    }

    /// A player walks through a teammate or a follower, who so can never be in the way.
    fn walks_through(&self, other: &Self) -> bool {
        self.kind == Kind::Player && matches!(other.kind, Kind::Player | Kind::Follower)
    }
}
