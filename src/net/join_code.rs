//! What a guest must give to be let in.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::content::printable;

/// With none that could be taken for another, or spell much.
const LETTERS: &[u8] = b"CDEFHJKMNPRTWXY3479";
const RANDOM_LETTERS: usize = 8;
const LONGEST: usize = 24;

/// Letter case, spaces and dashes make no difference.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JoinCode(String);

impl JoinCode {
    pub fn from_secret(mut secret: u64) -> Self {
        let mut text = String::new();
        for _ in 0..RANDOM_LETTERS {
            text.push(LETTERS[(secret % LETTERS.len() as u64) as usize].into());
            secret /= LETTERS.len() as u64;
        }
        text.insert(RANDOM_LETTERS / 2, '-');
        Self(text)
    }

    /// For a guest who has given none. No host has it.
    pub fn blank() -> Self {
        Self(String::new())
    }

    fn essence(&self) -> impl Iterator<Item = char> {
        self.0.chars().filter(|&letter| letter != '-' && !letter.is_whitespace()).flat_map(char::to_uppercase)
    }
}

impl PartialEq for JoinCode {
    fn eq(&self, other: &Self) -> bool {
        self.essence().eq(other.essence())
    }
}

impl FromStr for JoinCode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = Self(printable(text.trim()));
        let is_sound = code != Self::blank() && code.0.chars().count() <= LONGEST;
        is_sound.then_some(code).ok_or("expected a code of 1 to 24 letters or digits")
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
