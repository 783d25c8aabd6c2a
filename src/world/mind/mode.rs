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
    Flank,
    Fight,
    Flee,
}

impl Mode {
    /// Whether it is after a target.
    pub fn is_hunting(self) -> bool {
        matches!(self, Self::Pursue | Self::Lurk | Self::Flank | Self::Fight)
    }
}

/// Why a creature is in its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Asleep,
    Woken,
    Calm,
    OnGuard,
    Alerted,
    NoLead,
    AtJunction,
    Lead(Evidence),
    LookingRound,
    Sees,
    InRange,
    /// It has no route to its target.
    Barred {
        can_strike: bool,
    },
    Wants {
        more: u32,
        alone: bool,
    },
    LaysATrap,
    Shadows,
    FallsBack,
    Routed,
    GoingRound,
    Holding,
    AllPlaced,
    Surrounded,
    HeldLongEnough,
    TargetClose,
    BackTurned,
    NoCover,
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
            Self::Woken => "woken by a player in its room",
            Self::Barred { can_strike: true } => "no way there, going to where it can strike",
            Self::Barred { can_strike: false } => "no way there, taking cover",
            Self::Calm => "knows of no intruder",
            Self::OnGuard => "standing guard",
            Self::Alerted => "lost its target",
            Self::NoLead => "alerted, with no lead",
            Self::AtJunction => "waiting at a junction",
            Self::Lead(Evidence::Seen) => "going to where it last saw its target",
            Self::Lead(Evidence::Racket | Evidence::Decoy) => "heard a noise",
            Self::Lead(Evidence::Footfall) => "heard running",
            Self::Lead(Evidence::WarCry) => "heard a war cry",
            Self::Lead(Evidence::Scream) => "heard a scream",
            Self::Lead(Evidence::Report) => "had a report",
            Self::Lead(Evidence::Word) => "told by an ally",
            Self::Lead(Evidence::Pain) => "hit from out of sight",
            Self::Lead(Evidence::Corpse) => "found a dead ally",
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
            Self::LaysATrap => "laying a trap",
            Self::Shadows => "shadowing its target",
            Self::Routed => "the last of its pack, runs for help",
            Self::GoingRound => "going round",
            Self::Holding => "holding",
            Self::Surrounded => "its target is surrounded",
            Self::AllPlaced => "all are placed",
            Self::HeldLongEnough => "will hold no longer",
            Self::TargetClose => "its target came close",
            Self::BackTurned => "its target's back is turned",
            Self::NoCover => "nowhere to hide",
            Self::HasBackup => "has backup",
            Self::Rallied => "going in with the others",
            Self::OutOfPatience => "out of patience",
            Self::Cornered => "cornered",
            Self::FightsBack => "hit while hiding, fights back",
        })
    }
}
