//! An event that has been checked against its level.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::basics::{Cell, Name, Ticks};
use crate::content::level::areas::Area;
use crate::content::rules::{Id, Species};

/// Its place among a level's events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EventId(pub u16);

impl EventId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// It happens once, `after` all of `on` have been sent.
#[derive(Debug)]
pub struct LevelEvent {
    pub on: Vec<Name>,
    pub after: Ticks,
    /// Shown with the time that is left.
    pub countdown: Option<String>,
    pub deeds: Vec<Deed>,
}

/// With no `area`, a deed is done to the whole level.
#[derive(Debug)]
pub enum Deed {
    Open(Name),
    Close(Name),
    /// With no `change`, the light is as the level began.
    Light {
        change: Option<Relight>,
        area: Option<Arc<Area>>,
    },
    /// The glass, and the things that can be broken.
    Break(Arc<Area>),
    Spawn(Wave),
    Wake {
        area: Option<Arc<Area>>,
        toward: Option<Cell>,
    },
    Sound {
        name: Name,
        from: Option<Cell>,
    },
    /// The view, for so long.
    Shake(Ticks),
    Music(Option<Name>),
    Message(String),
    Objective(String),
    Signal(Name),
    Win,
    Lose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relight {
    /// The lamps are out, and this much is left.
    Even(f32),
    /// Emergency lighting.
    Red,
}

/// The creatures of one `spawn`.
#[derive(Debug)]
pub struct Wave {
    pub species: Id<Species>,
    pub count: u32,
    pub area: Arc<Area>,
    /// Where they believe that there is something to find.
    pub toward: Option<Cell>,
    /// The signal that is sent once all have come and are dead.
    pub when_dead: Option<Name>,
}

impl LevelEvent {
    /// Each with its place among the deeds.
    pub fn waves(&self) -> impl Iterator<Item = (usize, &Wave)> {
        self.deeds.iter().enumerate().filter_map(|(index, deed)| match deed {
            Deed::Spawn(wave) => Some((index, wave)),
            _ => None,
        })
    }

    pub fn opens(&self, tag: &Name) -> bool {
        self.deeds.iter().any(|deed| matches!(deed, Deed::Open(own) if own == tag))
    }

    pub fn shakes_for(&self) -> Option<Ticks> {
        self.deeds.iter().find_map(|deed| match deed {
            Deed::Shake(lasts) => Some(*lasts),
            _ => None,
        })
    }

    pub fn loses(&self) -> bool {
        self.deeds.iter().any(|deed| matches!(deed, Deed::Lose))
    }

    pub fn wins(&self) -> bool {
        self.deeds.iter().any(|deed| matches!(deed, Deed::Win))
    }
}
