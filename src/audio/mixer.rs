//! Adding voices, their echo, ambience and music into one stereo signal that never clips.

use std::sync::Arc;

use super::ear::approach;
use super::echo::Echo;
use super::listener::Arrival;
use super::music::Band;
use super::rate::frames;
use super::voice::{Source, Voice};
use crate::assets::Sample;
use crate::content::Bearing;
use crate::world::ActorId;

const MOST_VOICES: usize = 40;
const MUSIC_VOLUME: f32 = 0.5;
const AMBIENCE_VOLUME: f32 = 0.16;
/// Music and ambience give way to a din that is louder than this, such as a blast, and come back slowly.
const DUCKS_ABOVE: f32 = 0.16;
const DEEPEST_DUCK: f32 = 0.3;
const DIN_ATTACK: f32 = 1.0 / frames(0.03);
const DIN_RELEASE: f32 = 1.0 / frames(0.6);
const CEILING: f32 = 0.95;
/// The share of its lost gain that the limiter takes back in each frame.
const RELEASE: f32 = 1.0 / frames(0.25);
/// The most frames that are mixed at a time.
const BLOCK: usize = 256;

pub struct Mixer {
    /// Which way the listener faces.
    pub facing: Bearing,
    pub(super) band: Band,
    pub(super) echo: Echo,
    /// The player's settings, from 0 to 1.
    music_volume: f32,
    effects_volume: f32,
    voices: Vec<Voice>,
    /// Of where the player is, and of where they were while it fades.
    ambience: Vec<Voice>,
    /// How loud the voices have lately been.
    din: f32,
    limiter_gain: f32,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            facing: Bearing::default(),
            band: Band::default(),
            echo: Echo::default(),
            music_volume: 1.0,
            effects_volume: 1.0,
            voices: Vec::new(),
            ambience: Vec::new(),
            din: 0.0,
            limiter_gain: 1.0,
        }
    }
}

impl Mixer {
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.music_volume = music;
        self.effects_volume = effects;
    }

    /// For when nothing has been playing it: drops the sounds that have piled up, and waits for no bar.
    pub fn catch_up(&mut self) {
        self.voices.clear();
        self.ambience.retain(|voice| voice.volume > 0.0);
        self.band.catch_up();
    }

    pub(super) fn play(&mut self, voice: Voice) {
        if let Some(crier) = voice.cried_by {
            self.cut_off(crier);
        }
        self.voices.push(voice);
        if self.voices.len() > MOST_VOICES {
            let least =
                self.voices.iter().enumerate().min_by(|(_, a), (_, b)| a.worth().total_cmp(&b.worth()));
            self.voices.swap_remove(least.map_or(0, |(index, _)| index));
        }
    }

    pub(super) fn cut_off(&mut self, crier: ActorId) {
        for cry in self.voices.iter_mut().filter(|voice| voice.cried_by == Some(crier)) {
            cry.volume = 0.0;
        }
    }

    /// Asks afresh how each sound in the world arrives. One that no longer does plays on unheard.
    pub(super) fn follow(&mut self, mut arrival: impl FnMut(Source) -> Option<Arrival>) {
        for voice in &mut self.voices {
            if let Some(source) = voice.source {
                voice.arrival = arrival(source).unwrap_or(Arrival { gain: 0.0, ..voice.arrival });
            }
        }
    }

    /// Fades out all that belongs to a world which has gone.
    pub(super) fn leave_the_world(&mut self) {
        self.set_ambience(None);
        for voice in &mut self.voices {
            if voice.source.take().is_some() {
                voice.volume = 0.0;
            }
        }
    }

    pub(super) fn set_ambience(&mut self, sample: Option<&Arc<Sample>>) {
        let mut is_playing = false;
        for voice in &mut self.ambience {
            if sample.is_some_and(|sample| Arc::ptr_eq(sample, &voice.sample)) {
                voice.volume = AMBIENCE_VOLUME;
                is_playing = true;
            } else {
                voice.volume = 0.0;
            }
        }
        if !is_playing && let Some(sample) = sample {
            self.ambience.push(Voice::looping(sample.clone(), AMBIENCE_VOLUME));
        }
    }

    /// Replaces `frames` with the next stretch of sound, left then right.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        for block in frames.chunks_mut(BLOCK) {
            block.fill([0.0; 2]);
            self.add_voices(block);
            self.add_background(block);
            self.limit(block);
        }
    }

    fn add_voices(&mut self, block: &mut [[f32; 2]]) {
        let mut to_echo = [0.0; BLOCK];
        self.voices.retain_mut(|voice| voice.add_to(block, &mut to_echo, self.facing));
        self.echo.add_to(block, &to_echo);
        for level in block.as_flattened_mut() {
            *level *= self.effects_volume;
        }
    }

    fn add_background(&mut self, block: &mut [[f32; 2]]) {
        let ambience = &mut [[0.0; 2]; BLOCK][..block.len()];
        self.ambience.retain_mut(|voice| voice.add_to(ambience, &mut [0.0; BLOCK], self.facing));
        for (frame, ambience) in block.iter_mut().zip(ambience) {
            let level = frame[0].abs().max(frame[1].abs());
            let speed = if level > self.din { DIN_ATTACK } else { DIN_RELEASE };
            approach(&mut self.din, level, speed);
            let duck = (DUCKS_ABOVE / self.din).clamp(DEEPEST_DUCK, 1.0);
            let music = self.band.next_frame();
            for side in 0..2 {
                let music = music[side] * MUSIC_VOLUME * self.music_volume;
                frame[side] += (music + ambience[side] * self.effects_volume) * duck;
            }
        }
    }

    fn limit(&mut self, block: &mut [[f32; 2]]) {
        for frame in block {
            let peak = frame[0].abs().max(frame[1].abs());
            let recovered = self.limiter_gain + (1.0 - self.limiter_gain) * RELEASE;
            self.limiter_gain = recovered.min(CEILING / peak);
            *frame = frame.map(|level| level * self.limiter_gain);
        }
    }
}
