//! A short way to write a song, and its translation into patterns.

use anyhow::{Context, Result, ensure};

use super::instruments::Instrument;
use super::protracker::{Cell, Effect, Pattern, ROWS};

const BAR: usize = 16;
const NOTES: std::ops::Range<i8> = 0..36;
const FADING: Cell = Cell { note: None, effect: Some(Effect::FadeOut) };

pub struct Song {
    pub file: &'static str,
    pub title: &'static str,
    pub beats_per_minute: u8,
    pub sections: &'static [Section],
    pub order: &'static [u8],
}

/// Four bars. Drums and bass have a character for each sixteenth and repeat to fill them.
#[derive(Clone, Copy)]
pub struct Section {
    /// One for each bar, such as `Dm` or `Bb`.
    pub chords: &'static str,
    /// Kick, snare, hat, tom, clank and war drum by their initials, and `b` for a heartbeat. A capital is accented.
    pub drums: &'static str,
    /// Semitones above the chord's root, in hexadecimal.
    pub bass: &'static str,
    pub bass_voice: Instrument,
    pub backing: Backing,
    pub voice: Instrument,
    /// A word for each eighth: a note such as `F#2`, `-` to hold it, or `.` to let it go.
    pub tune: &'static str,
    /// In semitones.
    pub transposed: i8,
    /// How loud all but the drums are, up to 1.
    pub force: f32,
}

/// How the chords are played.
#[derive(Clone, Copy)]
pub enum Backing {
    None,
    Strings,
    Choir,
    /// A low note that rises out of nothing and sinks back, every two bars.
    Swell,
    /// At each `x`, with a character for each sixteenth.
    Stabs(&'static str),
}

impl Song {
    pub fn patterns(&self) -> Result<Vec<Pattern>> {
        let mut patterns: Vec<Pattern> = self.sections.iter().map(Section::pattern).collect::<Result<_>>()?;
        // The game may come in at any pattern, so each sets the tempo.
        for pattern in &mut patterns {
            pattern[0][0].effect = Some(Effect::BeatsPerMinute(self.beats_per_minute));
        }
        Ok(patterns)
    }
}

impl Section {
    /// Four bars of nothing.
    pub const REST: Self = Self {
        chords: "C C C C",
        drums: ".",
        bass: ".",
        bass_voice: Instrument::Bass,
        backing: Backing::None,
        voice: Instrument::Lead,
        tune: "",
        transposed: 0,
        force: 1.0,
    };

    fn pattern(&self) -> Result<Pattern> {
        let chords: Vec<&str> = self.chords.split_whitespace().collect();
        let tune: Vec<&str> = self.tune.split_whitespace().filter(|word| *word != "|").collect();
        ensure!(chords.len() * BAR == ROWS, "`{}` is not four chords", self.chords);
        ensure!(tune.is_empty() || tune.len() * 2 == ROWS, "`{}` is not four bars long", self.tune);
        let mut pattern = [[Cell::default(); 4]; ROWS];
        for (row, cells) in pattern.iter_mut().enumerate() {
            let chord = chords[row / BAR];
            let root = (semitone(chord.trim_end_matches('m'))? + self.transposed).rem_euclid(12) as u8;
            *cells = [
                drum(step(self.drums, row)),
                self.bass_cell(row, root),
                self.tune_cell(row, tune.get(row / 2).copied().unwrap_or("."))?,
                self.backing_cell(row, root, chord.ends_with('m')),
            ];
        }
        Ok(pattern)
    }

    fn bass_cell(&self, row: usize, root: u8) -> Cell {
        let Some(interval) = step(self.bass, row).to_digit(16) else { return Cell::default() };
        let lowest = if root < 7 { root + 12 } else { root };
        played(self.bass_voice, lowest + interval as u8, self.volume(50))
    }

    fn tune_cell(&self, row: usize, word: &str) -> Result<Cell> {
        Ok(match word {
            "." => FADING,
            "-" if self.voice.loops() => Cell { note: None, effect: Some(Effect::Vibrato) },
            "-" => Cell::default(),
            _ if row % 2 == 1 => Cell::default(),
            _ => {
                let (name, octave) = word.split_at(word.len() - 1);
                let note = semitone(name)? + (octave.parse::<i8>()? - 1) * 12 + self.transposed;
                ensure!(NOTES.contains(&note), "`{word}` is beyond the tracker's three octaves");
                let volume = if self.voice == Instrument::Lead { 27 } else { 46 };
                played(self.voice, note as u8, self.volume(volume))
            }
        })
    }

    fn backing_cell(&self, row: usize, root: u8, is_minor: bool) -> Cell {
        let note = if root < 5 { root + 24 } else { root + 12 };
        // A held note is struck only in its first row. After that, only its volume changes.
        let held = |instrument: Instrument, rows_in: usize, volume: usize| Cell {
            note: (rows_in == 0).then_some((instrument, note)),
            effect: Some(Effect::Volume(self.volume(volume as u8))),
        };
        let in_bar = row % BAR;
        let rising = 8 + in_bar.min(7) * 3;
        match self.backing {
            Backing::None => FADING,
            Backing::Strings if is_minor => held(Instrument::MinorPad, in_bar, rising),
            Backing::Strings => held(Instrument::MajorPad, in_bar, rising),
            Backing::Choir => held(Instrument::Choir, in_bar, rising + 8),
            Backing::Swell => {
                let rows_in = row % (BAR * 2);
                held(Instrument::Drone, rows_in, rows_in.min(BAR * 2 - 1 - rows_in) * 4)
            }
            Backing::Stabs(steps) if step(steps, row) == 'x' => {
                played(Instrument::Stab, note, self.volume(54))
            }
            Backing::Stabs(_) => Cell::default(),
        }
    }

    fn volume(&self, at_full_force: u8) -> u8 {
        (f32::from(at_full_force) * self.force).round() as u8
    }
}

fn step(steps: &str, row: usize) -> char {
    char::from(steps.as_bytes()[row % steps.len()])
}

fn played(instrument: Instrument, note: u8, volume: u8) -> Cell {
    Cell { note: Some((instrument, note)), effect: Some(Effect::Volume(volume)) }
}

fn drum(initial: char) -> Cell {
    let (instrument, volume) = match initial.to_ascii_lowercase() {
        'k' => (Instrument::Kick, 44),
        's' => (Instrument::Snare, 32),
        'h' => (Instrument::Hat, 14),
        't' => (Instrument::Tom, 36),
        'c' => (Instrument::Clank, 22),
        'w' => (Instrument::WarDrum, 40),
        'b' => (Instrument::Heart, 40),
        _ => return Cell::default(),
    };
    played(instrument, 24, if initial.is_uppercase() { volume + 20 } else { volume })
}

fn semitone(name: &str) -> Result<i8> {
    let names = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
    let index =
        names.iter().position(|&known| known == name).with_context(|| format!("`{name}` is not a note"))?;
    Ok(index as i8)
}
