//! A TOML file that both the game and the user edit.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, TableLike};

use super::atomic;
use crate::content::{FORMAT, Faults, Source};

pub struct TomlFile<T> {
    value: T,
    file: PathBuf,
}

impl<T: Clone + Default + Serialize + DeserializeOwned> TomlFile<T> {
    /// Takes what is sound in the file, and gives the faults of the rest.
    pub fn open(file: PathBuf) -> (Self, Faults) {
        let mut faults = Faults::default();
        let value = read(&file, &mut faults).and_then(|source| source.parse_around(&mut faults));
        (Self { value: value.unwrap_or_default(), file }, faults)
    }

    /// Makes a change, and the same one to the file as it is now. The change holds for this run of the
    /// game even if the file cannot take it.
    pub fn change(&mut self, change: impl Fn(&mut T)) -> Result<()> {
        change(&mut self.value);
        let mut faults = Faults::default();
        let source = read(&self.file, &mut faults);
        let before: T =
            source.as_ref().and_then(|source| source.parse_around(&mut faults)).unwrap_or_default();
        if !faults.0.is_empty() {
            bail!("This is not kept, since {} has a mistake in it.", self.file.display());
        }
        let mut after = before.clone();
        change(&mut after);
        let [before, after] =
            [before, after].map(|value| -> Result<DocumentMut> { Ok(toml::to_string(&value)?.parse()?) });
        let text = match source {
            None => format!("format = {FORMAT}\n{}", after?),
            Some(source) => {
                let mut document: DocumentMut = source.text.parse()?;
                amend(document.as_table_mut(), before?.as_table(), after?.as_table());
                document.to_string()
            }
        };
        atomic::write_with_folders(&self.file, text.as_bytes())
    }
}

impl<T> std::ops::Deref for TomlFile<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

fn read(file: &Path, faults: &mut Faults) -> Option<Source> {
    faults.gather(file.exists().then(|| Source::open(file))?)
}

/// Changes only the keys that differ, so that the user's comments and spellings stay.
fn amend(written: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
    let spelling = |item: &Item| item.clone().into_value().map(|value| value.to_string()).ok();
    for (key, new) in after.iter() {
        let old = before.get(key);
        if old.map(spelling) == Some(spelling(new)) {
            continue;
        }
        let key = written
            .iter()
            .map(|(own, _)| own)
            .find(|own| own.eq_ignore_ascii_case(key))
            .unwrap_or(key)
            .to_owned();
        let place = written.entry(&key).or_insert(Item::None);
        if let (Some(own), Some(old), Some(new)) =
            (place.as_table_like_mut(), old.and_then(Item::as_table_like), new.as_table_like())
        {
            amend(own, old, new);
        } else if let (Some(own), Ok(mut new)) = (place.as_value_mut(), new.clone().into_value()) {
            *new.decor_mut() = own.decor().clone();
            *own = new;
        } else {
            *place = new.clone();
        }
    }
}
