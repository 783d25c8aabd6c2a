//! Checking that what a file names is in its pack.

use std::fmt::Display;

use super::faults::Faults;
use super::finding::Code;
use super::layout::{Media, RuleKind};
use super::locator::KeyLocator;
use super::pack::Pack;
use super::source::Source;
use crate::content::basics::{Name, unknown};

/// Reports the faults of one file. Each `path` is the keys that lead to the value at fault.
pub struct Verifier<'a> {
    pub pack: &'a Pack,
    pub faults: &'a mut Faults,
    keys: KeyLocator<'a>,
}

impl<'a> Verifier<'a> {
    pub fn new(pack: &'a Pack, source: &'a Source, faults: &'a mut Faults) -> Self {
        Self { pack, faults, keys: source.keys() }
    }

    pub fn fault(&mut self, code: Code, path: &[&str], message: impl Display) {
        self.faults.add(|| self.keys.finding(code, path, message));
    }

    /// Requires the rule of this name, if one is given.
    pub fn rule<'n>(&mut self, kind: RuleKind, path: &[&str], name: impl Into<Option<&'n Name>>) {
        if let Some(name) = name.into()
            && !self.pack.has(&kind.path(name))
        {
            self.faults.add(|| {
                let known = self.pack.names(kind.folder(), "toml");
                self.keys.finding(Code::UnknownName, path, not_among(&known, kind, name))
            });
        }
    }

    /// Requires the picture or sound of this name, if one is given.
    pub fn media<'n>(&mut self, media: Media, path: &[&str], name: impl Into<Option<&'n Name>>) {
        if let Some(name) = name.into()
            && !self.pack.has(&media.path(name))
        {
            self.faults.add(|| {
                let known = self.pack.names(media.folder(), media.extension());
                self.keys.finding(Code::MissingArt, path, not_among(&known, media, name))
            });
        }
    }
}

fn not_among(known: &[Name], kind: impl Display, name: &Name) -> String {
    unknown(&kind.to_string(), name.as_str(), known.iter().map(Name::as_str))
}
