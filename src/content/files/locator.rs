//! Finding values in a file by their keys, for faults that show only after it has been read.

use std::cell::OnceCell;
use std::fmt::Display;

use toml::de::DeValue;

use super::finding::{Code, Finding};
use super::source::Source;

pub struct KeyLocator<'a> {
    source: &'a Source,
    /// Parsed for the first finding, since most files have none.
    root: OnceCell<DeValue<'a>>,
}

impl Source {
    pub fn keys(&self) -> KeyLocator<'_> {
        KeyLocator { source: self, root: OnceCell::new() }
    }
}

impl KeyLocator<'_> {
    /// A finding at the value that `path` leads to, or as far along it as the file goes.
    pub fn finding(&self, code: Code, path: &[&str], message: impl Display) -> Finding {
        let mut value = self.root.get_or_init(|| DeValue::Table(self.source.table()));
        let mut span = 0..0;
        for &key in path {
            let next = match key.parse::<usize>() {
                Ok(index) if value.is_array() => value.get(index),
                _ => value.get(key),
            };
            let Some(next) = next else { break };
            value = next.get_ref();
            span = next.span();
        }
        self.source.finding(code, span, message)
    }
}
