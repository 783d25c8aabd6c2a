//! What the glyphs of a map mean.

mod diagonal;
mod entry;
mod feature;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::files::Verifier;

pub use entry::Entry;
pub use feature::{DoorKind, Feature, Lamp, Material, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Glyph(pub char);

impl TryFrom<String> for Glyph {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.parse::<char>() {
            Ok(glyph) if !glyph.is_whitespace() => Ok(Self(glyph)),
            _ => Err(format!("`{text}` cannot be a glyph; use one character, other than a space")),
        }
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct Legend(pub BTreeMap<Glyph, Entry>);

impl Legend {
    pub fn get(&self, glyph: char) -> Option<&Entry> {
        self.0.get(&Glyph(glyph))
    }

    pub fn verify(&self, verifier: &mut Verifier) {
        for (Glyph(glyph), entry) in &self.0 {
            entry.verify(&glyph.to_string(), verifier);
        }
    }
}
