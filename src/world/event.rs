//! What happened in a tick. Events are output only: nothing in the world reads them.

use glam::{Vec2, Vec3};

use super::ids::ActorId;
use super::intent::Cue;
use super::mind::{Mode, Reason};
use crate::content::{Call, Cell, Id, Key, Name, ThingKind, Weapon};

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
        from: ActorId,
    },
    Escaped {
        actor: ActorId,
    },
    Spawned {
        actor: ActorId,
    },
    Said {
        actor: ActorId,
        to: ActorId,
        line: String,
    },
    Fired {
        actor: ActorId,
        weapon: Id<Weapon>,
    },
    OutOfAmmo {
        actor: ActorId,
    },
    WeaponRaised {
        actor: ActorId,
    },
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
    /// It was killed unawares, and made no sound. `Hurt` and `Died` follow.
    TakenDown {
        actor: ActorId,
        by: ActorId,
    },
    /// The blow that killed it was enough to burst it.
    Burst {
        actor: ActorId,
        from: Vec2,
    },
    Torch {
        actor: ActorId,
        is_on: bool,
    },
    /// A player marked a spot.
    Marked {
        actor: ActorId,
    },
    RevivalBegun {
        actor: ActorId,
        by: ActorId,
    },
    Revived {
        actor: ActorId,
        by: ActorId,
    },
    /// A player who had been shut out was brought to the one who set that off.
    Gathered {
        actor: ActorId,
        to: ActorId,
    },
    /// A player dropped out.
    Left {
        actor: ActorId,
    },
    /// A player was given what a teammate picked up.
    Shared {
        actor: ActorId,
        by: ActorId,
        thing: Id<ThingKind>,
    },
    LampBroken {
        cell: Cell,
        by: Option<ActorId>,
    },
    Step {
        actor: ActorId,
    },
    Landed {
        actor: ActorId,
    },
    Mechanism {
        cell: Cell,
        kind: Mechanism,
    },
    /// A player tried a door that wants a key or, with none, something that is sealed.
    Refused {
        actor: ActorId,
        cell: Cell,
        lock: Option<Key>,
    },
    Signal {
        name: Name,
    },
    /// A boss began the phase that its `phases_begun` counts up to.
    Phase {
        actor: ActorId,
        phase: usize,
    },
    Objective {
        text: String,
    },
    /// An event's. With no place, it is heard everywhere.
    Sound {
        name: Name,
        from: Option<Cell>,
    },
    MusicChanged,
    Pickup {
        actor: ActorId,
        thing: Id<ThingKind>,
    },
    Secret {
        actor: ActorId,
    },
    Message {
        /// With none, it is for every player.
        to: Option<ActorId>,
        text: String,
    },
    /// An effect appeared, and has a sound of the same name.
    Impact {
        at: Vec3,
        effect: Name,
        /// The way that the shot was going, if there was one.
        heading: Option<Vec3>,
    },
    Bounce {
        at: Vec3,
    },
    Lure {
        at: Vec3,
        sound: Name,
    },
}

impl Event {
    /// Whether the player with this body is told of it. Some events are one player's own affair.
    pub fn concerns(&self, player: ActorId) -> bool {
        match *self {
            Self::OutOfAmmo { actor }
            | Self::WeaponRaised { actor }
            | Self::Refused { actor, .. }
            | Self::Pickup { actor, .. }
            | Self::Shared { actor, .. }
            | Self::Gathered { actor, .. }
            | Self::Secret { actor }
            | Self::Said { to: actor, .. }
            | Self::Message { to: Some(actor), .. } => actor == player,
            _ => true,
        }
    }
}
