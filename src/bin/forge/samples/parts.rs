//! The small noises that larger ones are built from.

use crate::noise::hash;
use crate::synth::Pass::{Band, High, Low};
use crate::synth::Wave;
use crate::synth::Waveform::{Saw, Sine, Square};

/// A name, how many takes, its peak, and a function from the take's number to its sound.
pub type Sound = (&'static str, i32, f32, fn(i32) -> Wave);

pub fn burst(seconds: f32, corner: &[f32], seed: i32) -> Wave {
    Wave::noise(seconds, seed).filter(Low, corner, 1.1).decay()
}

pub fn thud(seconds: f32, pitch: f32) -> Wave {
    Wave::tone(Sine, seconds, &[pitch, pitch * 0.5, pitch * 0.35]).decay()
}

/// A blow that is felt. It drops at once to `pitch`, and is driven hard enough to be heard on a small speaker.
pub fn thump(seconds: f32, pitch: f32) -> Wave {
    let fall = [2.6, 1.35, 1.1, 1.0, 0.92, 0.85, 0.8, 0.75].map(|times| pitch * times);
    Wave::tone(Sine, seconds, &fall).decay().overdrive(2.2)
}

pub fn click(pitch: f32) -> Wave {
    Wave::noise(0.03, pitch as i32).filter(Band, &[pitch], 5.0).decay()
}

/// A piece of steel sliding home.
pub fn rack(pitch: f32) -> Wave {
    let slide = swish(0.05, &[pitch * 1.5, pitch * 2.5]);
    slide.mix(0.04, 2.0, &click(pitch * 1.6)).mix(0.04, 0.6, &Wave::clang(0.09, pitch))
}

pub fn swish(seconds: f32, corner: &[f32]) -> Wave {
    Wave::noise(seconds, corner[1] as i32).filter(Band, corner, 2.0).envelope(&[0.0, 1.0, 0.5, 0.0])
}

pub fn squelch(seconds: f32, seed: i32) -> Wave {
    Wave::noise(seconds, seed)
        .filter(Band, &[500.0, 1900.0, 450.0, 1200.0, 300.0], 7.0)
        .tremolo(47.0, 0.7)
        .decay()
}

pub fn motor(seconds: f32, pitch: &[f32]) -> Wave {
    let whine: Vec<f32> = pitch.iter().map(|hertz| hertz * 7.1).collect();
    Wave::tone(Saw, seconds, pitch)
        .mix(0.0, 0.12, &Wave::tone(Sine, seconds, &whine))
        .mix(0.0, 0.5, &Wave::noise(seconds, 3))
        .filter(Low, &[900.0], 1.5)
        .envelope(&[0.0, 0.5, 0.5, 0.5, 0.4, 0.0])
}

/// A run of chip notes. A pitch of 0 is a rest.
pub fn notes(pitches: &[f32], each: f32) -> Wave {
    let mut wave = Wave(Vec::new());
    for (index, &pitch) in pitches.iter().enumerate() {
        if pitch > 0.0 {
            let note = Wave::tone(Square, each * 2.2, &[pitch]).filter(Low, &[pitch * 5.0], 0.8).decay();
            wave = wave.mix(index as f32 * each, 1.0, &note);
        }
    }
    wave
}

/// The first instant of something hard being hit.
pub fn crack(seconds: f32, seed: i32) -> Wave {
    Wave::noise(seconds, seed).filter(High, &[1500.0], 0.8).decay()
}

/// Pieces that fall at random over `seconds`, ever fewer and fainter. Each is made from a number from 0 to 1.
pub fn scatter(seconds: f32, pieces: i32, seed: i32, piece: impl Fn(f32) -> Wave) -> Wave {
    let mut wave = Wave(Vec::new());
    for index in 0..pieces {
        let along = (index as f32 + hash(index, 0, seed)) / pieces as f32;
        let gain = (1.0 - along * 0.8) * (0.5 + hash(index, 1, seed) * 0.5);
        wave = wave.mix(along * (0.4 + along * 0.6) * seconds, gain, &piece(hash(index, 2, seed)));
    }
    wave
}

/// A bubble bursting, which is what makes a sound wet.
pub fn bubble(pitch: f32) -> Wave {
    Wave::tone(Sine, 0.012 + 14.0 / pitch, &[pitch, pitch * 1.7]).decay()
}

/// Something soft and wet landing.
pub fn slap(seconds: f32, seed: i32) -> Wave {
    let spray = scatter(seconds, (seconds * 70.0) as i32, seed, |size| bubble(450.0 + size * size * 2300.0));
    Wave::noise(seconds * 0.4, seed).filter(Band, &[2300.0, 600.0], 1.2).decay().mix(0.008, 0.4, &spray)
}

/// Shell or bone giving way.
pub fn crunch(seconds: f32, seed: i32) -> Wave {
    scatter(seconds, 9, seed, |size| click(900.0 + size * 2600.0))
}
