//! The throat of one that screams for the rest. It sings the same cries as any other, but nothing in it is steady
//! or in tune, and it has no lips to make vowels with, since those are what make a voice comic.

use super::cries::Cry;
use crate::models::Voice;
use crate::noise::hash;
use crate::samples::parts::{bubble, click, scatter};
use crate::synth::Pass::{Band, High, Low};
use crate::synth::{RATE, Wave, curve, drift, sine};

/// The second pair of cords is about a tritone above the first.
const DISCORD: f32 = 1.43;
/// The formants of a bare tube, and how far a vowel can pull them.
const TUBE: [f32; 2] = [620.0, 1750.0];
const VOWEL_PULL: f32 = 0.55;
/// The ear takes a sound that shakes at about this rate for a scream.
const ROUGHNESS_HERTZ: f32 = 75.0;

pub fn sing(cry: &Cry, voice: Voice) -> Wave {
    let seed = cry.name.bytes().map(i32::from).sum();
    let voiced = 1.0 - cry.hiss;
    let breath = Wave::noise(cry.seconds, seed).flutter(45.0, 0.7, seed);
    let source = Wave(Vec::new())
        .mix(0.0, voiced, &cords(cry, voice, 1.0, seed))
        .mix(0.0, voiced * 0.55, &cords(cry, voice, DISCORD, seed + 1))
        .mix(0.0, voice.breath * 0.12 * voiced + cry.hiss * cry.hiss * 0.8, &breath);
    let chest = cords(cry, voice, 0.25, seed + 2).filter(Low, &[380.0 / voice.size], 1.6);
    let spittle = scatter(cry.seconds, (cry.seconds * 26.0) as i32, seed, |size| {
        if size < 0.5 { click(1800.0 + size * 5000.0) } else { bubble(size * 1300.0 / voice.size) }
    });
    let mut wave = tract(&source, cry, voice)
        .mix(0.0, voiced * 0.55, &shriek(cry, voice, seed))
        .mix(0.0, 0.1 + voiced * 0.2, &chest.filter(High, &[70.0], 0.7))
        .mix(0.0, 0.22, &spittle)
        .overdrive(1.0 + voice.rasp)
        .map(|level, time, _| {
            let shake = sine(time * ROUGHNESS_HERTZ / voice.size.sqrt() + drift(time * 17.0, seed) * 1.5);
            level * (1.0 + shake * (0.25 + voiced * 0.4))
        })
        .flutter(voice.trill, 0.3, seed + 3);
    wave.0.truncate(breath.0.len());
    wave.overdrive(1.1).envelope(cry.loudness).reverb(0.14)
}

/// They waver, and now and then break, so that every other beat is all but missed.
fn cords(cry: &Cry, voice: Voice, ratio: f32, seed: i32) -> Wave {
    let mut turns = 0.0_f32;
    Wave::from_fn(cry.seconds, |time| {
        let beat = turns as i32;
        let waver = (drift(time * 19.0, seed) - 0.5) * 0.1 + (hash(beat, 0, seed) - 0.5) * voice.rasp * 0.07;
        let is_missed = beat % 2 == 1 && drift(time * 9.0, seed + 5) > 0.5;
        let force = if is_missed { 0.25 } else { 0.9 + hash(beat, 1, seed) * 0.4 };
        let pitch = voice.pitch * ratio * curve(cry.tune, time / cry.seconds) * (1.0 + waver);
        // Each beat is as short however slowly they come, so that the lowest cries are dry clicks.
        let sharpness = (700.0 / pitch).max(4.5);
        let pulse = libm::expf(-turns.fract() * sharpness) - 1.0 / sharpness;
        turns += pitch / RATE as f32;
        pulse * force * (2.0 + sharpness * 0.15).min(8.0)
    })
}

fn tract(source: &Wave, cry: &Cry, voice: Voice) -> Wave {
    let formant = |which: usize, times: f32| {
        let pulled = |vowel: &[f32; 2]| curve(&[TUBE[which], vowel[which]], VOWEL_PULL) * times / voice.size;
        let corners: Vec<f32> = cry.vowels.iter().map(pulled).collect();
        source.clone().filter(Band, &corners, 5.0)
    };
    let teeth = source.clone().filter(High, &[4200.0], 1.0);
    formant(0, 1.0).mix(0.0, 1.0, &formant(1, 1.0)).mix(0.0, 0.8, &formant(1, 1.63)).mix(
        0.0,
        cry.hiss * 0.5,
        &teeth,
    )
}

/// A whistle like tearing steel, which breaks through only when a cry is forced high.
fn shriek(cry: &Cry, voice: Voice, seed: i32) -> Wave {
    let mut turns = 0.0_f32;
    Wave::from_fn(cry.seconds, |time| {
        let height = curve(cry.tune, time / cry.seconds);
        let pitch =
            (1250.0 + height * 380.0) / voice.size.sqrt() * (0.95 + drift(time * 31.0, seed + 6) * 0.1);
        turns += pitch / RATE as f32;
        let strain = ((height - 1.3) / 1.5).clamp(0.0, 1.0);
        (sine(turns) + sine(turns * 1.19) * 0.7) * strain
    })
}
