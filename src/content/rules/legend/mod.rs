//! What the glyphs of a map mean.

mod diagonal;
mod entry;
mod feature;

use std::borrow::Borrow;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::basics::Name;
use crate::content::files::Verifier;

pub use entry::Entry;
pub use feature::{DoorKind, Feature, Lamp, Material, Screen};

/// A glyph or, if it is longer, the name of an area. It is kept as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct LegendKey(String);

impl LegendKey {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn area(&self) -> Option<Name> {
        self.0.chars().nth(1)?;
        Name::try_from(self.0.clone()).ok()
    }
}

impl TryFrom<String> for LegendKey {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_a_glyph = text.parse::<char>().is_ok_and(|glyph| !glyph.is_whitespace());
        let key = Self(text);
        if is_a_glyph || key.area().is_some() {
            Ok(key)
        } else {
            Err(format!("`{}` cannot be a glyph; use one character, other than a space", key.0))
        }
    }
}

impl Borrow<str> for LegendKey {
    fn borrow(&self) -> &str {
        &self.0
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct Legend(pub BTreeMap<LegendKey, Entry>);

impl Legend {
    pub fn get(&self, glyph: char) -> Option<&Entry> {
        self.0.get::<str>(glyph.encode_utf8(&mut [0; 4]))
    }

    pub fn key_of(&self, glyph: char) -> Option<&LegendKey> {
        self.0.get_key_value::<str>(glyph.encode_utf8(&mut [0; 4])).map(|(key, _)| key)
    }

    pub fn of_area(&self, name: &Name) -> Option<(&LegendKey, &Entry)> {
        self.0.iter().find(|(key, _)| key.area().as_ref() == Some(name))
    }

    pub fn verify(&self, verifier: &mut Verifier) {
        for (key, entry) in &self.0 {
            entry.verify(key.as_str(), verifier);
        }
    }
}
