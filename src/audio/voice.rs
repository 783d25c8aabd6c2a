//! One sample as it plays.

use std::sync::Arc;

use super::listener::Arrival;
use crate::assets::Sample;
use crate::content::Bearing;
use crate::world::ActorId;

/// Frames of sound a second.
pub const RATE: u32 = 48_000;
/// How much of a sound from one side is kept from the far ear.
const PAN: f32 = 0.85;
/// The share of the way to a new volume that a voice goes in each frame, so that it never clicks.
const GLIDE: f32 = 1.0 / 200.0;

pub struct Voice {
    pub sample: Arc<Sample>,
    /// At 0, it fades out and ends.
    pub volume: f32,
    pub loops: bool,
    pub cried_by: Option<ActorId>,
    arrival: Arrival,
    /// In the sample's levels: where it has got to, and how far it goes in each frame.
    position: f64,
    step: f64,
    /// The gain of each side just now.
    gains: Option<[f32; 2]>,
    filtered: f32,
}

impl Voice {
    pub fn new(sample: Arc<Sample>, pitch: f32, volume: f32, arrival: Arrival) -> Self {
        let step = f64::from(sample.rate) * f64::from(pitch) / f64::from(RATE);
        Self {
            sample,
            volume: volume * arrival.gain,
            loops: false,
            cried_by: None,
            arrival,
            position: 0.0,
            step,
            gains: None,
            filtered: 0.0,
        }
    }

    /// One that fades in, and goes round and round.
    pub fn looping(sample: Arc<Sample>, volume: f32) -> Self {
        Self { loops: true, gains: Some([0.0; 2]), ..Self::new(sample, 1.0, volume, Arrival::IN_THE_HEAD) }
    }

    /// Adds itself to `frames`, and says whether it has more to play.
    pub fn add_to(&mut self, frames: &mut [[f32; 2]], facing: Bearing) -> bool {
        let turn = self.arrival.bearing.map_or(0.0, |bearing| facing.turn_to(bearing));
        let wanted = [-1.0, 1.0].map(|side| self.volume * ((1.0 + side * turn.sin() * PAN) / 2.0).sqrt());
        // The head takes a little of the edge off a sound from behind.
        let clarity = self.arrival.clarity * (0.7 + 0.3 * turn.cos());
        let gains = self.gains.get_or_insert(wanted);
        let levels = &self.sample.levels;
        for frame in frames {
            if self.loops && !levels.is_empty() {
                self.position %= levels.len() as f64;
            }
            let Some(level) = level_at(levels, self.position) else { return false };
            self.filtered += (level - self.filtered) * clarity;
            for side in 0..2 {
                gains[side] += (wanted[side] - gains[side]) * GLIDE;
                frame[side] += self.filtered * gains[side];
            }
            self.position += self.step;
        }
        self.volume > 0.0 || gains[0] + gains[1] > 1e-3
    }
}

/// From -1 to 1, between the two nearest levels.
fn level_at(levels: &[i16], position: f64) -> Option<f32> {
    let index = position as usize;
    let before = f32::from(*levels.get(index)?);
    let after = levels.get(index + 1).map_or(before, |&level| f32::from(level));
    let fraction = (position - index as f64) as f32;
    Some((before + (after - before) * fraction) / 32768.0)
}
