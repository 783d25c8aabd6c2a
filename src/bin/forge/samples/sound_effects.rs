//! Machinery, pickups and the menus.

use super::parts::{Sound, click, motor, notes, rack, swish, thud};
use crate::synth::Pass::{Band, Low};
use crate::synth::Wave;
use crate::synth::Waveform::Saw;

pub const SOUNDS: &[Sound] = &[
    ("torch_on", 1, 0.6, |_| toggle(2300.0, 3400.0)),
    ("torch_off", 1, 0.5, |_| toggle(2700.0, 1600.0)),
    ("alarm", 1, 0.7, |_| {
        let whoop = Wave::tone(Saw, 0.55, &[310.0, 480.0, 500.0]).filter(Low, &[1800.0], 1.5);
        let whoop = whoop.envelope(&[0.0, 1.0, 1.0, 1.0, 0.0]);
        whoop.clone().mix(0.75, 1.0, &whoop).mix(1.5, 1.0, &whoop).reverb(0.5)
    }),
    ("power_down", 1, 1.0, |_| {
        let clunk = thud(0.35, 90.0).mix(0.0, 0.5, &Wave::clang(0.3, 170.0));
        clunk.mix(0.03, 1.2, &motor(1.8, &[150.0, 80.0, 40.0, 22.0])).reverb(0.5)
    }),
    ("teleport", 1, 1.0, |_| {
        Wave::tone(Saw, 0.7, &[90.0, 1400.0, 2600.0])
            .filter(Band, &[400.0, 3000.0], 3.0)
            .tremolo(28.0, 0.7)
            .envelope(&[0.0, 1.0, 0.5, 0.0])
            .reverb(0.5)
    }),
    ("door_open", 1, 0.8, |_| {
        motor(0.6, &[55.0, 95.0, 100.0])
            .mix(0.0, 0.9, &rack(500.0))
            .mix(0.03, 0.6, &swish(0.45, &[5000.0, 2500.0]))
            .reverb(0.3)
    }),
    ("door_close", 1, 0.9, |_| {
        motor(0.56, &[100.0, 90.0, 60.0])
            .mix(0.55, 1.6, &thud(0.25, 110.0))
            .mix(0.55, 0.5, &Wave::clang(0.3, 190.0))
            .reverb(0.3)
    }),
    ("lift_start", 1, 0.7, |_| rack(350.0).mix(0.05, 1.0, &motor(1.1, &[35.0, 70.0, 72.0, 72.0]))),
    ("lift_stop", 1, 0.8, |_| {
        let hiss = swish(0.3, &[4000.0, 2000.0]);
        thud(0.25, 95.0).mix(0.0, 0.5, &Wave::clang(0.4, 150.0)).mix(0.08, 0.3, &hiss)
    }),
    ("switch", 1, 0.9, |_| {
        rack(700.0).mix(0.09, 1.0, &thud(0.15, 140.0)).mix(0.15, 0.3, &motor(0.6, &[50.0, 200.0]))
    }),
    ("refused", 1, 0.7, |_| notes(&[147.0, 0.0, 110.0, 110.0], 0.08)),
    ("empty", 1, 0.7, |_| click(2100.0).mix(0.06, 0.5, &click(1400.0))),
    ("raise", 1, 0.7, |_| swish(0.14, &[500.0, 900.0]).mix(0.12, 1.0, &rack(1200.0))),
    ("pickup", 1, 0.7, |_| rack(1500.0).mix(0.07, 0.8, &rack(2100.0))),
    ("pickup_health", 1, 0.6, |_| {
        notes(&[523.0, 659.0, 784.0], 0.06).mix(0.0, 0.4, &swish(0.25, &[4000.0, 6000.0]))
    }),
    ("pickup_armour", 1, 0.8, |_| {
        Wave::clang(0.3, 330.0).mix(0.1, 0.8, &rack(800.0)).mix(0.12, 0.3, &notes(&[392.0, 587.0], 0.07))
    }),
    ("pickup_key", 1, 0.7, |_| notes(&[784.0, 1047.0, 1319.0, 1568.0, 1568.0], 0.06).reverb(0.5)),
    ("pickup_weapon", 1, 0.9, |_| {
        rack(800.0).mix(0.14, 1.0, &rack(1300.0)).mix(0.2, 0.4, &notes(&[196.0, 294.0, 392.0, 392.0], 0.07))
    }),
    ("secret", 1, 0.7, |_| notes(&[440.0, 523.0, 622.0, 740.0, 880.0, 880.0], 0.09).reverb(0.6)),
    ("message", 1, 0.6, |_| notes(&[1175.0, 0.0, 1175.0], 0.035)),
    ("mark", 1, 0.6, |_| notes(&[1568.0, 2093.0, 2093.0], 0.045).reverb(0.5)),
    ("reviving", 1, 0.7, |_| rack(1100.0).mix(0.1, 0.5, &motor(0.9, &[180.0, 420.0, 760.0]))),
    ("revived", 1, 0.8, |_| {
        let jolt = thud(0.2, 120.0).mix(0.0, 0.5, &swish(0.15, &[6000.0, 3000.0]));
        jolt.mix(0.18, 0.6, &notes(&[392.0, 523.0, 659.0, 784.0, 784.0], 0.07)).reverb(0.4)
    }),
    ("menu_move", 1, 0.5, |_| notes(&[660.0], 0.05)),
    ("menu_pick", 1, 0.6, |_| notes(&[660.0, 990.0], 0.06).reverb(0.3)),
];

/// A thumb switch: the press, and then the spring going over.
fn toggle(press: f32, spring: f32) -> Wave {
    Wave(Vec::new()).mix(0.002, 0.45, &click(press)).mix(0.035, 1.0, &click(spring)).mix(
        0.035,
        0.15,
        &thud(0.025, 520.0),
    )
}
