//! Adding voices, ambience and music into one stereo signal that never clips.

use std::ptr;
use std::sync::Arc;

use xmrs::prelude::Module;
use xmrsplayer::prelude::XmrsPlayer;

use super::voice::{RATE, Voice};
use crate::assets::Sample;
use crate::content::Bearing;

const MOST_VOICES: usize = 32;
const MUSIC_VOLUME: f32 = 0.5;
const AMBIENCE_VOLUME: f32 = 0.16;
/// The share of each side of the music that the other gets. An Amiga's is none, which tires the ears.
const CROSSFEED: f32 = 0.35;
const CEILING: f32 = 0.95;
/// The share of its lost gain that the limiter takes back in each frame.
const RELEASE: f32 = 1.0 / (0.25 * RATE as f32);

pub struct Mixer {
    /// Which way the listener faces.
    pub facing: Bearing,
    /// The player's settings, from 0 to 1.
    music_volume: f32,
    effects_volume: f32,
    voices: Vec<Voice>,
    music: Option<(&'static Module, XmrsPlayer<'static>)>,
    limiter_gain: f32,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            facing: Bearing::default(),
            music_volume: 1.0,
            effects_volume: 1.0,
            voices: Vec::new(),
            music: None,
            limiter_gain: 1.0,
        }
    }
}

impl Mixer {
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.music_volume = music;
        self.effects_volume = effects;
    }

    /// Drops the sounds that have piled up while nothing was playing them.
    pub fn hush(&mut self) {
        self.voices.clear();
    }

    pub(super) fn play(&mut self, voice: Voice) {
        if voice.cried_by.is_some() {
            for earlier in self.voices.iter_mut().filter(|earlier| earlier.cried_by == voice.cried_by) {
                earlier.volume = 0.0;
            }
        }
        self.voices.push(voice);
        if self.voices.len() > MOST_VOICES {
            self.drop_the_quietest();
        }
    }

    /// The ambience is spared, unless it is already fading out.
    fn drop_the_quietest(&mut self) {
        let passing = self.voices.iter().enumerate().filter(|(_, voice)| !voice.loops || voice.volume == 0.0);
        let quietest = passing.min_by(|(_, a), (_, b)| a.volume.total_cmp(&b.volume));
        self.voices.swap_remove(quietest.map_or(0, |(index, _)| index));
    }

    pub(super) fn set_ambience(&mut self, sample: Option<&Arc<Sample>>) {
        let mut is_playing = false;
        for voice in self.voices.iter_mut().filter(|voice| voice.loops) {
            if sample.is_some_and(|sample| Arc::ptr_eq(sample, &voice.sample)) {
                voice.volume = AMBIENCE_VOLUME;
                is_playing = true;
            } else {
                voice.volume = 0.0;
            }
        }
        if !is_playing && let Some(sample) = sample {
            self.voices.push(Voice::looping(sample.clone(), AMBIENCE_VOLUME));
        }
    }

    /// A module that is already playing goes on from where it is.
    pub(super) fn set_music(&mut self, module: Option<&'static Module>) {
        let playing = self.music.as_ref().map(|&(playing, _)| playing);
        if playing.map(ptr::from_ref) != module.map(ptr::from_ref) {
            self.music = module.map(|module| (module, XmrsPlayer::new(module, RATE, 0)));
        }
    }

    /// Replaces `frames` with the next stretch of sound, left then right.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
        self.voices.retain_mut(|voice| voice.add_to(frames, self.facing));
        for level in frames.as_flattened_mut() {
            *level *= self.effects_volume;
        }
        self.add_music(frames);
        self.limit(frames);
    }

    fn add_music(&mut self, frames: &mut [[f32; 2]]) {
        let Some((_, player)) = &mut self.music else { return };
        let mut next_level =
            || f32::from(player.next().unwrap_or(0)) / 32768.0 * MUSIC_VOLUME * self.music_volume;
        for frame in frames {
            let left = next_level();
            let right = next_level();
            frame[0] += left + (right - left) * CROSSFEED;
            frame[1] += right + (left - right) * CROSSFEED;
        }
    }

    fn limit(&mut self, frames: &mut [[f32; 2]]) {
        for frame in frames {
            let peak = frame[0].abs().max(frame[1].abs());
            let recovered = self.limiter_gain + (1.0 - self.limiter_gain) * RELEASE;
            self.limiter_gain = recovered.min(CEILING / peak);
            *frame = frame.map(|level| level * self.limiter_gain);
        }
    }
}
