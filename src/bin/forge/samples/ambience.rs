//! The sound of each deck when nothing is happening.

use crate::synth::Pass::{Band, Low};
use crate::synth::Wave;
use crate::synth::Waveform::{Saw, Sine};

const SECONDS: f32 = 5.5;

type Loop = (&'static str, fn() -> Wave);

pub const LOOPS: [Loop; 3] = [("quarters", quarters), ("menagerie", menagerie), ("hive", hive)];

/// Mains hum, fans, and the hull ticking.
fn quarters() -> Wave {
    let hum = Wave::tone(Saw, SECONDS, &[50.0]).filter(Low, &[210.0], 1.5);
    let fans = Wave::noise(SECONDS, 1).filter(Band, &[420.0], 0.8).tremolo(6.0, 0.25);
    hum.mix(0.0, 1.2, &fans).mix(1.7, 0.25, &Wave::clang(1.2, 173.0)).mix(3.9, 0.12, &Wave::clang(0.7, 311.0))
}

/// Air in leaves, insects and drips.
fn menagerie() -> Wave {
    let drip = |pitch: f32| Wave::tone(Sine, 0.09, &[pitch, pitch * 2.1]).decay().reverb(0.5);
    let insects = Wave::tone(Sine, 1.1, &[3900.0]).tremolo(29.0, 1.0).envelope(&[0.0, 1.0, 1.0, 0.0]);
    let air = Wave::noise(SECONDS, 2).filter(Band, &[380.0, 760.0, 450.0, 900.0, 380.0], 1.2);
    air.mix(0.9, 0.07, &insects)
        .mix(3.3, 0.05, &insects)
        .mix(0.7, 0.4, &drip(900.0))
        .mix(2.6, 0.3, &drip(1250.0))
        .mix(4.2, 0.35, &drip(760.0))
}

/// Something very large, breathing, with a pulse.
fn hive() -> Wave {
    let beat = Wave::tone(Sine, 0.25, &[70.0, 42.0]).decay();
    let mut breath = Wave::noise(SECONDS, 3)
        .filter(Band, &[240.0, 620.0, 300.0, 190.0, 240.0], 3.0)
        .envelope(&[0.3, 1.0, 0.2, 0.8, 0.3]);
    for index in 0..4 {
        let at = 0.55 + index as f32 * 1.25 * 0.9;
        breath = breath.mix(at, 0.7, &beat).mix(at + 0.26, 0.45, &beat);
    }
    breath
}
