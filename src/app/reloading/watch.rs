//! Noticing that an author has saved a file.
//!
//! It polls the names, sizes and times of the files, which works however an editor saves and on any file system.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::app::loaded_game::LoadedGame;
use crate::content::{Media, Pack, is_a_zip};

const POLLS_EVERY_SECONDS: f32 = 0.15;

type Listing = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

pub struct Watch {
    /// As the last try at loading found them.
    tried: Listing,
    latest: Listing,
    waited: f32,
    /// Whether a sound has changed since the last good load.
    pub sounds_are_stale: bool,
}

impl Watch {
    pub fn new(loaded: &LoadedGame) -> Self {
        let listing = list(loaded);
        Self { tried: listing.clone(), latest: listing, waited: 0.0, sounds_are_stale: false }
    }

    /// Says whether the files have changed, and have then been left alone for a moment.
    pub fn poll(&mut self, loaded: &LoadedGame, seconds: f32) -> bool {
        self.waited += seconds;
        if self.waited < POLLS_EVERY_SECONDS {
            return false;
        }
        self.waited = 0.0;
        let listing = list(loaded);
        let is_settled = listing == self.latest;
        self.latest = listing;
        if !is_settled || self.latest == self.tried {
            return false;
        }
        let is_heard = |file: &Path| {
            let is_a =
                |extension: &&str| file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
            is_a_zip(file) || Media::Music.extensions().iter().any(is_a)
        };
        let [before, now] =
            [&self.tried, &self.latest].map(|files| files.iter().filter(|(file, _)| is_heard(file)));
        self.sounds_are_stale |= before.ne(now);
        self.tried.clone_from(&self.latest);
        true
    }
}

fn list(loaded: &LoadedGame) -> Listing {
    let game = &loaded.game;
    let pack = game.pack.root.as_deref().map(Pack::in_folder);
    let loose =
        game.target.as_deref().into_iter().chain([Path::new(&loaded.difficulties.current().source.file)]);
    let describe = |file: &Path| {
        let about = file.metadata().ok().filter(|about| about.is_file())?;
        Some((file.to_owned(), (about.len(), about.modified().ok())))
    };
    pack.iter().flat_map(Pack::files_on_disk).chain(loose).filter_map(describe).collect()
}
