//! A text file, and what messages call it.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::DeTable;

use super::faults::Faults;
use super::finding::{Code, Finding};
use super::limits::{TEXT_LIMIT_MB, read_within};

/// Keys that know where they are in a file.
pub type Table<'a> = Spanned<DeTable<'a>>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    /// What messages call the file.
    pub file: String,
    pub text: String,
}

impl Source {
    pub fn new(file: impl Into<String>, bytes: &[u8]) -> Self {
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        Self { file: file.into(), text }
    }

    pub fn open(path: &Path) -> Result<Self, Faults> {
        Self::read_from(path, File::open(path))
    }

    /// As [`open`](Self::open), for a file that someone else has tried to open.
    pub fn read_from(path: &Path, opened: io::Result<impl Read>) -> Result<Self, Faults> {
        let bytes = read_within(path, opened, TEXT_LIMIT_MB)?;
        Ok(Self::new(path.display().to_string(), &bytes))
    }

    pub fn finding(&self, code: Code, span: Range<usize>, message: impl Display) -> Finding {
        Finding::about(&self.file, code, message).located(&self.text, span)
    }

    /// Whether the file sets `key` at its top level.
    pub fn has_key(&self, key: &str) -> bool {
        self.table().contains_key(key)
    }

    pub fn top_keys(&self) -> Vec<String> {
        self.table().keys().map(|key| key.get_ref().to_string()).collect()
    }

    /// The name of a table at its top level that has `key`.
    pub fn table_with(&self, key: &str) -> Option<String> {
        let top = self.table();
        let (name, _) = top.iter().find(|(_, value)| value.get_ref().get(key).is_some())?;
        Some(name.get_ref().to_string())
    }

    /// The text that the file gives `key` at its top level.
    pub fn text_of(&self, key: &str) -> Option<String> {
        let table = self.table();
        let value = table.get(key)?.get_ref();
        value.as_str().map(str::to_owned)
    }

    /// As much of its TOML as can be made out.
    pub(super) fn table(&self) -> DeTable<'_> {
        let (table, _errors) = DeTable::parse_recoverable(&self.text);
        table.into_inner()
    }

    /// Its name without folder or extension, in lower case.
    pub fn stem(&self) -> String {
        Path::new(&self.file).file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
    }
}
