//! Everything in the world that has no mind: things, missiles, noises and puffs.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::ids::{ActorId, Faction};
use crate::content::{Cell, Id, MissileKind, Name, Rules, Terrain, ThingKind, Ticks};
use crate::space::Earshot;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Thing {
    pub kind: Id<ThingKind>,
    pub cell: Cell,
    /// Picked up or destroyed.
    pub gone: bool,
    pub health: Option<i32>,
    /// When it will burst, and whose doing that is.
    pub doomed: Option<(Ticks, Option<ActorId>)>,
    /// When an arena will put it back.
    pub returns: Option<Ticks>,
    /// What a thief dropped in it.
    pub loot: Option<Loot>,
}

/// Ammunition by kind.
pub type Loot = BTreeMap<Name, u32>;

impl Thing {
    pub fn new(cell: Cell, kind: Id<ThingKind>, rules: &Rules) -> Self {
        Self {
            kind,
            cell,
            gone: false,
            health: rules.things[kind].health,
            doomed: None,
            returns: None,
            loot: None,
        }
    }

    /// A world's things are the level's, in reading order and one to a cell, and then whatever thieves have dropped.
    /// This gives the index of each that is from `first` to `last` in that order, and of all that were dropped.
    pub fn among(things: &[Self], first: Cell, last: Cell) -> impl Iterator<Item = usize> + use<> {
        let placed = &things[..things.partition_point(|thing| thing.loot.is_none())];
        let start = placed.partition_point(|thing| thing.cell < first);
        let end = placed.partition_point(|thing| thing.cell <= last);
        (start..end).chain(placed.len()..things.len())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Missile {
    pub kind: Id<MissileKind>,
    pub owner: ActorId,
    pub damage: i32,
    /// Where it was launched from, which is all that it tells whoever it hits.
    pub origin: Vec2,
    pub position: Vec3,
    pub previous: Vec3,
    pub velocity: Vec3,
    pub launched: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoiseKind {
    Racket,
    Decoy,
    Footfall,
    Scream(Faction),
    Report(Faction),
    WarCry(Faction),
}

/// A sound that creatures can act on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Noise {
    pub kind: NoiseKind,
    pub maker: Option<ActorId>,
    /// Where it sends those who hear it.
    pub spot: Vec2,
    pub when: Ticks,
    /// A report has none: it reaches everywhere.
    pub earshot: Option<Arc<Earshot>>,
}

impl Noise {
    /// Long enough for everyone's next thought, and for the overlay to show it spreading.
    pub const LASTS: Ticks = Ticks::of(0.8);
    /// In cells of open floor, to creatures and players alike.
    pub const SCREAM_CARRIES: f32 = 24.0;
    /// To one that is listening for it.
    pub const RUNNING_CARRIES: f32 = 10.0;

    /// How far running is heard by one that is not listening for it.
    pub fn running_is_noticed_within(ground: &Terrain) -> f32 {
        if ground.water { 8.0 } else { 4.0 }
    }
}

/// A passing effect, such as a spark or a splash.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puff {
    pub effect: Name,
    pub at: Vec3,
    pub when: Ticks,
    /// How far its flash lights the walls, in cells.
    pub glare: f32,
}

impl Puff {
    pub const LASTS: Ticks = Ticks::of(1.5);
}
