//! Either side of a party, for what is done alike by both.

use super::breakup::Breakup;
use super::guest::PartyGuest;
use super::host::PartyHost;
use super::rollback::{HOST, Round};
use crate::world::{PlayerId, Roster};

/// Each frame should `receive`, then play the round, then `send`. Dropping it says goodbye.
pub enum Party {
    Host(Box<PartyHost>),
    Guest(Box<PartyGuest>),
}

impl Party {
    /// `seconds` have passed since the last time.
    pub fn receive(&mut self, seconds: f32) -> Result<(), Breakup> {
        match self {
            Self::Host(host) => host.receive(seconds),
            Self::Guest(guest) => guest.receive(seconds)?,
        }
        Ok(())
    }

    pub fn send(&mut self) {
        match self {
            Self::Host(host) => host.send(),
            Self::Guest(guest) => guest.send(),
        }
    }

    /// `None` for a guest who is not yet in.
    pub fn me(&self) -> Option<PlayerId> {
        match self {
            Self::Host(_) => Some(HOST),
            Self::Guest(guest) => guest.me(),
        }
    }

    pub fn roster(&self) -> Roster {
        match self {
            Self::Host(host) => host.roster(),
            Self::Guest(guest) => guest.roster(),
        }
    }

    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Host(host) => host.round(),
            Self::Guest(guest) => guest.round(),
        }
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        match self {
            Self::Host(host) => host.round_mut(),
            Self::Guest(guest) => guest.round_mut(),
        }
    }

    /// Until it is, each must go on playing, since the rest need their commands to reach the end.
    pub fn is_the_round_over(&self) -> bool {
        match self {
            Self::Host(host) => host.round().is_some_and(Round::have_all_seen_the_end),
            Self::Guest(guest) => guest.is_the_round_over(),
        }
    }

    pub fn as_host(&mut self) -> Option<&mut PartyHost> {
        if let Self::Host(host) = self { Some(host) } else { None }
    }

    pub fn as_guest(&mut self) -> Option<&mut PartyGuest> {
        if let Self::Guest(guest) = self { Some(guest) } else { None }
    }
}

impl From<PartyHost> for Party {
    fn from(host: PartyHost) -> Self {
        Self::Host(Box::new(host))
    }
}

impl From<PartyGuest> for Party {
    fn from(guest: PartyGuest) -> Self {
        Self::Guest(Box::new(guest))
    }
}
