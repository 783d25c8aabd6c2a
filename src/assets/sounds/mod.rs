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

type Takes = Vec<Arc<Sample>>;

/// Every sample by name, each in one or more takes, and every tune.
pub struct Sounds {
    takes: HashMap<String, Takes>,
    tunes: HashMap<Name, Arc<Tune>>,
    /// A recorded tune is also the sound `music/NAME`, and is decoded whole only if it is asked for as that.
    tunes_as_samples: HashMap<String, OnceLock<Takes>>,
    pack: Pack,
    room: Room,
    /// Files that cannot be played. A game is better with one sound missing than not opened at all.
    pub left_silent: Faults,
}

impl Sounds {
    pub fn load(pack: &Pack) -> Self {
        let mut left_silent = Faults::default();
        let room = Room::default();
        let mut takes = HashMap::new();
        for name in pack.names(Media::Sound) {
            takes.insert(name.to_string(), load_takes(pack, name.as_str(), &room, &mut left_silent));
        }
        let mut tunes = HashMap::new();
        let mut tunes_as_samples = HashMap::new();
        for name in pack.names(Media::Music) {
            tunes_as_samples.insert(format!("music/{name}"), OnceLock::new());
            if let Some(tune) = Tune::load(pack, &name, &mut left_silent) {
                tunes.insert(name, Arc::new(tune));
            }
        }
        Self { takes, tunes, tunes_as_samples, pack: pack.clone(), room, left_silent }
    }

    pub fn takes(&self, name: &str) -> &[Arc<Sample>] {
        let decode = || load_takes(&self.pack, name, &self.room, &mut Faults::default());
        let of_a_tune = || Some(self.tunes_as_samples.get(name)?.get_or_init(decode));
        self.takes.get(name).or_else(of_a_tune).map_or(&[], Vec::as_slice)
    }

    pub fn tune(&self, name: &Name) -> Option<&Arc<Tune>> {
        self.tunes.get(name)
    }
}

/// `NAME.2.wav` and so on are further takes of `NAME.wav`. A pack's own is not mixed with those of the one that it replaces.
fn load_takes(pack: &Pack, name: &str, room: &Room, faults: &mut Faults) -> Takes {
    let Some(first) = pack.find(Media::Sound, name) else { return Vec::new() };
    let is_built_in = pack.is_built_in(&first);
    let later = (2..).map_while(|take| pack.find(Media::Sound, &format!("{name}.{take}")));
    let paths = [first].into_iter().chain(later.take_while(|path| pack.is_built_in(path) == is_built_in));
    paths.filter_map(|path| faults.gather(Sample::load(pack, &path, room))).map(Arc::new).collect()
}
