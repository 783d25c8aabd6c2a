//! The sound of each deck when nothing is happening.
//!
//! It keeps low and smooth. Whatever is bright or sudden is a creature, and the player must be able to trust that.

use crate::synth::Pass::{Band, Low};
use crate::synth::Wave;
use crate::synth::Waveform::{Saw, Sine};

pub const PEAK: f32 = 0.42;
const SECONDS: f32 = 6.5;

type Loop = (&'static str, fn() -> Wave);

pub const LOOPS: [Loop; 3] = [("quarters", quarters), ("menagerie", menagerie), ("hive", hive)];

/// Mains hum, fans, and the hull groaning a long way off.
fn quarters() -> Wave {
    let hum = Wave::tone(Saw, SECONDS, &[50.0]).filter(Low, &[190.0], 1.5);
    let fans = Wave::noise(SECONDS, 1).filter(Band, &[300.0], 1.0).tremolo(6.0, 0.25);
    let groan = Wave::tone(Saw, 2.2, &[71.0, 78.0, 66.0]).filter(Band, &[290.0, 380.0], 6.0);
    darkened(hum.mix(0.0, 2.2, &fans).mix(2.4, 0.7, &groan.envelope(&[0.0, 1.0, 0.6, 0.0])))
}

/// Air in leaves, a pump, and slow drips into deep water.
fn menagerie() -> Wave {
    let drip = |pitch: f32| Wave::tone(Sine, 0.12, &[pitch, pitch * 1.7]).decay().reverb(0.6);
    let pump = Wave::tone(Sine, SECONDS, &[82.0]).tremolo(1.5, 0.6);
    let air = Wave::noise(SECONDS, 2).filter(Band, &[260.0, 440.0, 300.0, 500.0, 260.0], 1.4);
    darkened(air.mix(0.0, 0.12, &pump).mix(0.9, 0.2, &drip(430.0)).mix(4.1, 0.15, &drip(520.0)))
}

/// Something very large, with a pulse.
fn hive() -> Wave {
    let beat = Wave::tone(Sine, 0.25, &[70.0, 42.0]).decay();
    let mut flow = Wave::noise(SECONDS, 3)
        .filter(Band, &[150.0, 260.0, 190.0, 130.0, 150.0], 3.0)
        .envelope(&[0.6, 1.0, 0.5, 0.9, 0.6]);
    for index in 0..4 {
        let at = 0.6 + index as f32 * 1.5;
        flow = flow.mix(at, 0.3, &beat).mix(at + 0.26, 0.2, &beat);
    }
    darkened(flow)
}

fn darkened(wave: Wave) -> Wave {
    wave.filter(Low, &[700.0], 0.7)
}
