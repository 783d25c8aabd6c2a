//! A sound in one channel, read from a WAV.

use std::io::Cursor;

use hound::{SampleFormat, WavReader};

use crate::content::{Code, Faults, Finding, Pack};

#[derive(Debug)]
pub struct Sample {
    pub rate: u32,
    pub levels: Vec<i16>,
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
        let levels = interleaved?.chunks(spec.channels.into()).map(mono).collect();
        Ok(Self { rate: spec.sample_rate.max(1), levels })
    }
}
