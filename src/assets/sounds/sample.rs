//! A sound in one channel, read from a WAV.

use std::f32::consts::TAU;
use std::io::Cursor;

use hound::{SampleFormat, WavReader};

use crate::content::{Code, Faults, Finding, Pack};

/// About as long as the ear takes to judge how loud a sound is.
const MOMENTS_A_SECOND: u32 = 20;
/// What is left of a sound that is wholly muffled lies below this many hertz.
const MUFFLED_BELOW: f32 = 800.0;

#[derive(Debug)]
pub struct Sample {
    pub rate: u32,
    pub levels: Vec<i16>,
    /// The root mean square of its loudest moment, where 1 is full scale.
    pub loudness: f32,
    pub muffled_loudness: f32,
}

impl Sample {
    pub(super) fn load(pack: &Pack, path: &str) -> Result<Self, Faults> {
        Self::decode(&pack.bytes(path)?).map_err(|error| {
            let message = format!("this is not a readable WAV: {error}");
            Finding::about(&pack.label(path), Code::Unreadable, message).into()
        })
    }

    fn decode(bytes: &[u8]) -> hound::Result<Self> {
        let reader = WavReader::new(Cursor::new(bytes))?;
        let spec = reader.spec();
        let full_scale = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
        let interleaved: hound::Result<Vec<f32>> = match spec.sample_format {
            SampleFormat::Float => reader.into_samples().collect(),
            SampleFormat::Int => {
                reader.into_samples::<i32>().map(|level| Ok(level? as f32 / full_scale)).collect()
            }
        };
        let mono = |frame: &[f32]| (frame.iter().sum::<f32>() / frame.len() as f32 * 32768.0) as i16;
        let levels: Vec<i16> = interleaved?.chunks(spec.channels.into()).map(mono).collect();
        let rate = spec.sample_rate.max(1);
        let muffling = 1.0 - (-TAU * MUFFLED_BELOW / rate as f32).exp();
        Ok(Self {
            rate,
            loudness: loudest_moment(&levels, rate, 1.0),
            muffled_loudness: loudest_moment(&levels, rate, muffling),
            levels,
        })
    }
}

/// Through a filter that goes `smoothing` of the way to each level.
fn loudest_moment(levels: &[i16], rate: u32, smoothing: f32) -> f32 {
    let moment = rate.div_ceil(MOMENTS_A_SECOND) as usize;
    let mut filtered = 0.0;
    let mut most = 0.0_f32;
    for levels in levels.chunks(moment) {
        let mut energy = 0.0;
        for &level in levels {
            filtered += (f32::from(level) - filtered) * smoothing;
            energy += filtered * filtered;
        }
        most = most.max(energy);
    }
    (most / moment as f32).sqrt() / 32768.0
}
