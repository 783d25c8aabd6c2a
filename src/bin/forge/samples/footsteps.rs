//! Feet. A creature's are bright and sharp, which is what the ear places best. The player's are dull.

use super::parts::{Sound, burst, click, squelch, swish, thud};
use crate::noise::hash;
use crate::synth::Pass::Band;
use crate::synth::Wave;

pub const SOUNDS: &[Sound] = &[
    ("step", 4, 0.8, boot),
    ("skitter", 4, 0.9, claws),
    ("duct", 3, 0.9, duct),
    ("wade", 3, 0.8, |take| {
        swish(0.3, &[700.0, 2000.0 + take as f32 * 250.0, 1100.0]).mix(0.06, 0.4, &squelch(0.2, take + 10))
    }),
    ("land", 1, 1.0, |_| thud(0.2, 100.0).mix(0.0, 0.3, &Wave::clang(0.25, 210.0))),
];

/// The heel, the plate under it, and then the sole.
fn boot(take: i32) -> Wave {
    thud(0.11, 150.0 + take as f32 * 9.0)
        .mix(0.0, 0.5, &Wave::clang(0.16, 250.0 + take as f32 * 31.0))
        .mix(0.0, 0.7, &burst(0.05, &[1100.0], take))
        .mix(0.045, 0.6, &burst(0.08, &[1500.0, 600.0], take + 4))
        .overdrive(1.6)
}

/// Four points coming down one after another, and the last dragged.
fn claws(take: i32) -> Wave {
    let mut wave = thud(0.06, 190.0).map(|level, _, _| level * 0.3);
    let mut at = 0.0;
    for claw in 0..4 {
        let pitch = 2000.0 + hash(claw, 0, take) * 2400.0;
        let tap = click(pitch).mix(0.0, 0.35, &Wave::clang(0.035, pitch * 0.6));
        wave = wave.mix(at, 0.7 + hash(claw, 1, take) * 0.5, &tap);
        at += 0.028 + hash(claw, 2, take) * 0.04;
    }
    wave.mix(at - 0.02, 0.3, &scrape(0.12, &[3000.0, 4600.0], take)).overdrive(2.5)
}

/// Thin steel that booms under a weight, and shrieks as a claw is drawn along it.
fn duct(take: i32) -> Wave {
    let tin = Wave::clang(0.4, 170.0 + take as f32 * 27.0).tremolo(17.0, 0.5);
    let pitch = 1300.0 + take as f32 * 210.0;
    let drag = scrape(0.34, &[pitch, pitch * 1.5, pitch * 1.3], take).mix(
        0.0,
        0.7,
        &scrape(0.34, &[pitch * 2.3, pitch * 2.9], take + 3),
    );
    thud(0.12, 140.0)
        .mix(0.0, 0.9, &tin)
        .mix(0.0, 1.2, &click(pitch * 1.4))
        .mix(0.07, 1.3, &drag)
        .mix(0.33, 0.9, &click(pitch * 1.9))
        .mix(0.33, 0.5, &thud(0.1, 175.0))
        .overdrive(1.5)
        .reverb(0.3)
}

/// A point that sticks and slips.
fn scrape(seconds: f32, pitch: &[f32], seed: i32) -> Wave {
    Wave::noise(seconds, seed)
        .flutter(130.0, 1.0, seed)
        .filter(Band, pitch, 9.0)
        .envelope(&[0.0, 1.0, 0.7, 0.8, 0.0])
}
