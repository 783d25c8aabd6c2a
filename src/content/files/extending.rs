//! Laying the keys of a file with `extends` over those of the file that it names.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, ValueDeserializer};

use super::finding::{Code, Finding};
use super::parse::FORMAT;
use super::source::{Source, Table};
use crate::content::basics::{Name, unknown};

/// Its entries are glyphs, in which case matters, and one that is given again is a new entry.
const LEGEND: &str = "legend";
/// What people write for `extends`.
const OTHER_WORDS: [&str; 6] = ["extend", "Extends", "inherit", "inherits", "base", "parent"];
/// Each change searches the list.
const LONGEST_LIST_TO_CHANGE: usize = 256;
/// No list of a rule's has such a value of its own.
const GAP: DeValue = DeValue::Boolean(false);

/// What a file says of the one that it extends.
pub struct Extension<'a> {
    source: &'a Source,
    pub base: Name,
    span: Range<usize>,
    without: Vec<Spanned<String>>,
}

impl<'a> Extension<'a> {
    /// Takes `extends` and `without` out of a file's keys, since no format's type has fields for them.
    pub fn take(source: &'a Source, own: &mut Table) -> Result<Option<Self>, Finding> {
        if let Some(key) = own.get_ref().keys().find(|key| OTHER_WORDS.contains(&key.get_ref().as_ref())) {
            let message = format!("unknown key `{}`; did you mean `extends`?", key.get_ref());
            return Err(source.finding(Code::UnknownKey, key.span(), message));
        }
        let without = take_key::<Vec<Spanned<String>>>(source, own, "without")?;
        match (take_key::<Name>(source, own, "extends")?, without) {
            (Some(base), without) => {
                let without = without.map(Spanned::into_inner).unwrap_or_default();
                Ok(Some(Self { source, span: base.span(), base: base.into_inner(), without }))
            }
            (None, Some(without)) => {
                Err(source.finding(Code::MissingKey, without.span(), "`without` goes with `extends`"))
            }
            (None, None) => Ok(None),
        }
    }

    pub fn finding(&self, code: Code, message: String) -> Finding {
        self.source.finding(code, self.span.clone(), message)
    }

    /// Whatever comes from `base` is located at the key `extends`.
    pub fn lay<'t>(&self, own: Table<'t>, base: DeTable<'t>) -> Result<Table<'t>, Finding> {
        let mut all = self.relocated(base);
        for path in &self.without {
            self.remove(&mut all, path.get_ref())
                .map_err(|message| self.source.finding(Code::UnknownKey, path.span(), message))?;
        }
        let span = own.span();
        self.merge(own.into_inner(), &mut all)?;
        self.close_gaps(&mut all);
        Ok(Spanned::new(span, all))
    }

