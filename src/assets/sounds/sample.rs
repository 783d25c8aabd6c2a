//! A sound in one channel, decoded whole.

use std::f32::consts::TAU;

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

/// How many more levels may be kept, so that no pack of small files can exhaust memory.
pub(super) struct Room(usize);

impl Room {
    const MILLIONS: usize = 120;
}

impl Default for Room {
    fn default() -> Self {
        Self(Self::MILLIONS * 1_000_000)
    }
}

impl Sample {
    pub(super) fn load(pack: &Pack, path: &str, room: &mut Room) -> Result<Self, Faults> {
        let label = pack.label(path);
        Self::decode(&pack.stream(path)?, room).map_err(|error| {
            if room.0 > 0 {
                return cannot_be_played(&label, Media::Sound, &error).into();
            }
            let message = format!(
                "with this file, the pack's sounds are over the limit of {} million samples; put long ones in `sounds/music`",
                Room::MILLIONS
            );
            Finding::about(&label, Code::OverLimit, message).into()
        })
    }

    pub(super) fn decode(stream: &Stream, room: &mut Room) -> Result<Self, Error> {
        let mut decoder = Decoder::open(stream)?;
        let mut block = Block::default();
        let mut levels: Vec<i16> = Vec::new();
        while decoder.read(&mut block)? {
            room.0 = room.0.saturating_sub(block.levels.len() / block.channels);
            if room.0 == 0 {
                return Err(Error::LimitError("there is no room for it"));
            }
            levels.extend(block.frames().map(|frame| (mean(frame) * 32768.0) as i16));
        }
        let rate = block.rate.max(1);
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
