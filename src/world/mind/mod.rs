//! A creature's mind: what it believes, apart from what it is doing about it.

mod beliefs;
mod mode;
mod routine;
mod task;

use serde::{Deserialize, Serialize};

pub use beliefs::{Beliefs, Contact, Evidence, Pack};
pub use mode::{Mode, Reason};
pub use routine::{GraphPlace, Routine};
pub use task::{
    Barred, Flight, Footwork, Orbit, Parting, Pursuit, Searching, ShortWalk, Stalking, Station, Task,
    Wandering,
};

use super::dice::Dice;
use crate::content::{Cell, Ticks};
use crate::space::Route;

/// For this long after it goes in, it takes the allies beside it along.
const RALLIES_FOR: Ticks = Ticks::of(0.5);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mind {
    /// Its own, so that thinking needs only to read the world.
    pub dice: Dice,
    /// When it last thought.
    pub thought: Ticks,
    pub beliefs: Beliefs,
    pub routine: Routine,
    pub task: Task,
    /// Why it has that task.
    pub reason: Reason,
    /// When it resolved to go in. It does not hide again while that attack lasts.
    pub committed: Option<Ticks>,
    /// It owes the others a call, from this moment on.
    pub call_due: Option<Ticks>,
    /// The way that it last worked out, which serves any task that is going to the same place.
    pub trip: Option<Trip>,
}

/// The way to wherever it is going. No route means that there was none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trip {
    pub goal: Cell,
    pub route: Option<Route>,
    pub planned: Ticks,
}

impl Mind {
    pub fn new(dice: Dice, routine: Routine) -> Self {
        Self {
            dice,
            thought: Ticks(0),
            beliefs: Beliefs::default(),
            routine,
            task: Task::Roam(Wandering::default()),
            reason: Reason::Calm,
            committed: None,
            call_due: None,
            trip: None,
        }
    }

    pub fn mode(&self) -> Mode {
        self.task.mode()
    }

    pub fn is_hiding(&self) -> bool {
        self.mode() == Mode::Lurk
    }

    pub fn is_stalking(&self) -> bool {
        self.task.stalking().is_some()
    }

    /// Whether it has no idea where an enemy is. It may be searching, or going to look at a noise.
    pub fn is_unaware(&self) -> bool {
        let is_only_curious = |contact: Contact| {
            matches!(contact.evidence, Evidence::Racket | Evidence::Decoy | Evidence::Corpse)
        };
        self.beliefs.seen.is_none() && self.beliefs.contact.is_none_or(is_only_curious)
    }

    /// Whether it has found that there is no route to its contact.
    pub fn is_barred(&self) -> bool {
        let (Some(trip), Some(contact)) = (&self.trip, self.beliefs.contact) else {
            return self.task.barred().is_some();
        };
        self.task.barred().is_some()
            || (trip.route.is_none() && trip.goal.moves_to(Cell::at(contact.spot)) <= 1)
    }

    /// Whether it has settled what to do about its contact: stalk it, or go in.
    pub fn is_resolved(&self) -> bool {
        self.is_stalking() || self.committed.is_some()
    }

    /// Whether it passes on what it knows to allies beside it: while hiding, and as it goes in.
    pub fn is_gathering(&self, now: Ticks) -> bool {
        self.is_hiding() || self.committed.is_some_and(|since| now - since < RALLIES_FOR)
    }

    pub fn call_off_the_attack(&mut self) {
        self.committed = None;
        self.beliefs.pack.went_in_together = false;
    }

    /// For one that leaves the level: it comes back with nothing on its mind.
    pub fn drop_everything(&mut self) {
        self.beliefs.seen = None;
        self.beliefs.contact = None;
        self.task = Task::Roam(Wandering::default());
        self.reason = Reason::Alerted;
        self.committed = None;
        self.call_due = None;
    }
}
