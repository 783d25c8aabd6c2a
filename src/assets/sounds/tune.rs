//! A piece of music: one file, or one for each mood.

use std::sync::Arc;

use strum::IntoEnumIterator;
use xmrs::prelude::Module;

use super::decoder::{Block, Decoder, cannot_be_played};
use crate::content::{Code, Faults, Finding, Media, Name, Pack, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Quiet,
    Suspected,
    Hunted,
    Boss,
}

/// One file of music.
pub enum Piece {
    Module(Arc<Module>),
    /// It is decoded as it plays.
    Recording(Stream),
}

pub struct Tune {
    /// `NAME.mod` or the like, which plays in any mood that has no file of its own.
    pub usual: Arc<Piece>,
    /// `NAME.quiet.mod` and so on.
    moods: Vec<(Mood, Arc<Piece>)>,
}

impl Tune {
    /// A file that cannot be played is left out, with the reason in `faults`.
    pub(super) fn load(pack: &Pack, name: &Name, faults: &mut Faults) -> Option<Self> {
        let mut load = |path: &str| faults.gather(Piece::load(pack, path));
        let path = pack.find(Media::Music, name.as_str())?;
        let usual = load(&path);
        let mut moods = Vec::new();
        for mood in Mood::iter() {
            let Some(own) = pack.find(Media::Music, &format!("{name}.{mood}")) else { continue };
            // A pack's own tune is not mixed with the moods of the one that it replaces.
            let is_replaced = pack.is_built_in(&own) && !pack.is_built_in(&path);
            if !is_replaced && let Some(piece) = load(&own) {
                moods.push((mood, Arc::new(piece)));
            }
        }
        Some(Self { usual: Arc::new(usual?), moods })
    }

    /// If not, it goes round and round whatever happens.
    pub fn has_moods(&self) -> bool {
        !self.moods.is_empty()
    }

    pub fn piece(&self, mood: Mood) -> &Arc<Piece> {
        let own = self.moods.iter().find(|&&(own, _)| own == mood);
        own.map_or(&self.usual, |(_, piece)| piece)
    }
}

impl Piece {
    fn load(pack: &Pack, path: &str) -> Result<Self, Faults> {
        let (module, kind) = match path.rsplit_once('.') {
            Some((_, "mod")) => (Module::load_mod(&pack.bytes(path)?), "ProTracker"),
            Some((_, "xm")) => (Module::load_xm(&pack.bytes(path)?), "FastTracker"),
            _ => return Self::load_recording(pack, path),
        };
        let message = format!("this cannot be played: it is not a readable {kind} module");
        let module = module.map_err(|_| Finding::about(&pack.label(path), Code::Unreadable, message))?;
        Ok(Self::Module(Arc::new(module)))
    }

    fn load_recording(pack: &Pack, path: &str) -> Result<Self, Faults> {
        let stream = pack.stream(path)?;
        let begun = Decoder::open(&stream).and_then(|mut decoder| decoder.read(&mut Block::default()));
        begun.map_err(|error| cannot_be_played(&pack.label(path), Media::Music, &error))?;
        Ok(Self::Recording(stream))
    }
}
