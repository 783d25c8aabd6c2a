//! Gathering findings, so that an author sees them all at once.

use std::fmt;

use super::finding::Finding;
use crate::content::basics::printable;

/// Everything found wrong in one pass.
#[derive(Clone, Debug, Default)]
pub struct Faults(pub Vec<Finding>);

impl Faults {
    /// Past this many, more findings only bury the first.
    const MOST: usize = 100;

    /// Locating a finding reads the file, so it is put off until there is known to be room.
    pub fn add(&mut self, finding: impl FnOnce() -> Finding) {
        if !self.is_full() {
            self.0.push(finding());
        }
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= Self::MOST
    }

    /// Keeps the faults of `result`, and hands on its value.
    pub fn gather<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(faults) => {
                self.0.extend(faults.into().0);
                None
            }
        }
    }

    /// A line for each, short enough for the game's window.
    pub fn in_brief(&self) -> String {
        let line = |Finding { file, line, column, message, .. }: &Finding| {
            let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
            let is_text = name.to_lowercase().ends_with(".toml") || (*line, *column) != (1, 1);
            if is_text {
                format!("{name}:{line}:{column}: {message}\n")
            } else {
                format!("{name}: {message}\n")
            }
        };
        self.0.iter().map(line).collect()
    }

    /// `value`, if nothing was found.
    pub fn or<T>(mut self, value: Option<T>) -> Result<T, Self> {
        self.0.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        match value {
            Some(value) if self.0.is_empty() => Ok(value),
            _ => Err(self),
        }
    }
}

impl From<Finding> for Faults {
    fn from(finding: Finding) -> Self {
        Self(vec![finding])
    }
}

/// Any error, as a player is shown it.
pub fn in_brief(error: &anyhow::Error) -> String {
    error.downcast_ref::<Faults>().map_or_else(|| printable(&format!("{error:#}")), Faults::in_brief)
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let findings: Vec<String> = self.0.iter().map(Finding::to_string).collect();
        f.write_str(&findings.join("\n\n"))
    }
}

impl std::error::Error for Faults {}
