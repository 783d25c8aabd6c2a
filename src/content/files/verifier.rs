//! Checking that what a file names is in its pack.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::faults::Faults;
use super::finding::Code;
use super::layout::{Kind, Media, RuleKind};
use super::locator::KeyLocator;
use super::missing::not_found;
use super::pack::Pack;
use super::source::Source;
use crate::content::basics::Name;

/// The rules, pictures and sounds that some files name.
pub type Mentions = BTreeSet<(Kind, Name)>;

/// Reports the faults of one file. Each `path` is the keys that lead to the value at fault.
pub struct Verifier<'a> {
    pub pack: &'a Pack,
    pub faults: &'a mut Faults,
    pub mentions: Mentions,
    keys: KeyLocator<'a>,
}

impl<'a> Verifier<'a> {
    pub fn new(pack: &'a Pack, source: &'a Source, faults: &'a mut Faults) -> Self {
        Self::with_keys(pack, source.keys(), faults)
    }

    pub fn with_keys(pack: &'a Pack, keys: KeyLocator<'a>, faults: &'a mut Faults) -> Self {
        Self { pack, faults, mentions: Mentions::new(), keys }
    }

    pub fn fault(&mut self, code: Code, path: &[&str], message: impl Display) {
        self.faults.add(|| self.keys.finding(code, path, message));
    }

    /// Warns of each of `keys` that the file itself gives in `table`. `purpose` says where they do work.
    pub fn idle(&mut self, table: &[&str], keys: &[&str], purpose: &str) {
        for key in keys {
            let path = [table, &[key]].concat();
            if self.keys.has(&path) {
                self.fault(Code::NoEffect, &path, format!("`{key}` does nothing here: {purpose}"));
            }
        }
    }

    /// Requires the rule of this name, if one is given.
    pub fn rule<'n>(&mut self, kind: RuleKind, path: &[&str], name: impl Into<Option<&'n Name>>) {
        let Some(name) = name.into() else { return };
        self.mentions.insert((kind.into(), name.clone()));
        if !self.pack.has(&kind.path(name)) {
            self.faults
                .add(|| self.keys.finding(Code::UnknownName, path, not_found(self.pack, kind.into(), name)));
        }
    }

    /// Requires the picture or sound of this name, if one is given.
    pub fn media<'n>(&mut self, media: Media, path: &[&str], name: impl Into<Option<&'n Name>>) {
        let Some(name) = name.into() else { return };
        self.mentions.insert((media.into(), name.clone()));
        if self.pack.find(media, name.as_str()).is_none() {
            self.faults
                .add(|| self.keys.finding(Code::MissingArt, path, not_found(self.pack, media.into(), name)));
        }
    }
}
