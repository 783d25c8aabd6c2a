//! All the rules of one kind, and the handles that stand for them.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::reading::{Rule, RuleReader};
use crate::content::basics::Name;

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

/// Rules in the order of their names.
#[derive(Debug)]
pub struct Catalog<T>(Vec<(Name, T)>);

impl<T: Rule> Catalog<T> {
    pub fn load(reader: &mut RuleReader) -> Self {
        Self(reader.read_all())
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
