//! Reading each rule's file, after the one that it extends.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::inheriting::inherit;
use super::slips;
use crate::content::basics::Name;
use crate::content::files::{
    Code, Extension, Faults, Finding, GAME_FILE, Mentions, Pack, RuleKind, Source, Verifier, not_found,
    within_bulk_limit, written_out,
};

const LONGEST_CHAIN: usize = 32;
/// What `game.toml` calls itself.
pub const GAME: &str = "game";

/// A file under `levels/rules`.
pub trait Rule: DeserializeOwned {
    /// `game.toml` is of none.
    const KIND: Option<RuleKind>;

    /// Checks whatever the file says that its types cannot, such as the names that it uses.
    fn verify(&self, id: &Name, verifier: &mut Verifier);

    /// Warns of keys that do nothing beside the others.
    fn find_idle_keys(&self, _: &mut Verifier) {}
}

pub struct RuleReader<'a> {
    pack: &'a Pack,
    pub faults: Faults,
    pub warnings: Faults,
    pub mentions: Mentions,
    /// By path. One that extends another is written out in full, so that a save needs no other file.
    pub texts: BTreeMap<String, String>,
    /// What messages call each file that extends another, and that other.
    bases: Vec<(String, String)>,
}

/// The rules of one kind that have been tried.
struct Tried<T> {
    /// `None` for one that could not be read.
    rules: BTreeMap<Name, Option<Read<T>>>,
    /// Those that are waiting, each for the next.
    heirs: Vec<Name>,
}

struct Read<T> {
    rule: T,
    /// How many files it is made of.
    chain: usize,
    /// Whether every key of it was understood, so that another can extend it.
    is_whole: bool,
}

impl<'a> RuleReader<'a> {
    pub fn new(pack: &'a Pack) -> Self {
        Self {
            pack,
            faults: Faults::default(),
            warnings: Faults::default(),
            mentions: Mentions::new(),
            texts: BTreeMap::new(),
            bases: Vec::new(),
        }
    }

    /// In the order of their names, without those that cannot be read.
    pub fn read_all<T: Rule>(&mut self) -> Vec<(Name, T)> {
        let names = T::KIND.map_or(vec![Name::known(GAME)], |kind| self.pack.names(kind));
        let mut tried = Tried { rules: BTreeMap::new(), heirs: Vec::new() };
        for name in &names {
            self.read_once(name, &mut tried);
        }
        tried.rules.into_iter().filter_map(|(name, read)| Some((name, read?.rule))).collect()
    }

    /// A fault that a file has only from its base is reported in the base alone.
    pub fn drop_inherited_faults(&mut self) {
        let all = self.faults.0.clone();
        let is_inherited = |finding: &Finding| {
            let mut bases = self.bases.iter().filter(|(heir, _)| *heir == finding.file);
            bases.any(|(_, base)| all.iter().any(|own| own.file == *base && own.message == finding.message))
        };
        self.faults.0.retain(|finding| !is_inherited(finding));
    }

    fn read_once<T: Rule>(&mut self, name: &Name, tried: &mut Tried<T>) {
        if !tried.rules.contains_key(name) && !self.faults.is_full() {
            tried.heirs.push(name.clone());
            let read = self.read(name, tried);
            tried.heirs.pop();
            tried.rules.insert(name.clone(), read);
        }
    }

    fn read<T: Rule>(&mut self, name: &Name, tried: &mut Tried<T>) -> Option<Read<T>> {
        let path = path_of::<T>(name);
        let source = self.faults.gather(self.pack.source(&path))?;
        let mut keys = self.faults.gather(source.keys_but_format())?;
        let extension = self.faults.gather(Extension::take(&source, &mut keys))?;
        let base;
        let mut chain = 1;
        let mut text = source.text.clone();
        if let Some(extension) = &extension {
            let found = self.base_of(name, extension, tried);
            (base, chain) = self.faults.gather(found)??;
            keys = self.faults.gather(inherit(keys, &base, extension, name, T::KIND, Some(self.pack)))?;
            text = written_out(&keys).unwrap_or(text);
        }
        let lengths = self.texts.values().chain([&text]).map(String::len);
        self.faults.gather(within_bulk_limit(lengths, &source.file))?;
        self.texts.insert(path.clone(), text);

        let found_before = self.faults.0.len();
        let rule: Option<T> = source.read_around(keys.clone(), &mut self.faults);
        for finding in &mut self.faults.0[found_before..] {
            slips::advise(finding, &path, name, T::KIND, extension.is_some());
        }
        let rule = rule?;
        let is_whole = self.faults.0.len() == found_before;
        let locator = || source.keys_as_laid(keys.clone(), extension.as_ref());
        let mut verifier = Verifier::with_keys(self.pack, locator(), &mut self.faults);
        rule.verify(name, &mut verifier);
        self.mentions.append(&mut verifier.mentions);
        if !self.pack.is_built_in(&path) {
            rule.find_idle_keys(&mut Verifier::with_keys(self.pack, locator(), &mut self.warnings));
        }
        if extension.is_none() && self.pack.replaces(&path) {
            self.warnings.0.extend(slips::of_a_stub(&source, &path, name));
        }
        Some(Read { rule, chain, is_whole })
    }

    /// With the length of the chain that it makes. `None` if the base has faults, which are its own to report.
    fn base_of<T: Rule>(
        &mut self,
        name: &Name,
        extension: &Extension,
        tried: &mut Tried<T>,
    ) -> Result<Option<(Source, usize)>, Finding> {
        let base = &extension.base;
        let path = path_of::<T>(base);
        let too_long = || {
            extension.finding(
                Code::OverLimit,
                format!("this is over the limit of {LONGEST_CHAIN} files that extend each other"),
            )
        };
        if base == name {
            let message =
                format!("this file extends itself, and there is no built-in `{name}` for it to replace");
            let built_in =
                Pack::built_in().source(&path).map_err(|_| extension.finding(Code::BadValue, message))?;
            return Ok(Some((built_in, 2)));
        }
        let Some(kind) = T::KIND else {
            return Err(extension.finding(Code::UnknownName, format!("write `extends = \"{GAME}\"`")));
        };
        if !self.pack.has(&path) {
            return Err(extension.finding(Code::UnknownName, not_found(self.pack, kind.into(), base)));
        }
        if let Some(start) = tried.heirs.iter().position(|heir| heir == base) {
            let ring: Vec<&str> = [name].into_iter().chain(&tried.heirs[start..]).map(Name::as_str).collect();
            let message = format!("these extend each other in a ring: `{}`", ring.join("` extends `"));
            return Err(extension.finding(Code::BadValue, message));
        }
        if tried.heirs.len() >= LONGEST_CHAIN {
            return Err(too_long());
        }
        self.mentions.insert((kind.into(), base.clone()));
        self.bases.push((self.pack.label(&kind.path(name)), self.pack.label(&path)));
        self.read_once(base, tried);
        match tried.rules.get(base) {
            Some(Some(read)) if read.chain >= LONGEST_CHAIN => Err(too_long()),
            Some(Some(read)) if read.is_whole => Ok(Some((
                Source { file: self.pack.label(&path), text: self.texts[&path].clone() },
                read.chain + 1,
            ))),
            _ => Ok(None),
        }
    }
}

fn path_of<T: Rule>(name: &Name) -> String {
    T::KIND.map_or(GAME_FILE.to_owned(), |kind| kind.path(name))
}
