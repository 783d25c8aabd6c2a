//! What kind of game a level is, and all that follows from that.

use crate::content::basics::Ticks;
use crate::content::rules::Summoner;

#[derive(Debug)]
pub enum LevelKind {
    /// Get to the exit.
    Escape,
    /// Last as long as you can.
    Arena(Summoner),
}

impl LevelKind {
    pub fn summoner(&self) -> Option<&Summoner> {
        match self {
            Self::Escape => None,
            Self::Arena(summoner) => Some(summoner),
        }
    }

    /// How long after it is taken a pickup comes back, if it does.
    pub fn resupply(&self) -> Option<Ticks> {
        self.summoner().map(|summoner| summoner.resupply)
    }

    /// Whether it is won at an exit, which leads on to the campaign's next level.
    pub fn needs_an_exit(&self) -> bool {
        match self {
            Self::Escape => true,
            Self::Arena(_) => false,
        }
    }

    /// Whether it is played for a place in a table: with one life, no saves and one difficulty.
    pub fn is_scored(&self) -> bool {
        match self {
            Self::Escape => false,
            Self::Arena(_) => true,
        }
    }
}
