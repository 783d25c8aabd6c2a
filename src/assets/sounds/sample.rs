//! A sound in one channel, decoded whole.

use std::f32::consts::TAU;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use symphonia::core::errors::Error;

use super::decoder::{Block, Decoder, cannot_be_played, mean};
use crate::content::{Code, Faults, Finding, Media, Pack, Stream};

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

/// ADPCM has this many levels in a byte, and plain WAV fewer.
const LEVELS_A_BYTE_IS_GOOD_FOR: usize = 2;
const MILLIONS_OF_LEVELS_MORE: usize = 120;

/// How many levels may yet be kept beyond what their files' sizes are good for, so that small files cannot exhaust memory.
pub(super) struct Room(AtomicUsize);

impl Default for Room {
    fn default() -> Self {
        Self((MILLIONS_OF_LEVELS_MORE * 1_000_000).into())
    }
}

impl Sample {
    pub(super) fn load(pack: &Pack, path: &str, room: &Room) -> Result<Self, Faults> {
        let label = pack.label(path);
        let unplayable = |error: Error| cannot_be_played(&label, Media::Sound, &error);
        let bytes = pack.bytes(path)?;
        let its_due = bytes.len() * LEVELS_A_BYTE_IS_GOOD_FOR;
        let most = its_due + room.0.load(Relaxed);
        let mut decoder = Decoder::open(&Stream::Memory(bytes.into())).map_err(unplayable)?;
        let mut block = Block::default();
        let mut levels: Vec<i16> = Vec::new();
        while levels.len() <= most && decoder.read(&mut block).map_err(unplayable)? {
            levels.extend(block.frames().map(|frame| (mean(frame) * 32768.0) as i16));
        }
        room.0.store(most.saturating_sub(levels.len().max(its_due)), Relaxed);
        if levels.len() > most {
            let message = format!(
                "with this file, the pack's compressed sounds are over the limit of {MILLIONS_OF_LEVELS_MORE} million samples; \
                 put long ones in `sounds/music`"
            );
            return Err(Finding::about(&label, Code::OverLimit, message).into());
        }
        Ok(Self::of(levels, block.rate.max(1)))
    }

    fn of(levels: Vec<i16>, rate: u32) -> Self {
        let muffling = 1.0 - (-TAU * MUFFLED_BELOW / rate as f32).exp();
        Self {
            rate,
            loudness: loudest_moment(&levels, rate, 1.0),
            muffled_loudness: loudest_moment(&levels, rate, muffling),
            levels,
        }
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
