//! A text file, and the way from its TOML to a typed value with every fault located.

use std::cell::OnceCell;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::finding::{Code, Faults, Finding};
use super::name::unknown;

const MEGABYTE: u64 = 1 << 20;
pub const TEXT_LIMIT_MB: u64 = 4;
const BULK_LIMIT_MB: u64 = 64;
/// The newest version of the TOML formats that this build reads.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    /// What messages call the file.
    pub file: String,
    pub text: String,
}

impl Source {
    pub fn new(file: impl Into<String>, bytes: &[u8]) -> Self {
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
        Self { file: file.into(), text }
    }

    pub fn open(path: &Path) -> Result<Self, Faults> {
        Self::read_from(path, File::open(path))
    }

    /// As [`open`](Self::open), for a file that someone else has tried to open.
    pub fn read_from(path: &Path, opened: io::Result<impl Read>) -> Result<Self, Faults> {
        Ok(Self::new(path.display().to_string(), &read_within(path, opened, TEXT_LIMIT_MB)?))
    }

    pub fn finding(&self, code: Code, span: Range<usize>, message: impl Display) -> Finding {
        Finding::about(&self.file, code, message).located(&self.text, span)
    }

    /// Reads the file as a `T`, or reports all that stands in the way.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Faults> {
        let mut faults = Faults::default();
        let value = self.parse_around(&mut faults);
        faults.or(value)
    }

    /// Reads the file as a `T`, leaving out each faulty key, so that one pass finds them all.
    pub fn parse_around<T: DeserializeOwned>(&self, faults: &mut Faults) -> Option<T> {
        let parsed = DeTable::parse(&self.text).map_err(|error| {
            let message = format!("this is not valid TOML: {}", error.message());
            self.finding(Code::Syntax, error.span().unwrap_or(0..0), message)
        });
        let mut table = faults.gather(parsed)?;
        faults.gather(self.take_format(table.get_mut()))?;
        let mut removed: Vec<String> = Vec::new();
        // Each retry copies the table, so a huge file gets few.
        for _ in 0..(TEXT_LIMIT_MB * MEGABYTE / 4) as usize / (self.text.len() + 10_000) + 1 {
            let error = match T::deserialize(Deserializer::from(table.clone())) {
                Ok(value) => return Some(value),
                Err(error) => error,
            };
            let span = error.span().unwrap_or(0..0);
            let (code, message) = explain(error.message());
            let is_echo = code == Code::MissingKey && removed.iter().any(|key| message.contains(key));
            if !is_echo {
                faults.add(|| self.finding(code, span.clone(), message));
            }
            removed.push(format!("`{}`", remove_entry(table.get_mut(), &span)?));
        }
        None
    }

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
        match u32::deserialize(toml::de::ValueDeserializer::from(value)) {
            Ok(1..=FORMAT) => Ok(()),
            Ok(newer @ 1..) => {
                let message =
                    format!("format {newer} needs a newer Broodcall; this one reads format {FORMAT}");
                Err(self.finding(Code::NewerFormat, span, message))
            }
            _ => Err(self.finding(Code::BadValue, span, format!("write `format = {FORMAT}`"))),
        }
    }

    /// Whether the file sets `key` at its top level.
    pub fn has_key(&self, key: &str) -> bool {
        DeTable::parse_recoverable(&self.text).0.get_ref().contains_key(key)
    }

    /// The text that the file gives `key` at its top level.
    pub fn text_of(&self, key: &str) -> Option<String> {
        Some(DeTable::parse_recoverable(&self.text).0.get_ref().get(key)?.get_ref().as_str()?.to_owned())
    }

    /// Its name without folder or extension, in lower case.
    pub fn stem(&self) -> String {
        Path::new(&self.file).file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub fn keys(&self) -> Keys<'_> {
        Keys { source: self, root: OnceCell::new() }
    }
}

/// Finds values in a file by their keys, for faults that show only after it has been read.
pub struct Keys<'a> {
    source: &'a Source,
    root: OnceCell<DeValue<'a>>,
}

impl Keys<'_> {
    /// A finding at the value that `path` leads to, or as far along it as the file goes.
    pub fn finding(&self, code: Code, path: &[&str], message: impl Display) -> Finding {
        let parse = || DeValue::Table(DeTable::parse_recoverable(&self.source.text).0.into_inner());
        let mut value = self.root.get_or_init(parse);
        let mut span = 0..0;
        for &key in path {
            let next = match key.parse::<usize>() {
                Ok(index) if value.is_array() => value.get(index),
                _ => value.get(key),
            };
            let Some(next) = next else { break };
            (value, span) = (next.get_ref(), next.span());
        }
        self.source.finding(code, span, message)
    }
}

/// The bytes of a file, refusing one of more than `limit_mb` without reading the rest.
pub fn read(path: &Path, limit_mb: u64) -> Result<Vec<u8>, Finding> {
    read_within(path, File::open(path), limit_mb)
}

fn read_within(path: &Path, opened: io::Result<impl Read>, limit_mb: u64) -> Result<Vec<u8>, Finding> {
    let about = |code, message: String| Finding::about(&path.display().to_string(), code, message);
    let mut bytes = Vec::new();
    opened
        .and_then(|file| file.take(limit_mb * MEGABYTE + 1).read_to_end(&mut bytes))
        .map_err(|error| about(Code::Unreadable, format!("cannot read this file: {error}")))?;
    if bytes.len() as u64 > limit_mb * MEGABYTE {
        return Err(about(Code::OverLimit, format!("this file is over the limit of {limit_mb} MB")));
    }
    Ok(bytes)
}

/// Refuses a set of texts, the last of them from `file`, that together are too much to keep in memory.
pub fn within_bulk_limit(lengths: impl Iterator<Item = usize>, file: &str) -> Result<(), Finding> {
    let message = format!("with this file, the pack's text is over the limit of {BULK_LIMIT_MB} MB");
    match lengths.sum::<usize>() as u64 <= BULK_LIMIT_MB * MEGABYTE {
        true => Ok(()),
        false => Err(Finding::about(file, Code::OverLimit, message)),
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
