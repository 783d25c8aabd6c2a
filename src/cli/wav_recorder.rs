//! Mixing the game's sound into a file in place of a device.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Error, Result};

use crate::assets::Sounds;
use crate::audio::{Mixer, RATE, Soundscape};
use crate::content::{Pack, Ticks};
use crate::platform::tell;
use crate::world::{Event, PlayerId, World};

pub struct WavRecorder {
    soundscape: Soundscape,
    mixer: Mixer,
    listener: PlayerId,
    writer: hound::WavWriter<BufWriter<File>>,
    path: PathBuf,
}

impl WavRecorder {
    pub fn new(path: &Path, pack: &Pack, world: &World, listener: PlayerId) -> Result<Self> {
        let sounds = Sounds::load(pack);
        sounds.left_silent.0.iter().for_each(tell);
        let mut soundscape = Soundscape::new(Arc::new(sounds));
        let mut mixer = Mixer::default();
        soundscape.change_scene(world.plot.music(&world.stage.level), &mut mixer);
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let writer = hound::WavWriter::create(path, spec)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { soundscape, mixer, listener, writer, path: path.to_owned() })
    }

    pub fn finish(self) -> Result<()> {
        self.writer.finalize().map_err(|error| give_up(&self.path, error))
    }

    /// Starts sounds, and lets no time pass.
    pub fn hear(&mut self, world: &World, events: &[Event]) {
        self.soundscape.hear(world.viewer(self.listener), events, &mut self.mixer);
    }

    pub fn record(&mut self, world: &World, events: &[Event]) -> Result<()> {
        let mut frames = [[0.0; 2]; (RATE / Ticks::PER_SECOND) as usize];
        self.hear(world, events);
        self.mixer.fill(&mut frames);
        for level in frames.as_flattened() {
            self.writer
                .write_sample((level * f32::from(i16::MAX)) as i16)
                .map_err(|error| give_up(&self.path, error))?;
        }
        Ok(())
    }
}

/// It leaves no half of a file behind.
fn give_up(path: &Path, error: hound::Error) -> Error {
    if path.symlink_metadata().is_ok_and(|about| about.is_file()) {
        let _ = fs::remove_file(path);
    }
    Error::from(error).context(format!("cannot write {}", path.display()))
}
