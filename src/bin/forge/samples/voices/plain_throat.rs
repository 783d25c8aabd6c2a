//! One pair of cords and a mouth, as a person or an animal has.

use super::cries::Cry;
use crate::models::Voice;
use crate::noise::hash;
use crate::synth::{Pass, RATE, Wave, curve, sine};

pub fn sing(cry: &Cry, voice: Voice) -> Wave {
    let mut turns = 0.0_f32;
    let cords = Wave::from_fn(cry.seconds, |time| {
        // A rasp is each beat of the cords differing from the last, in length and in force.
        let beat = |salt: i32| (hash(turns as i32, salt, 1) - 0.5) * voice.rasp;
        let pitch = voice.pitch
            * curve(cry.tune, time / cry.seconds)
            * (1.0 + beat(0) * 0.3 + sine(time * voice.trill) * 0.05);
        let level = (1.0 - turns.fract()).powi(3) * (1.0 + beat(1) * 1.6) * 2.5 - 0.6;
        turns += pitch / RATE as f32;
        level * (1.0 - cry.hiss)
    });
    let source = cords.mix(0.0, voice.breath * 0.4 + cry.hiss * 0.7, &Wave::noise(cry.seconds, 2));
    let formant = |which: usize, times: f32| {
        let corners: Vec<f32> = cry.vowels.iter().map(|vowel| vowel[which] * times / voice.size).collect();
        source.clone().filter(Pass::Band, &corners, 6.0)
    };
    formant(0, 1.0)
        .mix(0.0, 0.9, &formant(1, 1.0))
        .mix(0.0, 0.45, &formant(1, 1.7))
        .tremolo(voice.trill, voice.trill.min(1.0) * 0.45)
        .overdrive(1.2 + voice.rasp * 2.0)
        .envelope(cry.loudness)
        .reverb(0.18)
}
