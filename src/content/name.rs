//! The words of a file: names that ignore letter case, and text that is safe to print.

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

/// `text` without the characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    let steers = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let safe = |c: char| match c {
        '\t' => ' ',
        c if c.is_control() || steers(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(safe).collect()
}

/// "unknown species `drnoe`; did you mean `drone`?"
pub fn unknown<'a>(kind: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 12;
    let word: String = word.chars().take(60).collect();
    let known: Vec<&str> = known.into_iter().collect();
    let slips = |name: &&str| strsim::osa_distance(name, &word.to_lowercase());
    let nearest = known.iter().copied().min_by_key(slips);
    let advice = match nearest {
        Some(name) if slips(&name) <= 1 + name.len() / 3 => format!("did you mean `{name}`?"),
        None => "remove it".to_owned(),
        Some(_) if known.len() <= MOST_LISTED => format!("use one of `{}`", known.join("`, `")),
        Some(_) => format!("there are `{}` and more", known[..MOST_LISTED].join("`, `")),
    };
    format!("unknown {kind} `{word}`; {advice}")
}

/// Declares an enum that files spell in kebab case, in any letter case.
macro_rules! options {
    ($(#[$meta:meta])* $name:ident { $($body:tt)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::VariantNames)]
        #[serde(rename_all = "kebab-case", try_from = "String")]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        pub enum $name { $($body)* }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "enum": <Self as strum::VariantNames>::VARIANTS })
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(word: String) -> Result<Self, String> {
                let known = <Self as strum::VariantNames>::VARIANTS.iter().copied();
                word.trim().parse().map_err(|_| $crate::content::unknown("option", &word, known))
            }
        }
    };
}
pub(crate) use options;
