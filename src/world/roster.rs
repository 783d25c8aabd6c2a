//! What the players are called. No rule reads it, and it is in no save.

use serde::{Deserialize, Serialize};

use super::ids::PlayerId;
use super::options::PlayerCount;
use crate::content::printable;

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub enum SuitColour {
    Orange,
    Blue,
    Green,
    Pink,
}

impl SuitColour {
    pub fn of(player: PlayerId) -> Self {
        [Self::Orange, Self::Blue, Self::Green, Self::Pink][player.index() % PlayerCount::MOST]
    }
}

/// Short and safe to print, wherever it came from. It may be blank.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Nickname(String);

impl Nickname {
    pub const LONGEST: usize = 12;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Nickname {
    fn from(text: String) -> Self {
        // As the game's letters will spell it, which may be much longer.
        let spelt = deunicode::deunicode(&printable(&text));
        let short: String = spelt.trim().chars().take(Self::LONGEST).collect();
        Self(printable(short.trim_end()))
    }
}

/// Who is in each player's place, if anyone is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster(pub [Option<Nickname>; PlayerCount::MOST]);

impl Roster {
    pub fn ids(&self) -> Vec<PlayerId> {
        (0..).map(PlayerId).zip(&self.0).filter(|(_, name)| name.is_some()).map(|(id, _)| id).collect()
    }

    /// One who gave no name goes by their colour, and two who gave the same one by both.
    pub fn name(&self, player: PlayerId) -> String {
        let colour = SuitColour::of(player);
        let given = self.0.get(player.index()).and_then(Option::as_ref).filter(|name| !name.0.is_empty());
        let Some(name) = given else { return colour.to_string() };
        let is_shared = self.0.iter().flatten().filter(|&other| other == name).count() > 1;
        if is_shared { format!("{colour} {}", name.0) } else { name.0.clone() }
    }
}
