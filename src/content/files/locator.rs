//! Finding values in a file by their keys, for faults that show only after it has been read.

use std::cell::OnceCell;
use std::fmt::Display;
use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;

use super::extending::Extension;
use super::finding::{Code, Finding};
use super::source::{Source, Table};

pub struct KeyLocator<'a> {
    source: &'a Source,
    /// Parsed for the first finding, since most files have none.
    root: OnceCell<DeValue<'a>>,
}

impl Source {
    pub fn keys(&self) -> KeyLocator<'_> {
        KeyLocator { source: self, root: OnceCell::new() }
    }

    /// For its keys once they have been laid over those of the file that it extends, if it does.
    pub fn keys_as_laid<'a>(&'a self, keys: Table<'a>, extension: Option<&Extension>) -> KeyLocator<'a> {
        let mut keys = keys.into_inner();
        if let Some(extension) = extension {
            extension.add_name(&mut keys, "extends", &extension.base);
        }
        KeyLocator { source: self, root: DeValue::Table(keys).into() }
    }
}

impl<'a> KeyLocator<'a> {
    /// A finding at the value that `path` leads to, or as far along it as the file goes.
    pub fn finding(&self, code: Code, path: &[&str], message: impl Display) -> Finding {
        let span = self.spans_along(path).last().or(self.inherited());
        self.source.finding(code, span.unwrap_or(0..0), message)
    }

    /// Whether the file itself gives a value at `path`.
    pub fn has(&self, path: &[&str]) -> bool {
        let span = self.spans_along(path).nth(path.len() - 1);
        span.is_some() && span != self.inherited()
    }

    /// Where whatever the file does not give itself comes from.
    fn inherited(&self) -> Option<Range<usize>> {
        self.root().get("extends").map(Spanned::span)
    }

    fn root(&self) -> &DeValue<'a> {
        self.root.get_or_init(|| DeValue::Table(self.source.table()))
    }

    fn spans_along(&self, path: &[&str]) -> impl Iterator<Item = Range<usize>> {
        let mut value = self.root();
        path.iter().map_while(move |&key| {
            let next = match key.parse::<usize>() {
                Ok(index) if value.is_array() => value.get(index),
                _ => value.get(key),
            }?;
            value = next.get_ref();
            Some(next.span())
        })
    }
}
