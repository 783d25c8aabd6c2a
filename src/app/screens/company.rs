//! Whom a level is played with, and how things stand with them.

use std::sync::Arc;

use crate::net::Party;
use crate::world::{PlayerId, World};

#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Alone,
    AsHost,
    /// Even if the host has gone. Nothing of the level is then kept on this machine.
    AsGuest,
}

/// As it was at the latest tick.
pub struct Standing {
    /// As far as every machine agrees.
    pub settled: Arc<World>,
    /// Whether the rest no longer need this player's commands.
    pub is_over: bool,
    pub is_held_up: bool,
    /// With the seconds for which that has been so.
    awaited: Option<(PlayerId, f32)>,
}

impl Standing {
    /// A shorter hold-up is not worth a word.
    const SHOWS_A_WAIT_AFTER_SECONDS: f32 = 0.4;

    pub fn of(party: &Party, before: Option<&Self>, seconds: f32) -> Option<Self> {
        let round = party.round()?;
        let waited = before.and_then(|before| before.awaited).map_or(0.0, |(_, waited)| waited);
        Some(Self {
            settled: round.settled_world().clone(),
            is_over: round.has_ended() && party.is_the_round_over(),
            is_held_up: round.is_held_up(),
            awaited: round.awaited().map(|player| (player, waited + seconds)),
        })
    }

    pub fn long_awaited(&self) -> Option<PlayerId> {
        let (player, waited) = self.awaited?;
        (waited > Self::SHOWS_A_WAIT_AFTER_SECONDS && self.settled.outcome.is_none()).then_some(player)
    }
}
