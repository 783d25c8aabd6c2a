//! From TOML to a typed value, with every fault located.

use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, ValueDeserializer};

use super::faults::Faults;
use super::finding::{Code, Finding};
use super::limits::{MEGABYTE, TEXT_LIMIT_MB};
use super::source::Source;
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
        let parsed = DeTable::parse(&self.text).map_err(|error| {
            let mut message = format!("this is not valid TOML: {}", error.message());
            let line = self.text[..error.span().map_or(0, |span| span.start)].rsplit('\n').next();
            if message.contains("escape") || line.is_some_and(|line| line.contains(r#""\""#)) {
                message += r"; a `\` stands for itself only between single quotes, as in map = '''";
            }
            self.finding(Code::Syntax, error.span().unwrap_or(0..0), message)
        });
        let mut table = faults.gather(parsed)?;
        faults.gather(self.take_format(table.get_mut()))?;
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
