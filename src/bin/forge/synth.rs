//! A small synthesiser. A sound is built by layering waves, and ends up as eight bits.

use std::f32::consts::TAU;
use std::io::Cursor;

use anyhow::Result;

use crate::noise::hash;

pub const RATE: u32 = 16_574;
/// Just under full scale, so that nothing clips.
const PEAK: f32 = 0.94;

#[derive(Clone)]
pub struct Wave(pub Vec<f32>);

#[derive(Clone, Copy)]
pub enum Waveform {
    Sine,
    Saw,
    Square,
}

#[derive(Clone, Copy)]
pub enum Pass {
    Low,
    Band,
    High,
}

/// The value `along` the way, from 0 to 1, through evenly spaced `points`.
pub fn curve(points: &[f32], along: f32) -> f32 {
    let place = along.clamp(0.0, 1.0) * (points.len() - 1) as f32;
    let index = place as usize;
    let before = points[index];
    let after = points[(index + 1).min(points.len() - 1)];
    before + (after - before) * place.fract()
}

pub fn sine(turns: f32) -> f32 {
    libm::sinf(turns.fract() * TAU)
}

/// A number from 0 to 1 that goes smoothly to a new one with each whole step of `along`.
pub fn drift(along: f32, seed: i32) -> f32 {
    let step = along as i32;
    curve(&[hash(step, 7, seed), hash(step + 1, 7, seed)], along.fract())
}

impl Wave {
    /// From a function of the time in seconds.
    pub fn from_fn(seconds: f32, mut level: impl FnMut(f32) -> f32) -> Self {
        let length = (seconds * RATE as f32) as usize;
        Self((0..length).map(|index| level(index as f32 / RATE as f32)).collect())
    }

    pub fn noise(seconds: f32, seed: i32) -> Self {
        Self::from_fn(seconds, |time| hash((time * RATE as f32 + 0.5) as i32, 0, seed) * 2.0 - 1.0)
    }

    /// A note whose pitch follows a curve of hertz.
    pub fn tone(waveform: Waveform, seconds: f32, pitch: &[f32]) -> Self {
        let mut turns = 0.0_f32;
        Self::from_fn(seconds, |time| {
            turns = (turns + curve(pitch, time / seconds) / RATE as f32).fract();
            match waveform {
                Waveform::Sine => sine(turns),
                Waveform::Saw => 1.0 - turns * 2.0,
                Waveform::Square => (0.5 - turns).signum(),
            }
        })
    }

    /// Struck metal: partials that are not in tune with each other.
    pub fn clang(seconds: f32, pitch: f32) -> Self {
        let partial = |time: f32, ratio: f32| {
            sine(time * pitch * ratio) * libm::expf(-time / seconds * (4.0 + ratio * 1.5)) / ratio
        };
        Self::from_fn(seconds, |time| {
            [1.0, 1.47, 2.09, 2.56, 3.71].iter().map(|&ratio| partial(time, ratio)).sum::<f32>() * 0.5
        })
    }

    /// Changes each level, given its time and how far through the sound it is.
    pub fn map(mut self, mut change: impl FnMut(f32, f32, f32) -> f32) -> Self {
        let length = self.0.len() as f32;
        for (index, level) in self.0.iter_mut().enumerate() {
            *level = change(*level, index as f32 / RATE as f32, index as f32 / length);
        }
        self
    }

    pub fn envelope(self, loudness: &[f32]) -> Self {
        self.map(|level, _, along| level * curve(loudness, along))
    }

    /// Dies away to nothing by its end.
    pub fn decay(self) -> Self {
        self.map(|level, _, along| level * libm::expf(-along * 4.0) * (1.0 - along))
    }

    pub fn tremolo(self, hertz: f32, depth: f32) -> Self {
        self.map(|level, time, _| level * (1.0 - depth * (0.5 + 0.5 * sine(time * hertz))))
    }

    /// As `tremolo`, with no steady beat to it.
    pub fn flutter(self, hertz: f32, depth: f32, seed: i32) -> Self {
        self.map(|level, time, _| level * (1.0 + depth * (drift(time * hertz, seed) * 2.0 - 1.0)))
    }

    pub fn overdrive(self, drive: f32) -> Self {
        self.map(|level, _, _| libm::tanhf(level * drive))
    }

    /// A state-variable filter whose corner follows a curve of hertz.
    pub fn filter(self, pass: Pass, corner: &[f32], resonance: f32) -> Self {
        let damping = resonance.recip();
        let mut band_state = 0.0;
        let mut low_state = 0.0;
        self.map(|level, _, along| {
            let gain = libm::tanf(TAU / 2.0 * (curve(corner, along) / RATE as f32).min(0.46));
            let high = (level - (damping + gain) * band_state - low_state) / (1.0 + gain * (gain + damping));
            let band = gain * high + band_state;
            let low = gain * band + low_state;
            band_state = gain * high + band;
            low_state = gain * band + low;
            match pass {
                Pass::Low => low,
                Pass::Band => band * damping.sqrt(),
                Pass::High => high,
            }
        })
    }

    /// Lays `other` over this, starting at a time.
    pub fn mix(mut self, start: f32, gain: f32, other: &Self) -> Self {
        let start = (start * RATE as f32) as usize;
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (level, added) in self.0[start..].iter_mut().zip(&other.0) {
            *level += added * gain;
        }
        self
    }

    /// The ring of a steel corridor.
    pub fn reverb(mut self, amount: f32) -> Self {
        let dull = self.clone().filter(Pass::Low, &[2200.0], 0.7);
        for delay in [0.031, 0.047, 0.073, 0.109, 0.151] {
            self = self.mix(delay, amount * (1.0 - delay * 5.0), &dull);
        }
        self
    }

    /// Fades its last `seconds` into its start, so that it goes round without a click.
    pub fn looped(mut self, seconds: f32) -> Self {
        let tail = self.0.split_off(self.0.len() - (seconds * RATE as f32) as usize);
        for (index, (level, old)) in self.0.iter_mut().zip(&tail).enumerate() {
            let along = index as f32 / tail.len() as f32;
            *level = *level * along.sqrt() + old * (1.0 - along).sqrt();
        }
        self
    }

    /// Takes out any offset, and the clicks at both ends.
    pub fn declick(self) -> Self {
        let seconds = self.0.len() as f32 / RATE as f32;
        self.filter(Pass::High, &[30.0], 0.7)
            .map(|level, time, _| level * (time / 0.001).min((seconds - time) / 0.01).min(1.0))
    }

    /// Eight-bit levels, the loudest of them at `volume` of full scale.
    pub fn levels(&self, volume: f32) -> Vec<i8> {
        let loudest = self.0.iter().fold(1e-6_f32, |loudest, level| loudest.max(level.abs()));
        self.0.iter().map(|level| (level / loudest * volume * PEAK * 127.0).round() as i8).collect()
    }

    pub fn to_wav(&self, volume: f32) -> Result<Vec<u8>> {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: RATE,
            bits_per_sample: 8,
            sample_format: hound::SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
        for level in self.levels(volume) {
            writer.write_sample(level)?;
        }
        writer.finalize()?;
        Ok(bytes.into_inner())
    }
}
