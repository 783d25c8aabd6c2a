//! Adding voices, ambience and music into one stereo signal that never clips.

use std::sync::Arc;

use xmrs::prelude::Module;
use xmrsplayer::prelude::XmrsPlayer;

use super::ear::Arrival;
use crate::assets::Sample;
use crate::content::Bearing;
use crate::world::ActorId;

pub const RATE: u32 = 48_000;
const MOST_VOICES: usize = 32;
const MUSIC_VOLUME: f32 = 0.5;
const AMBIENCE_VOLUME: f32 = 0.16;
/// The share of each side of the music that the other gets. An Amiga's is none, which tires the ears.
const CROSSFEED: f32 = 0.35;
/// How much of a sound from one side is kept from the far ear.
const PAN: f32 = 0.85;
const CEILING: f32 = 0.95;
/// The share of its lost gain that the limiter takes back in each frame.
const RELEASE: f32 = 1.0 / (0.25 * RATE as f32);
/// The share of the way to a new volume that a voice goes in each frame, so that it never clicks.
const GLIDE: f32 = 1.0 / 200.0;

pub struct Voice {
    sample: Arc<Sample>,
    position: f64,
    step: f64,
    volume: f32,
    arrival: Arrival,
    /// The gain of each side just now.
    gains: Option<[f32; 2]>,
    filtered: f32,
    loops: bool,
    throat: Option<ActorId>,
}

impl Voice {
    pub fn new(sample: Arc<Sample>, pitch: f32, volume: f32, arrival: Arrival) -> Self {
        let step = f64::from(sample.rate) * f64::from(pitch) / f64::from(RATE);
        Self {
            sample,
            position: 0.0,
            step,
            volume: volume * arrival.gain,
            arrival,
            gains: None,
            filtered: 0.0,
            loops: false,
            throat: None,
        }
    }

    /// Adds itself to `frames`, and says whether it has more to play.
    fn add_to(&mut self, frames: &mut [[f32; 2]], facing: Bearing) -> bool {
        let turn = self.arrival.bearing.map_or(0.0, |bearing| facing.turn_to(bearing));
        let wanted = [-1.0, 1.0].map(|side| self.volume * ((1.0 + side * turn.sin() * PAN) / 2.0).sqrt());
        // The head takes a little of the edge off a sound from behind.
        let clarity = self.arrival.clarity * (0.7 + 0.3 * turn.cos());
        let (gains, levels) = (self.gains.get_or_insert(wanted), &self.sample.levels);
        for frame in frames {
            if self.loops && !levels.is_empty() {
                self.position %= levels.len() as f64;
            }
            let index = self.position as usize;
            let Some(&level) = levels.get(index) else { return false };
            let (level, next) = (f32::from(level), f32::from(*levels.get(index + 1).unwrap_or(&level)));
            let between = (level + (next - level) * (self.position - index as f64) as f32) / 32768.0;
            self.filtered += (between - self.filtered) * clarity;
            for side in 0..2 {
                gains[side] += (wanted[side] - gains[side]) * GLIDE;
                frame[side] += self.filtered * gains[side];
            }
            self.position += self.step;
        }
        self.volume > 0.0 || gains[0] + gains[1] > 1e-3
    }
}

pub struct Mixer {
    /// Which way the listener faces.
    pub facing: Bearing,
    /// The player's settings, from 0 to 1.
    music_volume: f32,
    effects_volume: f32,
    voices: Vec<Voice>,
    music: Option<(&'static Module, XmrsPlayer<'static>)>,
    limit: f32,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            facing: Bearing::default(),
            music_volume: 1.0,
            effects_volume: 1.0,
            voices: Vec::new(),
            music: None,
            limit: 1.0,
        }
    }
}

impl Mixer {
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        (self.music_volume, self.effects_volume) = (music, effects);
    }

    /// Drops the sounds that have piled up while nothing was playing them.
    pub fn hush(&mut self) {
        self.voices.clear();
    }

    pub(super) fn play(&mut self, voice: Voice, throat: Option<ActorId>) {
        for other in self.voices.iter_mut().filter(|other| throat.is_some() && other.throat == throat) {
            other.volume = 0.0;
        }
        self.voices.push(Voice { throat, ..voice });
        if self.voices.len() > MOST_VOICES {
            let passing =
                self.voices.iter().enumerate().filter(|(_, voice)| !voice.loops || voice.volume == 0.0);
            let quietest =
                passing.min_by(|a, b| a.1.volume.total_cmp(&b.1.volume)).map_or(0, |(index, _)| index);
            self.voices.swap_remove(quietest);
        }
    }

    pub(super) fn set_ambience(&mut self, sample: Option<&Arc<Sample>>) {
        let mut is_playing = false;
        for voice in self.voices.iter_mut().filter(|voice| voice.loops) {
            let is_wanted = sample.is_some_and(|sample| Arc::ptr_eq(sample, &voice.sample));
            voice.volume = if is_wanted { AMBIENCE_VOLUME } else { 0.0 };
            is_playing |= is_wanted;
        }
        if let Some(sample) = sample.filter(|_| !is_playing) {
            let voice = Voice::new(sample.clone(), 1.0, AMBIENCE_VOLUME, Arrival::IN_THE_HEAD);
            self.voices.push(Voice { loops: true, gains: Some([0.0; 2]), ..voice });
        }
    }

    pub(super) fn set_music(&mut self, module: Option<&'static Module>) {
        if self.music.as_ref().map(|(playing, _)| std::ptr::from_ref(*playing))
            != module.map(std::ptr::from_ref)
        {
            self.music = module.map(|module| (module, XmrsPlayer::new(module, RATE, 0)));
        }
    }

    /// Replaces `frames` with the next stretch of sound, left then right.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
        self.voices.retain_mut(|voice| voice.add_to(frames, self.facing));
        frames.as_flattened_mut().iter_mut().for_each(|level| *level *= self.effects_volume);
        if let Some((_, player)) = &mut self.music {
            for frame in frames.iter_mut() {
                let [left, right] = [(); 2].map(|()| {
                    f32::from(player.next().unwrap_or(0)) / 32768.0 * MUSIC_VOLUME * self.music_volume
                });
                frame[0] += left + (right - left) * CROSSFEED;
                frame[1] += right + (left - right) * CROSSFEED;
            }
        }
        for frame in frames {
            let peak = frame[0].abs().max(frame[1].abs());
            self.limit = (self.limit + (1.0 - self.limit) * RELEASE).min(CEILING / peak);
            *frame = frame.map(|level| level * self.limit);
        }
    }
}
