//! A short way to write a song, and its translation into patterns.

use anyhow::{Context, Result, ensure};

use super::instruments::Instrument;
use super::protracker::{Cell, Effect, Pattern, ROWS};

const BAR: usize = 16;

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
    /// Kick, snare, hat, tom and clank by their initials. A capital is accented.
    pub drums: &'static str,
    /// Semitones above the chord's root, in hexadecimal.
    pub bass: &'static str,
    pub voice: Instrument,
    /// A word for each eighth: a note such as `F#2`, `-` to hold it, or `.` to let it go.
    pub tune: &'static str,
}

impl Song {
    pub fn patterns(&self) -> Result<Vec<Pattern>> {
        let mut patterns: Vec<Pattern> = self.sections.iter().map(Section::pattern).collect::<Result<_>>()?;
        for pattern in &mut patterns {
            pattern[0][0].effect = Some(Effect::BeatsPerMinute(self.beats_per_minute));
        }
        Ok(patterns)
    }
}

impl Section {
    fn pattern(&self) -> Result<Pattern> {
        let chords: Vec<&str> = self.chords.split_whitespace().collect();
        let tune: Vec<&str> = self.tune.split_whitespace().filter(|word| *word != "|").collect();
        ensure!(
            chords.len() * BAR == ROWS && (tune.is_empty() || tune.len() * 2 == ROWS),
            "`{}` is not four bars long",
            self.tune
        );
        let mut pattern = [[Cell::default(); 4]; ROWS];
        for (row, [drums, bass, lead, pad]) in pattern.iter_mut().enumerate() {
            let step = |steps: &str| char::from(steps.as_bytes()[row % steps.len()]);
            let chord = chords[row / BAR];
            let root = semitone(chord.trim_end_matches('m'))?;
            *drums = drum(step(self.drums));
            if let Some(interval) = step(self.bass).to_digit(16) {
                let lowest = if root < 7 { root + 12 } else { root };
                *bass = played(Instrument::Bass, lowest + interval as u8, 50);
            }
            if row % BAR == 0 {
                let instrument =
                    if chord.ends_with('m') { Instrument::MinorPad } else { Instrument::MajorPad };
                let note = if root < 5 { root + 24 } else { root + 12 };
                *pad = played(instrument, note, 8);
            } else if row % BAR < 8 {
                pad.effect = Some(Effect::Volume(8 + (row % BAR) as u8 * 3));
            }
            match tune.get(row / 2).copied().unwrap_or(".") {
                "." => lead.effect = Some(Effect::FadeOut),
                "-" if self.voice == Instrument::Lead => lead.effect = Some(Effect::Vibrato),
                "-" => {}
                _ if row % 2 == 1 => {}
                word => {
                    let (name, octave) = word.split_at(word.len() - 1);
                    let note = semitone(name)? + (octave.parse::<u8>()? - 1) * 12;
                    let volume = if self.voice.loops() { 27 } else { 46 };
                    *lead = played(self.voice, note, volume);
                }
            }
        }
        Ok(pattern)
    }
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
        _ => return Cell::default(),
    };
    played(instrument, 24, if initial.is_uppercase() { volume + 20 } else { volume })
}

fn semitone(name: &str) -> Result<u8> {
    let names = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
    let index =
        names.iter().position(|&known| known == name).with_context(|| format!("`{name}` is not a note"))?;
    Ok(index as u8)
}
