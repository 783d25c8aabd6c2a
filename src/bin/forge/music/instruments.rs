//! The samples that the modules share. Each sounds as C when played as the tracker's C-3.

use crate::synth::Pass::{Band, High, Low};
use crate::synth::Waveform::{Saw, Sine, Square};
use crate::synth::{RATE, Wave, sine};

/// Middle C, give or take, with a whole number of samples to a cycle so that loops are clean.
const C: f32 = RATE as f32 / 64.0;

#[derive(Clone, Copy, PartialEq, strum::EnumIter, strum::IntoStaticStr)]
pub enum Instrument {
    Kick = 1,
    Snare,
    Hat,
    Tom,
    Clank,
    Bass,
    MinorPad,
    MajorPad,
    Lead,
    Bell,
    Pluck,
    Heart,
    WarDrum,
    Growl,
    Drone,
    Choir,
    Stab,
    Horn,
    Glass,
}

impl Instrument {
    /// Whether it is held for as long as its note lasts.
    pub fn loops(self) -> bool {
        matches!(self, Self::MinorPad | Self::MajorPad | Self::Lead | Self::Drone | Self::Choir | Self::Horn)
    }

    /// The share of full scale that its sample reaches.
    pub fn peak(self) -> f32 {
        if self == Self::Heart { 0.42 } else { 1.0 }
    }

    pub fn wave(self) -> Wave {
        match self {
            Self::Kick => {
                Wave::tone(Sine, 0.24, &[170.0, 62.0, 48.0, 42.0, 40.0]).decay().overdrive(2.5).declick()
            }
            Self::Snare => {
                let rattle = Wave::noise(0.24, 1).filter(Band, &[3200.0, 2200.0], 0.6).decay();
                let skin = Wave::tone(Sine, 0.12, &[230.0, 160.0]).decay();
                rattle.mix(0.0, 0.7, &skin).overdrive(2.0).reverb(0.25).declick()
            }
            Self::Hat => Wave::noise(0.06, 2).filter(High, &[6000.0], 1.0).decay().declick(),
            Self::Tom => {
                let stick = Wave::noise(0.05, 3).decay();
                Wave::tone(Sine, 0.35, &[150.0, 100.0, 88.0]).mix(0.0, 0.2, &stick).decay().declick()
            }
            Self::Clank => Wave::clang(0.5, 415.0).reverb(0.4).declick(),
            Self::Bass => {
                let saw = Wave::tone(Saw, 0.55, &[C / 2.0]);
                let square = Wave::tone(Square, 0.55, &[C / 2.0 + 0.6]);
                saw.mix(0.0, 0.7, &square)
                    .filter(Low, &[2000.0, 620.0, 380.0, 280.0, 240.0], 2.2)
                    .envelope(&[1.0, 0.8, 0.6, 0.35, 0.0])
                    .declick()
            }
            Self::MinorPad => pad(1.1892),
            Self::MajorPad => pad(1.2599),
            Self::Lead => {
                let seconds = 8192.5 / RATE as f32;
                let pulse = Wave::from_fn(seconds * 2.0, |time| {
                    let width = 0.32 + sine(time / seconds) * 0.14;
                    let level = if (time * C * 2.0).fract() < width { 1.0 } else { 0.0 };
                    level - 0.32
                });
                let Wave(levels) = pulse.filter(Low, &[2600.0], 0.9);
                Wave(levels[8192..16384].to_vec())
            }
            Self::Bell => Wave::from_fn(1.1, |time| {
                sine(time * C * 2.0 + 1.0 + sine(time * C * 7.0) * 0.3 * libm::expf(-time * 5.0))
            })
            .decay()
            .reverb(0.3)
            .declick(),
            Self::Pluck => Wave::tone(Saw, 0.4, &[C * 2.0])
                .filter(Low, &[4200.0, 900.0, 500.0], 3.0)
                .decay()
                .reverb(0.4)
                .declick(),
            Self::Heart => Wave::tone(Sine, 0.22, &[95.0, 58.0, 48.0])
                .decay()
                .overdrive(2.0)
                .filter(Low, &[260.0], 0.7)
                .declick(),
            Self::WarDrum => {
                let skin = Wave::noise(0.3, 4).filter(Low, &[1500.0, 300.0], 1.0).decay();
                let shell = Wave::tone(Sine, 0.42, &[125.0, 70.0, 62.0, 58.0]).decay();
                shell.mix(0.0, 0.8, &skin).overdrive(3.0).declick()
            }
            Self::Growl => strings(0.3, &[0.5, 0.7492])
                .overdrive(1.5)
                .filter(Low, &[3000.0, 1100.0, 700.0], 1.6)
                .envelope(&[1.0, 0.9, 0.7, 0.0])
                .declick(),
            Self::Drone => {
                strings(1.0, &[0.5, 0.7492]).filter(Low, &[420.0], 1.2).filter(Low, &[700.0], 0.7).looped(0.3)
            }
            Self::Choir => {
                let throats = strings(1.1, &[1.0, 1.4983, 2.0]);
                let open = throats.clone().filter(Band, &[1150.0], 5.0);
                throats.filter(Band, &[700.0], 4.0).mix(0.0, 0.7, &open).looped(0.35)
            }
            Self::Stab => strings(0.3, &[1.0, 1.4983, 2.0, 2.119])
                .filter(Low, &[4200.0, 1400.0, 600.0], 1.3)
                .decay()
                .reverb(0.35)
                .declick(),
            Self::Horn => strings(0.8, &[1.0, 2.0]).overdrive(0.8).filter(Low, &[2100.0], 1.5).looped(0.3),
            Self::Glass => Wave::tone(Sine, 1.3, &[C * 2.0])
                .mix(0.0, 0.6, &Wave::tone(Sine, 1.3, &[C * 2.011]))
                .mix(0.0, 0.25, &Wave::tone(Sine, 0.9, &[C * 4.76]).decay())
                .envelope(&[0.0, 1.0, 0.75, 0.5, 0.33, 0.2, 0.12, 0.06, 0.02, 0.0])
                .declick(),
        }
    }
}

/// A chord of detuned strings, whose third is at this ratio to its root.
fn pad(third: f32) -> Wave {
    strings(1.3, &[0.5, 1.0, third, 1.4983]).filter(Low, &[1300.0], 0.8).looped(0.4)
}

/// A pair of saws, a little out of tune, at each of these ratios to C.
fn strings(seconds: f32, intervals: &[f32]) -> Wave {
    let mut chord = Wave(Vec::new());
    for interval in intervals {
        for detune in [0.997, 1.004] {
            let ratio = interval * detune;
            chord = chord.mix(0.0, 1.0, &Wave::tone(Saw, seconds, &[C * ratio]));
        }
    }
    chord
}
