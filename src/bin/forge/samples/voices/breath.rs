//! One breath, in and out. It falls away at its end, unlike the one that is drawn before a scream.

use crate::models::Voice;
use crate::samples::parts::{bubble, click, scatter};
use crate::synth::Pass::Band;
use crate::synth::Wave;

/// Something with less breath in its voice than this has no lungs.
const LEAST_BREATH: f32 = 0.15;

pub fn has_lungs(voice: Voice) -> bool {
    voice.breath >= LEAST_BREATH
}

pub fn dry(voice: Voice, take: i32) -> Wave {
    let drawn = air(0.45, [1500.0, 1900.0], voice, take).envelope(&[0.0, 0.35, 0.6, 0.5, 0.0]);
    let let_out = air(0.72, [1150.0, 720.0], voice, take + 9)
        .tremolo(24.0 / voice.size, voice.rasp * 0.75)
        .envelope(&[0.0, 1.0, 0.8, 0.5, 0.22, 0.0]);
    drawn.mix(0.53, 1.0, &let_out)
}

/// With something loose in the throat, and the jaws ticking.
pub fn wet(voice: Voice, take: i32) -> Wave {
    let gurgle = scatter(0.55, 16, take, |size| bubble((380.0 + size * 700.0) / voice.size));
    let ticks = scatter(0.3, 5, take + 2, |size| click((2200.0 + size * 1500.0) / voice.size.sqrt()));
    dry(voice, take).mix(0.58, 0.22, &gurgle).mix(0.98, 0.6, &ticks)
}

/// It is wide in pitch, since the ear cannot place a narrow sound.
fn air(seconds: f32, glide: [f32; 2], voice: Voice, seed: i32) -> Wave {
    let noise = Wave::noise(seconds, seed).flutter(35.0, voice.rasp * 0.6, seed);
    let formant =
        |times: f32| noise.clone().filter(Band, &glide.map(|hertz| hertz * times / voice.size.sqrt()), 3.5);
    formant(1.0).mix(0.0, 0.6, &formant(2.3)).mix(0.0, 0.5, &formant(0.45))
}
