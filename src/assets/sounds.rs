//! Samples and music modules.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::Arc;

use hound::{SampleFormat, WavReader};
use xmrs::prelude::Module;

use crate::content::{Code, Faults, Finding, Media, Name, Pack};

/// A sound in one channel.
#[derive(Debug)]
pub struct Sample {
    pub rate: u32,
    pub levels: Vec<i16>,
}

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
            let first = Media::Sound.path(&name);
            // A pack's own sound is not mixed with the other takes of the one that it replaces.
            let belongs =
                |path: &String| pack.has(path) && pack.is_built_in(path) == pack.is_built_in(&first);
            let paths = [first.clone()]
                .into_iter()
                .chain((2..).map(|take| format!("sounds/{name}.{take}.wav")).take_while(belongs));
            takes.insert(
                name.to_string(),
                paths.filter_map(|path| faults.gather(load_sample(pack, &path))).collect(),
            );
        }
        let modules = (pack.names(Media::Music.folder(), "mod").into_iter())
            .filter_map(|name| {
                Some((name.clone(), faults.gather(load_module(pack, &Media::Music.path(&name)))?))
            })
            .collect();
        faults.or(Some(Self { takes, modules }))
    }

    pub fn takes(&self, name: &str) -> &[Arc<Sample>] {
        self.takes.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn module(&self, name: &Name) -> Option<&'static Module> {
        self.modules.get(name).copied()
    }
}

fn load_sample(pack: &Pack, path: &str) -> Result<Arc<Sample>, Faults> {
    let unreadable = |error| {
        Finding::about(&pack.label(path), Code::Unreadable, format!("this is not a readable WAV: {error}"))
    };
    Ok(Arc::new(decode_wav(&pack.bytes(path)?).map_err(unreadable)?))
}

fn decode_wav(bytes: &[u8]) -> hound::Result<Sample> {
    let reader = WavReader::new(Cursor::new(bytes))?;
    let spec = reader.spec();
    let full_scale = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
    let interleaved: Vec<f32> = match spec.sample_format {
        SampleFormat::Float => reader.into_samples().collect::<Result<_, _>>()?,
        SampleFormat::Int => reader
            .into_samples::<i32>()
            .map(|level| Ok(level? as f32 / full_scale))
            .collect::<hound::Result<_>>()?,
    };
    let mono = |frame: &[f32]| (frame.iter().sum::<f32>() / frame.len() as f32 * 32768.0) as i16;
    Ok(Sample {
        rate: spec.sample_rate.max(1),
        levels: interleaved.chunks(spec.channels.into()).map(mono).collect(),
    })
}

fn load_module(pack: &Pack, path: &str) -> Result<&'static Module, Faults> {
    let unreadable =
        |_| Finding::about(&pack.label(path), Code::Unreadable, "this is not a readable ProTracker module");
    Ok(Box::leak(Box::new(Module::load_mod(&pack.bytes(path)?).map_err(unreadable)?)))
}
