//! Samples and music.

mod decoder;
mod sample;
mod tune;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

pub use decoder::{Block, Decoder, mean};
pub use sample::Sample;
pub use tune::{Mood, Piece, Tune};

use crate::content::{Faults, Media, Name, Pack};
use sample::Room;

/// The formats that every release has read. A pack from before the others were may hold one that cannot be played.
const MUST_PLAY: [&str; 2] = [".wav", ".mod"];

/// Every sample by name, each in one or more takes, and every tune.
pub struct Sounds {
    takes: HashMap<String, Vec<Arc<Sample>>>,
    tunes: HashMap<Name, Arc<Tune>>,
    /// A recorded tune is also the sound `music/NAME`, and is decoded whole only if it is asked for as that.
    tunes_as_samples: HashMap<String, OnceLock<Vec<Arc<Sample>>>>,
    /// Files that cannot be played, and are left silent.
    pub left_silent: Faults,
}

impl Sounds {
    /// `NAME.2.wav` and so on are further takes of `NAME.wav`.
    pub fn load(pack: &Pack) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let mut left_silent = Faults::default();
        let mut note = |path: &str, found: Faults| {
            let must_play = MUST_PLAY.iter().any(|extension| path.ends_with(extension));
            if must_play { &mut faults } else { &mut left_silent }.0.extend(found.0);
        };
        let mut room = Room::default();
        let mut takes = HashMap::new();
        for name in pack.names(Media::Sound) {
            let paths = paths_of_takes(pack, &name);
            let load =
                |path: &String| Sample::load(pack, path, &mut room).map_err(|found| note(path, found)).ok();
            takes.insert(name.to_string(), paths.iter().filter_map(load).map(Arc::new).collect());
        }
        let mut tunes = HashMap::new();
        for name in pack.names(Media::Music) {
            let load = |path: &str| Piece::load(pack, path).map_err(|found| note(path, found)).ok();
            if let Some(tune) = Tune::load(pack, &name, load) {
                tunes.insert(name, Arc::new(tune));
            }
        }
        let tunes_as_samples = tunes.keys().map(|name| (name.to_string(), OnceLock::new())).collect();
        if !faults.0.is_empty() {
            faults.0.append(&mut left_silent.0);
        }
        faults.or(Some(Self { takes, tunes, tunes_as_samples, left_silent }))
    }

    pub fn takes(&self, name: &str) -> &[Arc<Sample>] {
        self.takes.get(name).or_else(|| self.tune_as_a_sample(name)).map_or(&[], Vec::as_slice)
    }

    pub fn tune(&self, name: &Name) -> Option<&Arc<Tune>> {
        self.tunes.get(name)
    }

    fn tune_as_a_sample(&self, name: &str) -> Option<&Vec<Arc<Sample>>> {
        let name = name.strip_prefix("music/")?;
        let Piece::Recording(stream) = &*self.tune(&Name::known(name))?.usual else { return None };
        let decode = || Sample::decode(stream, &mut Room::default()).into_iter().map(Arc::new).collect();
        Some(self.tunes_as_samples.get(name)?.get_or_init(decode))
    }
}

/// A pack's own sound is not mixed with the other takes of the one that it replaces.
fn paths_of_takes(pack: &Pack, name: &Name) -> Vec<String> {
    let Some(first) = pack.find(Media::Sound, name.as_str()) else { return Vec::new() };
    let is_built_in = pack.is_built_in(&first);
    let later = (2..).map_while(|take| pack.find(Media::Sound, &format!("{name}.{take}")));
    let mut paths = vec![first];
    paths.extend(later.take_while(|path| pack.is_built_in(path) == is_built_in));
    paths
}
