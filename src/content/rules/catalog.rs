//! All the rules of one kind, and the handles that stand for them.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::basics::Name;
use crate::content::files::{Faults, Pack, RuleKind, Verifier, within_bulk_limit};

/// A handle to one rule in a [`Catalog`].
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T>(u32, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A file under `levels/rules`.
pub trait Rule: DeserializeOwned {
    const KIND: RuleKind;

    /// Checks whatever the file says that its types cannot, such as the names that it uses.
    fn verify(&self, id: &Name, verifier: &mut Verifier);
}

/// Rules in the order of their names.
#[derive(Debug)]
pub struct Catalog<T>(Vec<(Name, T)>);

impl<T: Rule> Catalog<T> {
    /// Adds the text of each file to `texts`, by its path.
    pub fn load(pack: &Pack, texts: &mut BTreeMap<String, String>, faults: &mut Faults) -> Self {
        let mut rules = Vec::new();
        for name in pack.names(T::KIND.folder(), "toml") {
            if faults.is_full() {
                break;
            }
            if let Some(rule) = Self::load_one(&name, pack, texts, faults) {
                rules.push((name, rule));
            }
        }
        Self(rules)
    }

    fn load_one(
        name: &Name,
        pack: &Pack,
        texts: &mut BTreeMap<String, String>,
        faults: &mut Faults,
    ) -> Option<T> {
        let path = T::KIND.path(name);
        let source = faults.gather(pack.source(&path))?;
        let lengths = texts.values().chain([&source.text]).map(String::len);
        faults.gather(within_bulk_limit(lengths, &source.file))?;
        texts.insert(path, source.text.clone());
        let rule: T = source.parse_around(faults)?;
        rule.verify(name, &mut Verifier::new(pack, &source, faults));
        Some(rule)
    }
}

impl<T> Catalog<T> {
    pub fn find(&self, name: &Name) -> Option<Id<T>> {
        let index = self.0.binary_search_by(|(known, _)| known.cmp(name)).ok()?;
        Some(Id(index as u32, PhantomData))
    }

    pub fn has(&self, id: Id<T>) -> bool {
        id.index() < self.0.len()
    }

    pub fn name(&self, id: Id<T>) -> &Name {
        &self.0[id.index()].0
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        (0..).zip(&self.0).map(|(index, (_, rule))| (Id(index, PhantomData), rule))
    }
}

impl<T> Index<Id<T>> for Catalog<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.0[id.index()].1
    }
}
