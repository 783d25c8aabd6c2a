//! Mixing the game's sound into a file in place of a device.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::assets::Sounds;
use crate::audio::{Mixer, RATE, Soundscape};
use crate::content::{Pack, Ticks};
use crate::world::{Event, PlayerId, World};

pub struct WavRecorder {
    soundscape: Soundscape,
    mixer: Mixer,
    listener: PlayerId,
    writer: hound::WavWriter<BufWriter<File>>,
}

impl WavRecorder {
    pub fn new(path: &Path, pack: &Pack, world: &World, listener: PlayerId) -> Result<Self> {
        let mut soundscape = Soundscape::new(Arc::new(Sounds::load(pack)?));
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
        Ok(Self { soundscape, mixer, listener, writer })
    }

    pub fn finish(self) -> Result<()> {
        Ok(self.writer.finalize()?)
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
            self.writer.write_sample((level * f32::from(i16::MAX)) as i16)?;
        }
        Ok(())
    }
}
