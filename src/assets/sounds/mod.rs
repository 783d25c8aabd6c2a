//! Samples and music modules.

mod sample;

use std::collections::HashMap;
use std::sync::Arc;

use xmrs::prelude::Module;

pub use sample::Sample;

use crate::content::{Code, Faults, Finding, Media, Name, Pack};

/// Every sample by name, each in one or more takes, and every module.
pub struct Sounds {
    takes: HashMap<String, Vec<Arc<Sample>>>,
    /// A player borrows its module for as long as the sound device plays it, so they are never freed.
    modules: HashMap<Name, &'static Module>,
}

impl Sounds {
    /// `NAME.2.wav` and so on are further takes of `NAME.wav`.
    pub fn load(pack: &Pack) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let mut takes = HashMap::new();
        for name in pack.names(Media::Sound.folder(), "wav") {
            let paths = paths_of_takes(pack, &name);
            let samples = paths.iter().filter_map(|path| faults.gather(Sample::load(pack, path)));
            takes.insert(name.to_string(), samples.map(Arc::new).collect());
        }
        let mut modules = HashMap::new();
        for name in pack.names(Media::Music.folder(), "mod") {
            if let Some(module) = faults.gather(load_module(pack, &Media::Music.path(&name))) {
                modules.insert(name, module);
            }
        }
        faults.or(Some(Self { takes, modules }))
    }

    pub fn takes(&self, name: &str) -> &[Arc<Sample>] {
        self.takes.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn module(&self, name: &Name) -> Option<&'static Module> {
        self.modules.get(name).copied()
    }
}

/// A pack's own sound is not mixed with the other takes of the one that it replaces.
fn paths_of_takes(pack: &Pack, name: &Name) -> Vec<String> {
    let first = Media::Sound.path(name);
    let is_built_in = pack.is_built_in(&first);
    let later = (2..).map(|take| format!("{}/{name}.{take}.wav", Media::Sound.folder()));
    let mut paths = vec![first];
    paths.extend(later.take_while(|path| pack.has(path) && pack.is_built_in(path) == is_built_in));
    paths
}

fn load_module(pack: &Pack, path: &str) -> Result<&'static Module, Faults> {
    let Ok(module) = Module::load_mod(&pack.bytes(path)?) else {
        let message = "this is not a readable ProTracker module";
        return Err(Finding::about(&pack.label(path), Code::Unreadable, message).into());
    };
    Ok(Box::leak(Box::new(module)))
}
