//! What a creature is doing, in a word, and why.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::beliefs::Evidence;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Mode {
    Sleep,
    Roam,
    Follow,
    Search,
    Pursue,
    Lurk,
    Fight,
    Flee,
}

/// Why a creature is in its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Asleep,
    Calm,
    OnGuard,
    Alerted,
    NoLead,
    AtJunction,
    Lead(Evidence),
    LookingRound,
    Sees,
    InRange,
    Wants { more: u32, alone: bool },
    FallsBack,
    HasBackup,
    Rallied,
    OutOfPatience,
    Cornered,
    FightsBack,
    Follows,
    LeftAlone,
    Afraid,
    Wounded,
    DrivenOff,
    HasLoot,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Wants { more, alone: true } => return write!(f, "alone, wants {more} more"),
            Self::Wants { more, alone: false } => return write!(f, "wants {more} more"),
            Self::Asleep => "asleep",
            Self::Calm => "knows of no intruder",
            Self::OnGuard => "standing guard",
            Self::Alerted => "lost its target",
            Self::NoLead => "alerted, with no lead",
            Self::AtJunction => "waiting at a junction",
            Self::Lead(Evidence::Seen) => "going to where it last saw its target",
            Self::Lead(Evidence::Racket) => "heard a noise",
            Self::Lead(Evidence::Scream) => "heard a scream",
            Self::Lead(Evidence::Report) => "had a report",
            Self::Lead(Evidence::Word) => "told by an ally",
            Self::Lead(Evidence::Pain) => "hit from out of sight",
            Self::Lead(Evidence::Entry) => "the player came into its room",
            Self::Lead(Evidence::Trail) => "never gives up",
            Self::Follows => "following the player",
            Self::LeftAlone => "the player is two rooms away",
            Self::Afraid => "afraid",
            Self::Wounded => "badly hurt",
            Self::DrivenOff => "driven off",
            Self::HasLoot => "making off with its loot",
            Self::LookingRound => "looking round",
            Self::Sees => "sees its target",
            Self::InRange => "target in range",
            Self::FallsBack => "hit while hiding, falls back",
            Self::HasBackup => "has backup",
            Self::Rallied => "going in with the others",
            Self::OutOfPatience => "out of patience",
            Self::Cornered => "cornered",
            Self::FightsBack => "hit while hiding, fights back",
        })
    }
}
