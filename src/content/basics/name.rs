//! The names by which one file refers to another.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The name of a rule, picture or sound. It is lower case, and cannot climb out of a folder.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(try_from = "String")]
#[schemars(inline, description = "")]
pub struct Name(Arc<str>);

impl Name {
    /// A name that the engine itself spells.
    pub fn known(name: &str) -> Self {
        Self(name.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_word =
            |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c));
        if text.trim().split('/').all(is_word) {
            Ok(Self(text.trim().to_lowercase().into()))
        } else {
            Err(format!("`{text}` is not a name; use letters, digits, `_` and `-`"))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
