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

    /// That of a file, from its path in its kind's folder with no extension.
    pub fn of_a_file(stem: &str) -> Option<Self> {
        Self::try_from(stem.to_owned()).ok().filter(|name| name.as_str() == stem)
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
        let is_a_name = |text: &str| text.trim().split('/').all(is_word);
        if is_a_name(&text) {
            return Ok(Self(text.trim().to_lowercase().into()));
        }
        let is_an_extension = |word: &str| word.starts_with(char::is_alphabetic) && is_word(word.trim());
        match text.rsplit_once('.') {
            Some((stem, extension)) if is_a_name(stem) && is_an_extension(extension) => {
                Err(format!("`{text}` is not a name; leave out the `.{extension}`"))
            }
            _ => Err(format!("`{text}` is not a name; use letters, digits, `_` and `-`")),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
