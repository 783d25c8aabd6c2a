//! Weapons as they are fired. The game adds the echo of the room.

use super::parts::{Sound, burst, click, crack, notes, rack, swish, thud, thump};
use crate::synth::Pass::Band;
use crate::synth::Wave;
use crate::synth::Waveform::{Saw, Sine, Square};

pub const SOUNDS: &[Sound] = &[
    ("weapons/wrench", 2, 0.45, wrench),
    ("weapons/pistol", 2, 0.42, pistol),
    ("weapons/shotgun", 2, 1.0, shotgun),
    ("weapons/rifle", 3, 0.9, rifle),
    ("weapons/launcher", 1, 0.85, |_| launcher()),
    ("weapons/noisemaker", 1, 0.55, |_| noisemaker()),
    ("weapons/decoy", 1, 1.0, |_| {
        let siren = Wave::tone(Square, 0.4, &[620.0, 1240.0, 620.0, 1240.0]).envelope(&[1.0, 1.0, 0.0]);
        Wave::clang(0.5, 820.0).tremolo(24.0, 0.9).mix(0.0, 0.35, &siren).reverb(0.3)
    }),
    ("weapons/bolt", 1, 0.7, |_| {
        Wave::tone(Saw, 0.22, &[1900.0, 700.0, 260.0]).decay().mix(0.0, 0.4, &click(2200.0))
    }),
];

/// A sleeve, and a kilo of steel going through the air.
fn wrench(take: i32) -> Wave {
    let air = swish(0.3, &[160.0, 520.0 + take as f32 * 70.0, 190.0]);
    air.mix(0.02, 0.2, &swish(0.2, &[900.0, 2300.0, 800.0])).mix(0.0, 0.12, &click(1100.0))
}

/// Suppressed: a cough with no crack in it, so that the slide and the case are half of the sound.
fn pistol(take: i32) -> Wave {
    let cough =
        burst(0.13, &[2600.0, 700.0, 350.0], take + 20).mix(0.0, 0.9, &thump(0.14, 105.0)).overdrive(2.2);
    let gas = Wave::noise(0.1, take).filter(Band, &[4200.0, 2400.0], 1.2).decay();
    cough.mix(0.004, 0.3, &gas).mix(0.03, 0.3, &rack(1500.0)).mix(
        0.42,
        0.22,
        &brass(3300.0 + take as f32 * 170.0),
    )
}

/// The pump goes back and forth in time with the picture.
fn shotgun(take: i32) -> Wave {
    let hull = Wave::clang(0.05, 640.0).mix(0.0, 0.8, &click(1150.0));
    shot(0.62, 5200.0, 62.0, take).mix(0.38, 0.5, &pump(0.1, 520.0)).mix(0.55, 0.62, &pump(0.07, 780.0)).mix(
        0.88,
        0.2,
        &bouncing(&hull),
    )
}

fn rifle(take: i32) -> Wave {
    shot(0.27, 6200.0, 84.0 + take as f32 * 4.0, take).mix(0.045, 0.3, &Wave::clang(0.07, 1150.0)).mix(
        0.4 + take as f32 * 0.025,
        0.15,
        &brass(2500.0 + take as f32 * 260.0),
    )
}

/// A hollow tube, the grenade going off down it, and the drum turning to the next.
fn launcher() -> Wave {
    let tube = Wave::noise(0.3, 5).filter(Band, &[330.0, 190.0, 170.0], 9.0).decay();
    let pop = Wave::tone(Sine, 0.16, &[420.0, 170.0, 130.0]).decay();
    thump(0.42, 58.0)
        .mix(0.0, 1.2, &tube)
        .mix(0.0, 0.6, &pop)
        .mix(0.0, 0.6, &burst(0.2, &[2400.0, 300.0], 1))
        .overdrive(2.8)
        .mix(0.06, 0.14, &swish(0.4, &[2600.0, 1300.0, 700.0]))
        .mix(0.42, 0.25, &click(1500.0))
        .mix(0.47, 0.45, &pump(0.08, 430.0))
}

/// The pin, the beep that says it is armed, and the throw.
fn noisemaker() -> Wave {
    let pin = click(1900.0).mix(0.0, 0.5, &Wave::clang(0.18, 2150.0)).mix(0.0, 0.5, &thud(0.05, 300.0));
    pin.mix(0.04, 0.2, &notes(&[1320.0, 1760.0], 0.04)).mix(0.1, 1.6, &swish(0.3, &[220.0, 750.0, 330.0]))
}

/// A crack, a body that is driven hard so that it stays loud, a blow to the chest, and a rumble.
fn shot(seconds: f32, brightness: f32, weight: f32, seed: i32) -> Wave {
    let body = burst(seconds * 0.7, &[brightness, brightness * 0.3, 700.0, 300.0], seed + 20);
    let rumble = burst(seconds * 1.4, &[700.0, 260.0, 140.0], seed + 40);
    crack(0.025, seed)
        .mix(0.0, 1.5, &body)
        .overdrive(3.2)
        .mix(0.0, 0.95, &thump(seconds * 0.7, weight))
        .mix(0.015, 1.5, &rumble)
        .overdrive(1.15)
}

/// Heavy steel that slides for `seconds` and then meets its stop.
fn pump(seconds: f32, pitch: f32) -> Wave {
    let slide = swish(seconds, &[pitch * 2.0, pitch * 4.0]).tremolo(90.0, 0.6);
    let stop =
        click(pitch * 2.6).mix(0.0, 0.6, &Wave::clang(0.1, pitch)).mix(0.0, 0.6, &thud(0.07, pitch * 0.4));
    slide.mix(seconds * 0.85, 1.6, &stop.overdrive(1.5))
}

/// A spent case on a steel floor.
fn brass(pitch: f32) -> Wave {
    let ring =
        Wave::tone(Sine, 0.09, &[pitch]).mix(0.0, 0.6, &Wave::tone(Sine, 0.06, &[pitch * 1.53]).decay());
    bouncing(&ring.decay())
}

fn bouncing(landing: &Wave) -> Wave {
    landing.clone().mix(0.11, 0.6, landing).mix(0.18, 0.4, landing).mix(0.225, 0.22, landing)
}
