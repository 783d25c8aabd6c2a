//! What happened in a tick. Events are output only: nothing in the world reads them.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{ActorId, Mode, Reason};
use crate::content::{Call, Cell, Id, Key, Name, ThingKind, Weapon};

/// A decision made visible and audible. Its name is that of its pose and its cry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    Spot,
    /// The wind-up of a call.
    Inhale,
    Answer,
    Lurk,
    Wait,
    Rally,
    GiveUp,
    Fidget,
    Display,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Mechanism {
    DoorOpen,
    DoorClose,
    LiftStart,
    LiftStop,
    Switch,
    Teleport,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Sighted {
        actor: ActorId,
        target: ActorId,
    },
    Mode {
        actor: ActorId,
        mode: Mode,
        reason: Reason,
    },
    Cue {
        actor: ActorId,
        cue: Cue,
    },
    Call {
        actor: ActorId,
        kind: Call,
        renewal: bool,
    },
    CallCutShort {
        actor: ActorId,
    },
    Attack {
        actor: ActorId,
        target: ActorId,
    },
    /// A creature's blow or shot was delivered.
    Struck {
        actor: ActorId,
        target: ActorId,
        attack: usize,
        /// Whether a blow at close quarters met its target.
        landed: Option<bool>,
    },
    Stole {
        actor: ActorId,
    },
    Escaped {
        actor: ActorId,
    },
    Spawned {
        actor: ActorId,
    },
    Said {
        actor: ActorId,
        line: String,
    },
    Fired {
        weapon: Id<Weapon>,
    },
    OutOfAmmo,
    WeaponRaised,
    Hurt {
        actor: ActorId,
        by: Option<ActorId>,
        damage: i32,
        from: Vec2,
    },
    Died {
        actor: ActorId,
        by: Option<ActorId>,
    },
    Step {
        actor: ActorId,
    },
    Landed,
    Mechanism {
        cell: Cell,
        kind: Mechanism,
    },
    /// The player tried a door that wants a key or, with none, a switch.
    Refused {
        lock: Option<Key>,
    },
    Pickup {
        thing: Id<ThingKind>,
    },
    Secret,
    Message(String),
    /// An effect appeared, and has a sound of the same name.
    Impact {
        at: Vec3,
        effect: Name,
    },
    Bounce {
        at: Vec3,
    },
    Lure {
        at: Vec3,
        sound: Name,
    },
}
