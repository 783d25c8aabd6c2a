//! One sample as it plays.

use std::sync::Arc;

use glam::Vec2;

use super::ear::{Ear, Shading};
use super::listener::Arrival;
use super::rate::RATE;
use super::request::SoundRequest;
use crate::assets::Sample;
use crate::content::Bearing;
use crate::world::ActorId;

/// How much of a loud sound goes into the room's echo.
const ECHO: f32 = 0.14;

/// Where in the world a sound is coming from.
#[derive(Clone, Copy)]
pub struct Source {
    pub spot: Vec2,
    pub range: f32,
    /// If it has one, it is wherever they now are.
    pub maker: Option<ActorId>,
}

pub struct Voice {
    pub sample: Arc<Sample>,
    /// At 0, it fades out and ends.
    pub volume: f32,
    pub cried_by: Option<ActorId>,
    pub source: Option<Source>,
    pub arrival: Arrival,
    loops: bool,
    echoes: bool,
    /// In the sample's levels: where it has got to, and how far it goes in each frame.
    position: f64,
    step: f64,
    /// The left and the right, once it has begun.
    ears: Option<[Ear; 2]>,
}

impl Voice {
    pub fn new(sample: Arc<Sample>, sound: &SoundRequest, arrival: Arrival) -> Self {
        Self {
            step: f64::from(sample.rate) * f64::from(sound.pitch) / f64::from(RATE),
            sample,
            volume: sound.volume,
            cried_by: sound.crier(),
            source: sound.source.map(|spot| Source { spot, range: sound.range, maker: sound.maker }),
            arrival,
            loops: false,
            echoes: sound.echoes(),
            position: 0.0,
            ears: None,
        }
    }

    /// One that fades in, and goes round and round.
    pub fn looping(sample: Arc<Sample>, volume: f32) -> Self {
        let voice = Self::new(sample, &SoundRequest::own("", volume), Arrival::IN_THE_HEAD);
        Self { loops: true, ears: Some(Shading::of(0.0, 0.0).map(Ear::new)), ..voice }
    }

    /// How much it would be missed: little if it is faint, or nearly over.
    pub fn worth(&self) -> f32 {
        let left = 1.0 - self.position as f32 / self.sample.levels.len().max(1) as f32;
        self.volume * self.arrival.gain * left
    }

    /// Adds itself to `frames` and to what is sent to the echo, and says whether it has more to play.
    pub fn add_to(&mut self, frames: &mut [[f32; 2]], to_echo: &mut [f32], facing: Bearing) -> bool {
        let turn = self.arrival.bearing.map_or(0.0, |bearing| facing.turn_to(bearing));
        let wanted = Shading::of(self.volume * self.arrival.gain, turn);
        // The echo fades less with distance than the sound does, which is how the ear tells far from faint.
        let echo = if self.echoes { ECHO / self.arrival.gain.max(0.1).sqrt() } else { 0.0 };
        let ears = self.ears.get_or_insert_with(|| wanted.map(Ear::new));
        let levels = &self.sample.levels;
        let length = levels.len() as f64;
        for (frame, to_echo) in frames.iter_mut().zip(to_echo) {
            if self.loops && length > 0.0 {
                self.position %= length;
            }
            if self.position >= length {
                return false;
            }
            for (side, ear) in ears.iter_mut().enumerate() {
                let level = level_at(levels, self.position - f64::from(ear.shading.lag) * self.step);
                let heard = ear.hear(level, self.arrival.clarity, wanted[side]);
                frame[side] += heard;
                *to_echo += heard * echo;
            }
            self.position += self.step;
        }
        self.volume > 0.0 || ears.iter().any(|ear| ear.shading.gain > 5e-4)
    }
}

/// From -1 to 1, between the two nearest levels. Before its start, a sample is silent.
fn level_at(levels: &[i16], position: f64) -> f32 {
    if position < 0.0 {
        return 0.0;
    }
    let index = position as usize;
    let before = f32::from(levels[index]);
    let after = levels.get(index + 1).map_or(before, |&level| f32::from(level));
    let fraction = (position - index as f64) as f32;
    (before + (after - before) * fraction) / 32768.0
}
