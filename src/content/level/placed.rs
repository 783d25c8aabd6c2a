//! The creatures and things that stand in a level as it begins.

use std::sync::Arc;

use super::areas::Areas;
use crate::content::basics::{Bearing, Cell, Name};
use crate::content::rules::{ChosenTactics, Entry, Id, Roam, Species, ThingKind};

const WEST: f32 = 270.0;

/// A creature as the level places it.
#[derive(Clone, Debug)]
pub struct Placed {
    pub cell: Cell,
    pub species: Id<Species>,
    pub facing: Bearing,
    pub asleep: Option<bool>,
    pub roam: Option<Roam>,
    pub tactics: Option<ChosenTactics>,
    pub patrol: Arc<[Cell]>,
    pub says: Arc<[String]>,
    pub opens: Option<Name>,
    pub signal: Option<Name>,
    pub omission: Omission,
}

impl Placed {
    /// One that behaves as its species does.
    pub fn plain(cell: Cell, species: Id<Species>, facing: Bearing) -> Self {
        Self {
            cell,
            species,
            facing,
            asleep: None,
            roam: None,
            tactics: None,
            patrol: Arc::default(),
            says: Arc::default(),
            opens: None,
            signal: None,
            omission: Omission::default(),
        }
    }

    /// Each is sent once every creature that has it is dead.
    pub fn death_signals(&self) -> impl Iterator<Item = &Name> {
        self.opens.iter().chain(&self.signal)
    }

    /// One that behaves as its legend entry says.
    pub(super) fn from_entry(cell: Cell, species: Id<Species>, entry: &Entry, areas: &Areas) -> Self {
        Self {
            cell,
            species,
            facing: Bearing::from_degrees(entry.facing.unwrap_or(WEST)),
            asleep: entry.asleep,
            roam: entry.roam,
            tactics: entry.tactics.clone(),
            patrol: entry.patrol.iter().flatten().map(|stop| areas.cell_or_outside(stop)).collect(),
            says: entry.says.as_deref().unwrap_or_default().into(),
            opens: entry.opens.clone(),
            signal: entry.creature_signal.clone(),
            omission: Omission::from_entry(entry),
        }
    }
}

#[derive(Clone, Debug)]
pub struct PlacedThing {
    pub cell: Cell,
    pub kind: Id<ThingKind>,
    pub omission: Omission,
}

/// The difficulties on which something is left out.
#[derive(Clone, Debug, Default)]
pub struct Omission(Arc<[Name]>);

impl Omission {
    pub(super) fn from_entry(entry: &Entry) -> Self {
        Self(entry.omit_on.as_deref().unwrap_or_default().into())
    }

    pub fn spares(&self, profile: &str) -> bool {
        self.0.iter().all(|name| name.as_str() != profile)
    }
}
