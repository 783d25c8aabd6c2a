//! A piece of music: one module, or one for each mood.

use strum::IntoEnumIterator;
use xmrs::prelude::Module;

use crate::content::{Code, Faults, Finding, Media, Name, Pack};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Quiet,
    Suspected,
    Hunted,
    Boss,
}

/// A player borrows its module for as long as the sound device plays it, so they are never freed.
pub struct Tune {
    /// `NAME.mod`, which plays in any mood that has no module of its own.
    usual: &'static Module,
    /// `NAME.quiet.mod` and so on.
    moods: Vec<(Mood, &'static Module)>,
}

impl Tune {
    pub(super) fn load(pack: &Pack, name: &Name) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let path = Media::Music.path(name);
        let usual = faults.gather(load_module(pack, &path));
        let mut moods = Vec::new();
        for mood in Mood::iter() {
            let own = path_of_mood(name, mood);
            // A pack's own tune is not mixed with the moods of the one that it replaces.
            let is_replaced = pack.is_built_in(&own) && !pack.is_built_in(&path);
            if pack.has(&own) && !is_replaced {
                moods.extend(faults.gather(load_module(pack, &own)).map(|module| (mood, module)));
            }
        }
        faults.or(usual.map(|usual| Self { usual, moods }))
    }

    /// If not, it goes round and round whatever happens.
    pub fn has_moods(&self) -> bool {
        !self.moods.is_empty()
    }

    pub fn module(&self, mood: Mood) -> &'static Module {
        let own = self.moods.iter().find(|&&(own, _)| own == mood);
        own.map_or(self.usual, |&(_, module)| module)
    }
}

/// A warning for each module whose name has a dot in it, and which is no mood of any tune.
pub fn stray_moods(pack: &Pack) -> Vec<Finding> {
    let folder = format!("{}/", Media::Music.folder());
    let mut findings = Vec::new();
    for path in pack.paths() {
        let stem = path.strip_prefix(&folder).and_then(|file| file.strip_suffix(".mod"));
        let Some((tune, word)) = stem.and_then(|stem| stem.rsplit_once('.')) else { continue };
        let is_a_tune = Name::try_from(tune.to_owned()).is_ok_and(|name| pack.has(&Media::Music.path(&name)));
        let why = if Mood::iter().all(|mood| mood.to_string() != word) {
            let moods: Vec<String> = Mood::iter().map(|mood| format!("`{mood}`")).collect();
            format!("`{word}` is not one of the moods, which are {}", moods.join(", "))
        } else if !is_a_tune {
            format!("there is no tune `{tune}.mod` for it to be a mood of")
        } else {
            continue;
        };
        findings.push(Finding::about(&pack.label(path), Code::NoEffect, format!("this never plays: {why}")));
    }
    findings
}

fn path_of_mood(name: &Name, mood: Mood) -> String {
    format!("{}/{name}.{mood}.mod", Media::Music.folder())
}

fn load_module(pack: &Pack, path: &str) -> Result<&'static Module, Faults> {
    let Ok(module) = Module::load_mod(&pack.bytes(path)?) else {
        let message = "this is not a readable ProTracker module";
        return Err(Finding::about(&pack.label(path), Code::Unreadable, message).into());
    };
    Ok(Box::leak(Box::new(module)))
}
