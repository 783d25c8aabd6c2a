//! What the brood's cooperation has come to so far. No rule reads it.

mod pack_attacks;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use pack_attacks::{PackAttacks, PackBlow, PackCounts};

use crate::content::Ticks;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// With every renewal of a report.
    pub calls: u32,
    pub renewals: u32,
    pub calls_cut_short: u32,
    /// For each actor in turn, as far as the last that has been noted.
    pub run_ups: Vec<RunUp>,
}

/// How one of the brood has come at the players.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct RunUp {
    /// Where it was from the nearest player, when it was last a few cells off.
    pub from: Option<Vec2>,
    /// When it was last hiding.
    pub lurked: Option<Ticks>,
}
