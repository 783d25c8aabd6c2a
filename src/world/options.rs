//! How a game is started.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::content::{Bearing, Cell};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Options {
    pub seed: u64,
    pub players: PlayerCount,
    pub at: Option<Cell>,
    pub facing: Option<Bearing>,
    /// Hits are counted but take no health.
    pub god: bool,
    /// Nothing sees or hears a player.
    pub unseen: bool,
    /// Every creature starts out knowing that there is an intruder.
    pub alerted: bool,
    /// Players can hurt each other.
    pub friendly_fire: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct PlayerCount(u8);

impl PlayerCount {
    pub const MOST: usize = 4;
    pub const PAIR: Self = Self(2);
    const OUT_OF_RANGE: &str = "expected 1 to 4 players";

    pub fn nearest_to(count: usize) -> Self {
        Self(count.clamp(1, Self::MOST) as u8)
    }

    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl Default for PlayerCount {
    fn default() -> Self {
        Self(1)
    }
}

impl TryFrom<u8> for PlayerCount {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        match count.into() {
            1..=Self::MOST => Ok(Self(count)),
            _ => Err(Self::OUT_OF_RANGE),
        }
    }
}

impl FromStr for PlayerCount {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<u8>().map_err(|_| Self::OUT_OF_RANGE)?.try_into()
    }
}
