//! The value of the key `slant`.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, Visitor};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Diagonal {
    /// As `/`.
    Rising,
    /// As `\`.
    Falling,
    /// Whichever fits the neighbours.
    Either,
    /// Written `false`, to undo a slant that lies beneath.
    Neither,
}

impl Diagonal {
    /// Which of `Cell::CORNERS` it can cut off, the likeliest first.
    pub fn corners(self) -> &'static [u8] {
        match self {
            Self::Rising => &[3, 1],
            Self::Falling => &[0, 2],
            Self::Either => &[3, 0, 1, 2],
            Self::Neither => &[],
        }
    }
}

struct DiagonalVisitor;

impl Visitor<'_> for DiagonalVisitor {
    type Value = Diagonal;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r"'/', '\' or true")
    }

    fn visit_bool<E: Error>(self, slants: bool) -> Result<Diagonal, E> {
        Ok(if slants { Diagonal::Either } else { Diagonal::Neither })
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Diagonal, E> {
        match text.trim() {
            "/" => Ok(Diagonal::Rising),
            r"\" => Ok(Diagonal::Falling),
            _ => Err(E::custom(format!(r"`{text}` is not a slant; use '/', '\' or true"))),
        }
    }
}

impl<'de> Deserialize<'de> for Diagonal {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(DiagonalVisitor)
    }
}

impl schemars::JsonSchema for Diagonal {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Diagonal".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "enum": ["/", "\\", true, false] })
    }
}
