//! From TOML to a typed value, with every fault located.

use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, ValueDeserializer};

use super::faults::Faults;
use super::finding::{Code, Finding};
use super::limits::{MEGABYTE, TEXT_LIMIT_MB};
use super::source::{Source, Table};
use super::syntax;
use crate::content::basics::unknown;

/// The newest version of the TOML formats that this build reads.
pub const FORMAT: u32 = 1;

impl Source {
    /// Reads the file as a `T`, or reports all that stands in the way.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Faults> {
        let mut faults = Faults::default();
        let value = self.parse_around(&mut faults);
        faults.or(value)
    }

    /// Reads the file as a `T`, leaving out each faulty key, so that one pass finds them all.
    pub fn parse_around<T: DeserializeOwned>(&self, faults: &mut Faults) -> Option<T> {
        let table = faults.gather(self.keys_but_format())?;
        self.read_around(table, faults)
    }

    /// The file's TOML, once its `format` has been checked.
    pub fn keys_but_format(&self) -> Result<Table<'_>, Finding> {
        let mut table = DeTable::parse(&self.text).map_err(|error| syntax::explain(self, &error))?;
        self.take_format(table.get_mut())?;
        Ok(table)
    }

    /// As [`parse_around`](Self::parse_around), for a `table` whose spans are in this file.
    pub fn read_around<T: DeserializeOwned>(&self, mut table: Table, faults: &mut Faults) -> Option<T> {
        let mut removed: Vec<String> = Vec::new();
        for _ in 0..self.most_attempts() {
            let error = match T::deserialize(Deserializer::from(table.clone())) {
                Ok(value) => return Some(value),
                Err(error) => error,
            };
            let span = error.span().unwrap_or(0..0);
            let (code, message) = explain(error.message());
            let was_removed = code == Code::MissingKey && removed.iter().any(|key| message.contains(key));
            if !was_removed {
                faults.add(|| self.finding(code, span.clone(), message));
            }
            let key = remove_entry(table.get_mut(), &span)?;
            removed.push(format!("`{key}`"));
        }
        None
    }

    /// Each attempt copies the table, so a huge file gets few.
    fn most_attempts(&self) -> usize {
        const BYTES_TO_COPY: usize = (TEXT_LIMIT_MB * MEGABYTE / 4) as usize;
        BYTES_TO_COPY / (self.text.len() + 10_000) + 1
    }

    /// Checks the key `format`, and removes it, since no format's type has a field for it.
    fn take_format(&self, table: &mut DeTable) -> Result<(), Finding> {
        if table.is_empty() {
            let message = format!("the file is empty; begin it with `format = {FORMAT}`");
            return Err(self.finding(Code::MissingKey, 0..0, message));
        }
        let Some(value) = table.remove("format") else {
            let message = format!("the key `format` is missing; begin with `format = {FORMAT}`");
            return Err(self.finding(Code::MissingKey, 0..0, message));
        };
        let span = value.span();
        match u32::deserialize(ValueDeserializer::from(value)) {
            Ok(1..=FORMAT) => Ok(()),
            Ok(newer @ 1..) => {
                let message =
                    format!("format {newer} needs a newer Broodcall; this one reads format {FORMAT}");
                Err(self.finding(Code::NewerFormat, span, message))
            }
            _ => Err(self.finding(Code::BadValue, span, format!("write `format = {FORMAT}`"))),
        }
    }
}

/// Puts serde's wording into an author's terms.
fn explain(message: &str) -> (Code, String) {
    let mut quoted = message.split('`').skip(1).step_by(2);
    match quoted.next() {
        Some(key) if message.starts_with("unknown field") => (Code::UnknownKey, unknown("key", key, quoted)),
        Some(key) if message.starts_with("missing field") => {
            (Code::MissingKey, format!("the key `{key}` is missing; add it"))
        }
        _ if message == "invalid type: map, expected a sequence" => {
            (Code::BadValue, format!("{message}; put it in a list, as in [{{ ... }}]"))
        }
        _ => (Code::BadValue, message.to_owned()),
    }
}

/// Removes the innermost entry that holds `span`, and gives its key.
fn remove_entry(table: &mut DeTable, span: &Range<usize>) -> Option<String> {
    fn within(value: &mut Spanned<DeValue>, span: &Range<usize>) -> Option<String> {
        match value.get_mut() {
            DeValue::Table(table) => remove_entry(table, span),
            DeValue::Array(items) => items.iter_mut().find_map(|item| within(item, span)),
            _ => None,
        }
    }
    if let Some(key) = table.iter_mut().find_map(|(_, value)| within(value, span)) {
        return Some(key);
    }
    let holds = |outer: Range<usize>| outer.start <= span.start && span.end <= outer.end;
    let (key, _) = table.iter().find(|(key, value)| holds(key.span()) || holds(value.span()))?;
    let key = key.get_ref().to_string();
    table.remove(key.as_str());
    Some(key)
}
