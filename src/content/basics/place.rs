//! A place as a level gives it.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::Deserialize;

use super::cell::Cell;
use super::name::Name;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected [COL, ROW], or the name of an area in quotes")]
pub enum Place {
    Cell(Cell),
    Area(Name),
}

impl FromStr for Place {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_a_name = text.trim().starts_with(char::is_alphabetic) && !text.contains(',');
        if is_a_name { Name::try_from(text.to_owned()).map(Self::Area) } else { text.parse().map(Self::Cell) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Area(name) => write!(f, "`{name}`"),
        }
    }
}
