//! Why a guest is not, or is no longer, in the party.

use std::fmt;

use super::address::HostAddress;
use super::packet::{RELEASE, Refusal};
use crate::content::printable;

#[derive(Clone, Debug, PartialEq)]
pub enum Breakup {
    Refused(Refusal),
    Unreachable(HostAddress),
    HostFellSilent,
    /// With what was wrong with the level that the host sent.
    Unplayable(String),
}

impl Breakup {
    pub fn is_the_hosts_going(&self) -> bool {
        matches!(self, Self::Refused(Refusal::Closed) | Self::HostFellSilent)
    }
}

impl std::error::Error for Breakup {}

impl fmt::Display for Breakup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Self::Refused(refusal) => explain(refusal),
            Self::Unreachable(host) => format!(
                "No answer from {}. Check the address, that the host is hosting, and that its UDP port is open.",
                host.as_str()
            ),
            Self::HostFellSilent => "The host has stopped answering.".to_owned(),
            Self::Unplayable(why) => format!("The host's level cannot be played here: {why:.300}"),
        };
        f.write_str(&printable(&text))
    }
}

fn explain(refusal: &Refusal) -> String {
    match refusal {
        Refusal::OtherRelease(theirs) => {
            format!(
                "The host has Broodcall {theirs:.20}, and this is {RELEASE}. You both need the same release."
            )
        }
        Refusal::WrongCode => "That is the wrong code. Ask the host for the one in their lobby.".to_owned(),
        Refusal::OtherPack(name) => format!(
            "The host is playing a different pack, \"{name:.60}\". Open the same copy of it, and join again."
        ),
        Refusal::Full => "That game is full.".to_owned(),
        Refusal::Closed => "The host has ended the game.".to_owned(),
        Refusal::Dropped => {
            "The others waited for you, and have gone on. Join again to play from the next level.".to_owned()
        }
        Refusal::Removed => "The host has removed you from the party.".to_owned(),
        Refusal::Desync => {
            "Your game is out of step with the host's (a desync). Join again to play from the next level."
                .to_owned()
        }
    }
}
