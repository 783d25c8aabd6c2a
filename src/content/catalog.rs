//! All the rules of one kind, and the handles that stand for them.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::finding::{Code, Faults};
use super::name::{Name, unknown};
use super::pack::{Media, Pack};
use super::source::{Keys, within_bulk_limit};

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

/// The kinds of rule file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Species,
    Weapon,
    Missile,
    Thing,
    Style,
    Difficulty,
}

impl Kind {
    pub fn folder(self) -> &'static str {
        match self {
            Self::Species => "levels/rules/species",
            Self::Weapon => "levels/rules/weapons",
            Self::Missile => "levels/rules/missiles",
            Self::Thing => "levels/rules/things",
            Self::Style => "levels/rules/styles",
            Self::Difficulty => "levels/rules/difficulty",
        }
    }

    pub fn path(self, name: &Name) -> String {
        format!("{}/{name}.toml", self.folder())
    }
}

/// A file under `levels/rules`.
pub trait Rule: DeserializeOwned {
    const KIND: Kind;

    /// Checks whatever the file says that its types cannot, such as the names that it uses.
    fn verify(&self, id: &Name, verifier: &mut Verifier);
}

/// Checks one file's references against its pack.
pub struct Verifier<'a> {
    pub pack: &'a Pack,
    pub keys: Keys<'a>,
    pub faults: &'a mut Faults,
}

impl Verifier<'_> {
    pub fn fault(&mut self, code: Code, path: &[&str], message: impl fmt::Display) {
        self.faults.add(|| self.keys.finding(code, path, message));
    }

    pub fn rule<'n>(&mut self, kind: Kind, path: &[&str], name: impl Into<Option<&'n Name>>) {
        if let Some(name) = name.into().filter(|name| !self.pack.has(&kind.path(name))) {
            self.unknown(Code::UnknownName, &kind.to_string(), path, name, (kind.folder(), "toml"));
        }
    }

    pub fn media<'n>(&mut self, media: Media, path: &[&str], name: impl Into<Option<&'n Name>>) {
        if let Some(name) = name.into().filter(|name| !self.pack.has(&media.path(name))) {
            let files = (media.folder(), media.extension());
            self.unknown(Code::MissingArt, &media.to_string(), path, name, files);
        }
    }

    fn unknown(&mut self, code: Code, kind: &str, path: &[&str], name: &Name, files: (&str, &str)) {
        self.faults.add(|| {
            let known = self.pack.names(files.0, files.1);
            self.keys.finding(code, path, unknown(kind, name.as_str(), known.iter().map(Name::as_str)))
        });
    }
}

/// Rules in the order of their names.
#[derive(Debug)]
pub struct Catalog<T>(Vec<(Name, T)>);

impl<T: Rule> Catalog<T> {
    /// Adds the text of each file to `texts`, by its path.
    pub fn load(pack: &Pack, texts: &mut BTreeMap<String, String>, faults: &mut Faults) -> Self {
        let read = |name: Name| {
            let path = Some(T::KIND.path(&name)).filter(|_| !faults.is_full())?;
            let source = faults.gather(pack.source(&path))?;
            faults.gather(within_bulk_limit(
                texts.values().chain([&source.text]).map(String::len),
                &source.file,
            ))?;
            texts.insert(path, source.text.clone());
            let rule: T = source.parse_around(faults)?;
            rule.verify(&name, &mut Verifier { pack, keys: source.keys(), faults });
            Some((name, rule))
        };
        Self(pack.names(T::KIND.folder(), "toml").into_iter().filter_map(read).collect())
    }
}

impl<T> Catalog<T> {
    pub fn find(&self, name: &Name) -> Option<Id<T>> {
        let index = self.0.binary_search_by(|(known, _)| known.cmp(name)).ok()?;
        Some(Id(index as u32, PhantomData))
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
