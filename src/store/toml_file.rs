//! A TOML file that both the game and the user edit.

use std::ops::Deref;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, TableLike};

use crate::content::{FORMAT, Faults, Source};
use crate::platform::{Place, Storage};

pub struct TomlFile<T> {
    value: T,
    storage: Rc<dyn Storage>,
    path: PathBuf,
}

impl<T: Clone + Default + Serialize + DeserializeOwned> TomlFile<T> {
    /// Takes what is sound in the file, and adds the faults of the rest to `faults`.
    pub fn open(storage: Rc<dyn Storage>, place: Place, faults: &mut Faults) -> Self {
        let mut file = Self { value: T::default(), path: storage.path(place), storage };
        file.value = parse(file.source(faults).as_ref(), faults);
        file
    }

    /// Its text as it is now, if there is such a file.
    pub fn source(&self, faults: &mut Faults) -> Option<Source> {
        if !self.storage.has(&self.path) {
            return None;
        }
        faults.gather(Source::read_from(&self.path, self.storage.open(&self.path)))
    }

    /// Makes a change, and the same one to the file as it is now. The change holds for this run of the
    /// game even if the file cannot take it.
    pub fn change(&mut self, change: impl Fn(&mut T)) -> Result<()> {
        change(&mut self.value);
        let (source, mut stored) = self.read_again()?;
        let before = to_document(&stored)?;
        change(&mut stored);
        self.write(source, &before, &to_document(&stored)?)
    }

    /// As [`Self::change`], but the file gets the new values, whatever it had. It is for a step such as a
    /// toggle, which would end elsewhere if it were made from another start.
    pub fn set(&mut self, change: impl FnOnce(&mut T)) -> Result<()> {
        let before = to_document(&self.value)?;
        change(&mut self.value);
        let (source, _) = self.read_again()?;
        self.write(source, &before, &to_document(&self.value)?)
    }

    fn read_again(&self) -> Result<(Option<Source>, T)> {
        let mut faults = Faults::default();
        let source = self.source(&mut faults);
        let stored = parse(source.as_ref(), &mut faults);
        ensure!(faults.0.is_empty(), "This is not kept, since {} has a mistake in it.", self.path.display());
        Ok((source, stored))
    }

    fn write(&self, source: Option<Source>, before: &DocumentMut, after: &DocumentMut) -> Result<()> {
        let text = match source {
            None => format!("format = {FORMAT}\n{after}"),
            Some(source) => {
                let mut document: DocumentMut = source.text.parse()?;
                amend(document.as_table_mut(), before.as_table(), after.as_table());
                document.to_string()
            }
        };
        self.storage.write(&self.path, text.as_bytes())
    }
}

impl<T> Deref for TomlFile<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

fn parse<T: Default + DeserializeOwned>(source: Option<&Source>, faults: &mut Faults) -> T {
    source.and_then(|source| source.parse_around(faults)).unwrap_or_default()
}

fn to_document(value: &impl Serialize) -> Result<DocumentMut> {
    Ok(toml::to_string(value)?.parse()?)
}

/// Changes only the keys that differ, so that the user's comments and spellings stay.
fn amend(written: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
    let spelling = |item: &Item| item.clone().into_value().map(|value| value.to_string()).ok();
    for (key, new) in after.iter() {
        let old = before.get(key);
        if old.map(spelling) != Some(spelling(new)) {
            let as_written = written.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(key));
            let key = as_written.unwrap_or(key).to_owned();
            amend_item(written.entry(&key).or_insert(Item::None), old, new);
        }
    }
}

fn amend_item(written: &mut Item, old: Option<&Item>, new: &Item) {
    if let Some(table) = written.as_table_like_mut()
        && let Some(old) = old.and_then(Item::as_table_like)
        && let Some(new) = new.as_table_like()
    {
        amend(table, old, new);
    } else if let Some(value) = written.as_value_mut()
        && let Ok(mut new) = new.clone().into_value()
    {
        *new.decor_mut() = value.decor().clone();
        *value = new;
    } else {
        *written = new.clone();
    }
}
