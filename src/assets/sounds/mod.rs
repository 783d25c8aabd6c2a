//! Samples and music.

mod sample;
mod tune;

use std::collections::HashMap;
use std::sync::Arc;

pub use sample::Sample;
pub use tune::{Mood, Tune, stray_moods};

use crate::content::{Faults, Media, Name, Pack};

/// Every sample by name, each in one or more takes, and every tune.
pub struct Sounds {
    takes: HashMap<String, Vec<Arc<Sample>>>,
    tunes: HashMap<Name, Arc<Tune>>,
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
        let mut tunes = HashMap::new();
        for name in pack.names(Media::Music.folder(), "mod") {
            if let Some(tune) = faults.gather(Tune::load(pack, &name)) {
                tunes.insert(name, Arc::new(tune));
            }
        }
        faults.or(Some(Self { takes, tunes }))
    }

    pub fn takes(&self, name: &str) -> &[Arc<Sample>] {
        self.takes.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn tune(&self, name: &Name) -> Option<&Arc<Tune>> {
        self.tunes.get(name)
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