    /// Gives `key` a value that neither file has.
    pub fn add<'t>(&self, table: &mut DeTable<'t>, key: &'static str, value: DeValue<'t>) {
        table.remove(key);
        table.insert(Spanned::new(self.span.clone(), key.into()), Spanned::new(self.span.clone(), value));
    }

    pub fn add_name(&self, table: &mut DeTable, key: &'static str, name: &Name) {
        self.add(table, key, DeValue::String(name.to_string().into()));
    }

    /// `path` is keys with dots between them. One of a list leaves a gap, so that the rest keep their numbers.
    fn remove(&self, table: &mut DeTable, path: &str) -> Result<(), String> {
        if table.remove(path).is_some() {
            return Ok(());
        }
        let (key, rest) = path.split_once('.').unwrap_or((path, ""));
        match table.get_mut(key).map(Spanned::get_mut) {
            Some(DeValue::Table(inner)) => self.remove(inner, rest),
            Some(DeValue::Array(items)) if is_a_list_of_tables(items) => {
                let (word, rest) = rest.split_once('.').unwrap_or((rest, ""));
                let index = item_called(word, items)?;
                match items.as_mut()[index].get_mut() {
                    DeValue::Table(item) if !rest.is_empty() => return self.remove(item, rest),
                    item => *item = GAP,
                }
                Ok(())
            }
            _ => Err(unknown("inherited key", path, table.keys().map(|key| key.get_ref().as_ref()))),
        }
    }

    fn close_gaps(&self, table: &mut DeTable) {
        let is_a_gap = |item: &Spanned<DeValue>| item.get_ref().is_bool() && item.span() == self.span;
        for (_, value) in table.iter_mut() {
            match value.get_mut() {
                DeValue::Table(inner) => self.close_gaps(inner),
                DeValue::Array(items) => {
                    *items = items.iter().filter(|item| !is_a_gap(item)).cloned().collect()
                }
                _ => {}
            }
        }
    }

    fn merge<'t>(&self, own: DeTable<'t>, all: &mut DeTable<'t>) -> Result<(), Finding> {
        let spellings: BTreeMap<String, String> =
            all.keys().map(|key| (key.get_ref().to_lowercase(), key.get_ref().to_string())).collect();
        for (key, value) in own {
            let old = spellings.get(&key.get_ref().to_lowercase()).and_then(|old| all.remove(old.as_str()));
            let span = value.span();
            let merged = match (value.into_inner(), old.map(Spanned::into_inner)) {
                (DeValue::Table(glyphs), Some(DeValue::Table(mut old))) if key.get_ref() == LEGEND => {
                    for (glyph, entry) in glyphs {
                        old.remove(glyph.get_ref().as_ref());
                        old.insert(glyph, entry);
                    }
                    DeValue::Table(old)
                }
                (DeValue::Table(changes), Some(DeValue::Table(mut old))) => {
                    self.merge(changes, &mut old)?;
                    DeValue::Table(old)
                }
                (DeValue::Table(changes), Some(DeValue::Array(mut old))) if is_a_list_of_tables(&old) => {
                    self.change_items(changes, &mut old)?;
                    DeValue::Array(old)
                }
                (new, _) => new,
            };
            all.insert(key, Spanned::new(span, merged));
        }
        Ok(())
    }

    /// `[attacks.melee]` or `[attacks.1]` changes one of a list, where `[[attacks]]` would replace them all.
    fn change_items<'t>(
        &self,
        changes: DeTable<'t>,
        items: &mut [Spanned<DeValue<'t>>],
    ) -> Result<(), Finding> {
        for (key, change) in changes {
            let at_the_key = |code: Code, message: String| self.source.finding(code, key.span(), message);
            let index =
                item_called(key.get_ref(), items).map_err(|message| at_the_key(Code::UnknownKey, message))?;
            let DeValue::Table(item) = items[index].get_mut() else {
                return Err(at_the_key(Code::BadValue, "`without` has taken this one out".to_owned()));
            };
            let DeValue::Table(change) = change.into_inner() else {
                return Err(at_the_key(
                    Code::BadValue,
                    "give the keys to change, as in `{ damage = 9 }`".to_owned(),
                ));
            };
            self.merge(change, item)?;
        }
        Ok(())
    }

    fn relocated<'t>(&self, table: DeTable<'t>) -> DeTable<'t> {
        let entries = table.into_iter();
        entries
            .map(|(key, value)| {
                (Spanned::new(self.span.clone(), key.into_inner()), self.relocated_value(value))
            })
            .collect()
    }

    fn relocated_value<'t>(&self, value: Spanned<DeValue<'t>>) -> Spanned<DeValue<'t>> {
        let value = match value.into_inner() {
            DeValue::Table(table) => DeValue::Table(self.relocated(table)),
            DeValue::Array(items) => {
                DeValue::Array(items.into_iter().map(|item| self.relocated_value(item)).collect())
            }
            plain => plain,
        };
        Spanned::new(self.span.clone(), value)
    }
}

/// A file that says all that `table` does, and extends nothing.
pub fn written_out(table: &Table) -> Option<String> {
    let keys = toml::Table::deserialize(Deserializer::from(table.clone())).ok()?;
    Some(format!("format = {FORMAT}\n{keys}"))
}

fn take_key<T: DeserializeOwned>(
    source: &Source,
    own: &mut Table,
    key: &str,
) -> Result<Option<Spanned<T>>, Finding> {
    let Some(value) = own.get_mut().remove(key) else { return Ok(None) };
    let span = value.span();
    match T::deserialize(ValueDeserializer::from(value)) {
        Ok(value) => Ok(Some(Spanned::new(span, value))),
        Err(error) => Err(source.finding(Code::BadValue, span, error.message())),
    }
}

fn is_a_list_of_tables(items: &[Spanned<DeValue>]) -> bool {
    items.len() <= LONGEST_LIST_TO_CHANGE && items.iter().any(|item| item.get_ref().is_table())
}

/// By its number from 1, its `name` or its `kind`.
fn item_called(word: &str, items: &[Spanned<DeValue>]) -> Result<usize, String> {
    let numbers: Vec<String> = (1..=items.len()).map(|number| number.to_string()).collect();
    let words_under = |key: &str| -> Vec<&str> {
        items
            .iter()
            .map(|item| item.get_ref().get(key).and_then(|word| word.get_ref().as_str()).unwrap_or(""))
            .collect()
    };
    let ways = [numbers.iter().map(String::as_str).collect(), words_under("name"), words_under("kind")];
    for words in &ways {
        let called: Vec<usize> =
            (0..items.len()).filter(|&index| words[index].eq_ignore_ascii_case(word)).collect();
        match called[..] {
            [] => {}
            [only] => return Ok(only),
            [first, ..] => {
                return Err(format!("more than one is a `{word}`; use a number, such as `{}`", first + 1));
            }
        }
    }
    let mut known: Vec<&str> = ways.concat();
    known.retain(|word| !word.is_empty());
    known.sort_unstable();
    known.dedup();
    Err(unknown("entry", word, known))
}
