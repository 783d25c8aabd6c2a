//! A line for the player, and what kind of claim it has on their attention.

use crate::assets::Ramp;
use crate::content::Ticks;

/// No more than this many letters show at once, so a longer message stays no longer.
const MOST_LETTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Of the moment only, such as some shells or a blow.
    Passing,
    /// Worth hearing of a little late, such as a key or a secret.
    News,
    /// What a level's author wrote.
    Story,
    Objective,
    /// The answer of someone whom the player has spoken to.
    Speech,
    /// The game's own answer to what the player has just done, such as saving.
    Reply,
    /// What the player must know at once, such as why a door stays shut.
    Warning,
    Death,
}

impl Kind {
    /// Whether it cannot be had again, but from the log.
    pub(super) fn is_authored(self) -> bool {
        matches!(self, Self::Story | Self::Objective | Self::Speech)
    }

    /// Whether it takes the place of whatever is showing.
    pub(super) fn cuts_in(self) -> bool {
        matches!(self, Self::Speech | Self::Reply | Self::Warning | Self::Death)
    }

    /// How long it waits for its turn before it is stale. With none, it never is.
    pub(super) fn patience(self) -> Option<Ticks> {
        match self {
            Self::Passing | Self::Reply | Self::Warning => Some(Ticks::of(2.0)),
            Self::News => Some(Ticks::of(7.0)),
            Self::Story | Self::Speech => Some(Ticks::of(15.0)),
            Self::Objective | Self::Death => None,
        }
    }

    pub fn ramp(self) -> Ramp {
        match self {
            Self::Passing | Self::Reply => Ramp::Slate,
            Self::News => Ramp::Teal,
            Self::Story => Ramp::Gold,
            Self::Objective => Ramp::Green,
            Self::Speech => Ramp::Bone,
            Self::Warning => Ramp::Orange,
            Self::Death => Ramp::Red,
        }
    }
}

#[derive(Clone)]
pub struct Message {
    pub kind: Kind,
    pub text: String,
    /// How many times it has come.
    pub(super) count: u32,
    /// When it last did.
    pub when: Ticks,
}

impl Message {
    pub(super) fn new(kind: Kind, text: String, when: Ticks) -> Self {
        Self { kind, text, count: 1, when }
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.kind == other.kind && self.text == other.text
    }

    pub(super) fn repeat(&mut self, when: Ticks) {
        self.count += 1;
        self.when = when;
    }

    /// Three boxes of shells are worth counting. Three tries at a locked door are not.
    pub fn wording(&self) -> String {
        if self.kind == Kind::Passing && self.count > 1 {
            format!("{} (x{})", self.text, self.count)
        } else {
            self.text.clone()
        }
    }

    /// For someone who is looking at it.
    pub(super) fn time_to_skim(&self) -> Ticks {
        Ticks::of(0.6 + self.letters() * 0.04)
    }

    /// For someone who is busy playing.
    pub(super) fn time_to_read(&self) -> Ticks {
        let to_notice = if self.kind == Kind::Passing { 1.2 } else { 2.0 };
        Ticks::of(to_notice + self.letters() * 0.05)
    }

    fn letters(&self) -> f32 {
        self.text.chars().take(MOST_LETTERS).count() as f32
    }
}
