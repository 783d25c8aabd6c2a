//! One thing that the bot has set out to do.

use serde::{Deserialize, Serialize};

use crate::content::Cell;
use crate::world::{ActorId, Viewer};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Errand {
    pub cell: Cell,
    pub purpose: Purpose,
    pub through_secrets: bool,
}

/// What it does on getting there.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Arrive,
    /// Turning on the spot, to see what comes.
    Watch,
    Throw(Cell),
    Break(Cell),
    Shoot(ActorId),
    /// To this cell.
    Leap(Cell),
    Revive(ActorId),
}

impl Errand {
    pub fn to(cell: Cell) -> Self {
        Self { cell, purpose: Purpose::Arrive, through_secrets: false }
    }

    pub fn keeping_watch(me: Viewer) -> Self {
        Self { purpose: Purpose::Watch, ..Self::to(me.cell()) }
    }

    pub fn is_done(self, me: Viewer) -> bool {
        let world = me.world;
        match self.purpose {
            Purpose::Arrive | Purpose::Watch => false,
            Purpose::Throw(switch) => world.thrown_switches.contains(&switch),
            Purpose::Break(cell) => !world.grid[cell].is_breakable(),
            Purpose::Shoot(id) => world.actors.get(id.index()).is_none_or(|prey| !prey.is_alive()),
            Purpose::Leap(landing) => me.cell() == landing,
            Purpose::Revive(id) => !me.teammates().any(|other| other.actor == id && !other.body.is_alive()),
        }
    }

    pub fn is_in_mid_leap(self, me: Viewer) -> bool {
        let Purpose::Leap(landing) = self.purpose else { return false };
        let here = me.cell();
        let is_between = self.cell.moves_to(here) + here.moves_to(landing) == self.cell.moves_to(landing)
            && (here.col == landing.col || here.row == landing.row);
        is_between && here != self.cell && here != landing && me.body.feet.z > me.world.grid[here].floor
    }
}
