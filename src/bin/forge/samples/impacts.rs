//! What shots, blows and blasts do where they land.

use super::parts::{Sound, burst, click, crack, crunch, scatter, slap, squelch, thud, thump};
use crate::synth::Pass::{Band, High, Low};
use crate::synth::Wave;
use crate::synth::Waveform::{Saw, Sine};

pub const SOUNDS: &[Sound] = &[
    ("effects/explosion", 2, 1.0, explosion),
    ("effects/spark", 3, 0.3, spark),
    ("effects/dust", 1, 0.7, |_| {
        let grit = scatter(0.3, 6, 3, |size| click(2000.0 + size * 2500.0));
        thump(0.14, 95.0)
            .mix(0.0, 0.9, &Wave::clang(0.35, 470.0))
            .mix(0.0, 1.0, &click(1500.0))
            .overdrive(1.6)
            .mix(0.08, 0.2, &grit)
    }),
    ("effects/ichor", 3, 0.6, |take| flesh(take).mix(0.0, 1.1, &crunch(0.05, take + 80)).overdrive(1.8)),
    ("effects/blood", 2, 0.6, |take| flesh(take + 4).overdrive(1.8)),
    ("bounce", 1, 0.8, |_| {
        thump(0.1, 120.0).mix(0.0, 1.2, &Wave::clang(0.2, 540.0)).mix(0.0, 0.8, &click(1700.0))
    }),
    ("effects/splash", 1, 0.7, |_| {
        burst(0.45, &[2600.0, 900.0, 1500.0], 3).tremolo(19.0, 0.5).mix(0.0, 0.5, &thud(0.15, 160.0))
    }),
    ("effects/splat", 1, 0.6, |_| {
        let sizzle = Wave::noise(0.5, 8).filter(High, &[3500.0], 1.0).tremolo(31.0, 0.6).decay();
        squelch(0.15, 7).mix(0.04, 0.4, &sizzle)
    }),
    ("effects/fizzle", 1, 0.5, |_| Wave::tone(Saw, 0.35, &[900.0, 70.0]).tremolo(40.0, 0.8).decay()),
    ("effects/shards", 2, 0.6, |take| {
        let crash = Wave::noise(0.3, take + 30).filter(High, &[2800.0], 1.2).decay();
        let tinkle = |wave: Wave, piece: i32| {
            let pitch = 2100.0 + ((piece * 7 + take * 3) % 11) as f32 * 230.0;
            wave.mix(
                0.02 + (piece * piece) as f32 * 0.008,
                0.5 - piece as f32 * 0.04,
                &Wave::clang(0.14, pitch),
            )
        };
        (0..9).fold(crash.mix(0.0, 0.5, &thud(0.08, 260.0)), tinkle).reverb(0.25)
    }),
    ("effects/lamp", 2, 0.8, lamp),
    ("effects/gibs", 2, 0.9, gibs),
    ("effects/thud", 1, 0.8, |_| {
        let plate = Wave::clang(0.3, 205.0).mix(0.0, 0.35, &Wave::clang(0.16, 930.0));
        thud(0.16, 170.0).mix(0.0, 0.7, &plate).mix(0.0, 0.8, &click(1300.0)).overdrive(1.6).reverb(0.15)
    }),
    ("takedown", 1, 0.9, |_| takedown()),
];

/// The crack, a roar that rolls away down the corridor, the plates groaning, and what comes down afterwards.
fn explosion(take: i32) -> Wave {
    let roar = burst(1.9, &[5200.0, 1100.0, 480.0, 260.0, 160.0, 110.0], take).flutter(22.0, 0.6, take);
    let rumble = Wave::noise(2.1, take + 4)
        .filter(Low, &[150.0, 70.0], 1.3)
        .envelope(&[0.6, 1.0, 0.55, 0.25, 0.08, 0.0]);
    let debris = scatter(1.3, 22, take + 9, |size| {
        click(700.0 + size * 2600.0).mix(0.0, 0.3, &Wave::clang(0.09, 350.0 + size * 1500.0))
    });
    crack(0.05, take)
        .mix(0.0, 1.4, &roar)
        .overdrive(4.0)
        .mix(0.0, 1.1, &thump(1.0, 42.0))
        .mix(0.03, 3.5, &rumble)
        .mix(0.05, 0.3, &Wave::clang(1.5, 96.0 + take as f32 * 17.0))
        .overdrive(1.1)
        .mix(0.55, 0.2, &debris)
}

/// A bullet on steel. Only one in three sings as it goes.
fn spark(take: i32) -> Wave {
    let hit = crack(0.03, take + 90).mix(0.0, 0.6, &thud(0.06, 330.0)).mix(
        0.0,
        0.6,
        &Wave::clang(0.12, 700.0 + take as f32 * 310.0),
    );
    let ricochet = Wave::tone(Sine, 0.22, &[3900.0, 2300.0, 1700.0]).flutter(160.0, 0.8, take).decay();
    if take == 3 { hit.mix(0.01, 0.45, &ricochet) } else { hit }
}

/// A blow that goes in, and the spatter that comes out.
fn flesh(seed: i32) -> Wave {
    thump(0.11, 92.0).mix(0.0, 1.5, &slap(0.2, seed)).mix(0.015, 0.6, &squelch(0.16, seed)).mix(
        0.17,
        0.25,
        &slap(0.1, seed + 9),
    )
}

/// The bulb pops, the wires spit, and half a second later the glass reaches the floor.
fn lamp(take: i32) -> Wave {
    let pop = crack(0.05, take + 50).mix(0.0, 0.9, &thud(0.07, 620.0)).overdrive(2.0);
    let arc =
        Wave::tone(Saw, 0.42, &[100.0]).filter(High, &[1800.0], 2.0).mix(0.0, 0.3, &crack(0.42, take + 52));
    let fizz = arc.tremolo(17.0 + take as f32 * 6.0, 0.9).envelope(&[1.0, 0.5, 0.8, 0.2, 0.4, 0.0]);
    let glass = scatter(0.55, 14, take + 54, |size| Wave::clang(0.11, 2600.0 + size * 2700.0));
    pop.mix(0.03, 0.35, &fizz).mix(0.42, 0.7, &glass).reverb(0.2)
}

/// It splits, and then comes down in pieces.
fn gibs(take: i32) -> Wave {
    let split =
        thud(0.22, 130.0).mix(0.0, 1.2, &crunch(0.09, take + 60)).mix(0.0, 1.1, &slap(0.35, take + 62));
    let pieces = scatter(0.55, 7, take + 64, |size| slap(0.08 + size * 0.08, (size * 999.0) as i32));
    split.mix(0.03, 0.6, &squelch(0.3, take + 66)).overdrive(2.2).mix(0.26, 0.7, &pieces).reverb(0.15)
}

/// One dull blow, the air going out, and a body let down to the floor.
fn takedown() -> Wave {
    let blow =
        thud(0.2, 150.0).mix(0.004, 1.3, &crunch(0.07, 70)).mix(0.0, 0.5, &slap(0.12, 71)).overdrive(2.5);
    let sigh = Wave::noise(0.35, 72).filter(Band, &[900.0, 420.0], 3.0).envelope(&[0.0, 1.0, 0.4, 0.0]);
    let slump = thud(0.16, 105.0).mix(0.0, 0.8, &burst(0.12, &[700.0, 250.0], 73));
    blow.mix(0.09, 0.16, &sigh).mix(0.42, 0.4, &slump).filter(Low, &[1500.0], 0.7)
}
