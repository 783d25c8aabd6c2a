//! What a creature believes. It is only what it sensed or was told, and it outlasts any one task.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::{Bearing, Cell, Ticks};
use crate::world::ids::ActorId;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Beliefs {
    /// Whether it knows that there is an intruder.
    pub alerted: bool,
    /// Whom it has in sight.
    pub seen: Option<ActorId>,
    pub contact: Option<Contact>,
    /// The way that it believes its target to face.
    pub target_faces: Option<Bearing>,
    /// When it last had a target in sight.
    pub last_saw: Option<Ticks>,
    /// When the last blow that it noticed was struck.
    pub last_felt: Option<Ticks>,
    pub pack: Pack,
    /// Someone of another faction who hurt it.
    pub grudge: Option<ActorId>,
    /// Whom it can always find.
    pub quarry: Option<ActorId>,
    /// When a report last reached it.
    pub had_report: Option<Ticks>,
    /// When a hit last drove it off.
    pub driven_off: Option<Ticks>,
    /// Until then it has nowhere to run.
    pub cornered_until: Ticks,
    /// The last cells in which it could see no enemy, the latest first.
    pub safe_cells: [Option<Cell>; 3],
}

/// The allies that it can hear hunting the same target.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pack {
    pub members: Arc<[ActorId]>,
    /// When it last listened for them.
    pub counted: Option<Ticks>,
    /// Whether it has had any beside it in the attack that it is making.
    pub went_in_together: bool,
}

/// The one lead that a creature keeps.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Contact {
    pub spot: Vec2,
    pub when: Ticks,
    pub evidence: Evidence,
}

/// How a creature came by its contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evidence {
    Seen,
    /// Gunfire, a blast or something breaking.
    Racket,
    /// A noise that is only odd, and no sign of an enemy.
    Decoy,
    /// A player running.
    Footfall,
    Scream,
    Report,
    WarCry,
    /// From an ally that it joined.
    Word,
    Pain,
    /// It came on a dead ally.
    Corpse,
    /// A player came into its room. Only a save of format 2 or earlier begins with this.
    Entry,
    /// It is relentless, and has its target's trail.
    Trail,
}
