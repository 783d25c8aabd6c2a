//! Writing a four-channel ProTracker file.

use strum::IntoEnumIterator;

use super::instruments::Instrument;

pub const ROWS: usize = 64;
const SAMPLE_SLOTS: usize = 31;
/// The Amiga's periods for the lowest of its three octaves.
const PERIODS: [u16; 12] = [856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453];

pub type Pattern = [[Cell; 4]; ROWS];

#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// An instrument, and semitones above C-1.
    pub note: Option<(Instrument, u8)>,
    pub effect: Option<Effect>,
}

#[derive(Clone, Copy)]
pub enum Effect {
    Vibrato,
    FadeOut,
    /// Up to 64.
    Volume(u8),
    BeatsPerMinute(u8),
}

impl Cell {
    fn bytes(self) -> [u8; 4] {
        let (sample, period) = match self.note {
            None => (0, 0),
            Some((instrument, note)) => (instrument as u8, period(note)),
        };
        let (effect, argument) = match self.effect {
            None => (0, 0),
            Some(Effect::Vibrato) => (0x4, 0x62),
            Some(Effect::FadeOut) => (0xa, 0x02),
            Some(Effect::Volume(volume)) => (0xc, volume),
            Some(Effect::BeatsPerMinute(tempo)) => (0xf, tempo),
        };
        let [high, low] = period.to_be_bytes();
        [sample & 0xf0 | high, low, sample << 4 | effect, argument]
    }
}

/// `note` is in semitones above C-1.
fn period(note: u8) -> u16 {
    PERIODS[usize::from(note % 12)].div_ceil(1 << (note / 12))
}

fn padded(bytes: &[u8], length: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes.resize(length, 0);
    bytes
}

fn is_played(instrument: Instrument, patterns: &[Pattern]) -> bool {
    let mut notes = patterns.iter().flatten().flatten().filter_map(|cell| cell.note);
    notes.any(|(played, _)| played == instrument)
}

/// The slot of an instrument that is never played is left empty.
pub fn write(title: &str, patterns: &[Pattern], order: &[u8]) -> Vec<u8> {
    let mut file = padded(title.as_bytes(), 20);
    let mut levels = Vec::new();
    for slot in 0..SAMPLE_SLOTS {
        let instrument = Instrument::iter().nth(slot).filter(|&instrument| is_played(instrument, patterns));
        let name = instrument.map_or("", <&str>::from);
        let sample = match instrument {
            Some(instrument) => instrument.wave().levels(instrument.peak()),
            None => Vec::new(),
        };
        let words = (sample.len() / 2) as u16;
        let loop_words = if instrument.is_some_and(Instrument::loops) { words } else { 1 };
        file.extend(padded(name.as_bytes(), 22));
        // Its length, no fine tuning and full volume, and where its loop starts and how long that is.
        file.extend([words, 64, 0, loop_words].into_iter().flat_map(u16::to_be_bytes));
        levels.extend(sample[..usize::from(words) * 2].iter().map(|&level| level as u8));
    }
    file.extend([order.len() as u8, 0]);
    file.extend(padded(order, 128));
    file.extend(b"M.K.");
    file.extend(patterns.iter().flatten().flatten().flat_map(|cell| cell.bytes()));
    file.extend(levels);
    file
}
