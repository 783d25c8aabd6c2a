//! Weapons, machinery, footsteps and the rest.

use crate::synth::Pass::{Band, High, Low};
use crate::synth::Wave;
use crate::synth::Waveform::{Saw, Sine, Square};

/// A name, how many takes, its peak, and a function from the take's number to its sound.
type Sound = (&'static str, i32, f32, fn(i32) -> Wave);

pub const SOUNDS: &[Sound] = &[
    ("weapons/wrench", 1, 0.6, |_| swish(0.26, &[300.0, 1500.0, 500.0])),
    ("weapons/pistol", 2, 0.8, |take| shot(0.2, 3200.0, 210.0, take).mix(0.07, 0.2, &click(2600.0))),
    ("weapons/shotgun", 2, 1.0, |take| {
        shot(0.75, 4200.0, 105.0, take).mix(0.42, 0.3, &rack(900.0)).mix(0.6, 0.4, &rack(1400.0))
    }),
    ("weapons/rifle", 3, 0.95, |take| {
        shot(0.27, 5600.0, 160.0, take).mix(0.0, 0.25, &Wave::clang(0.1, 1150.0))
    }),
    ("weapons/launcher", 1, 1.0, |_| {
        let blast = thud(0.3, 240.0).mix(0.0, 0.6, &burst(0.25, &[1100.0, 250.0], 1)).overdrive(2.0);
        blast.mix(0.45, 0.3, &rack(700.0))
    }),
    ("weapons/noisemaker", 1, 0.6, |_| {
        let beep = notes(&[1320.0, 1760.0], 0.04);
        let throw = swish(0.25, &[400.0, 1200.0, 700.0]);
        click(1900.0).mix(0.03, 0.4, &beep).mix(0.1, 1.0, &throw)
    }),
    ("weapons/decoy", 1, 1.0, |_| {
        let siren = Wave::tone(Square, 0.4, &[620.0, 1240.0, 620.0, 1240.0]).envelope(&[1.0, 1.0, 0.0]);
        Wave::clang(0.5, 820.0).tremolo(24.0, 0.9).mix(0.0, 0.35, &siren).reverb(0.3)
    }),
    ("effects/explosion", 2, 1.0, explosion),
    ("effects/splash", 1, 0.7, |_| {
        burst(0.45, &[2600.0, 900.0, 1500.0], 3).tremolo(19.0, 0.5).mix(0.0, 0.5, &thud(0.15, 160.0))
    }),
    ("weapons/bolt", 1, 0.7, |_| {
        Wave::tone(Saw, 0.22, &[1900.0, 700.0, 260.0]).decay().mix(0.0, 0.4, &click(2200.0))
    }),
    ("effects/spark", 3, 0.3, |take| {
        let ricochet = Wave::tone(Sine, 0.16, &[2400.0 + take as f32 * 500.0, 1300.0]).decay();
        click(3000.0).mix(0.0, 0.5, &ricochet)
    }),
    ("effects/dust", 1, 0.7, |_| Wave::clang(0.35, 470.0).mix(0.0, 0.8, &click(1500.0))),
    ("effects/ichor", 2, 0.5, |take| squelch(0.16, take)),
    ("effects/blood", 1, 0.5, |_| squelch(0.12, 5).mix(0.0, 0.6, &thud(0.1, 150.0))),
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
    ("duct", 3, 0.8, |take| {
        let tin = Wave::clang(0.3, 150.0 + take as f32 * 23.0).tremolo(17.0, 0.5);
        let claws = click(1500.0 + take as f32 * 250.0).mix(0.07, 0.7, &click(2200.0));
        thud(0.14, 120.0)
            .mix(0.0, 0.7, &tin)
            .mix(0.02, 0.6, &claws)
            .mix(0.16, 0.6, &thud(0.1, 150.0))
            .reverb(0.4)
    }),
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
    ("step", 4, 0.8, |take| {
        thud(0.09, 115.0 + take as f32 * 9.0)
            .mix(0.0, 0.25, &Wave::clang(0.12, 290.0 + take as f32 * 37.0))
            .mix(0.02, 0.4, &burst(0.06, &[1700.0], take))
    }),
    ("wade", 3, 0.8, |take| {
        swish(0.3, &[700.0, 2000.0 + take as f32 * 250.0, 1100.0]).mix(0.06, 0.4, &squelch(0.2, take + 10))
    }),
    ("skitter", 3, 0.7, |take| {
        let claws = click(1700.0 + take as f32 * 300.0).mix(0.04 + take as f32 * 0.01, 0.6, &click(2500.0));
        claws.mix(0.0, 0.5, &thud(0.06, 170.0))
    }),
    ("land", 1, 1.0, |_| thud(0.2, 100.0).mix(0.0, 0.3, &Wave::clang(0.25, 210.0))),
    ("bounce", 1, 0.8, |_| Wave::clang(0.18, 640.0).mix(0.0, 0.6, &thud(0.06, 220.0))),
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
    ("menu_move", 1, 0.5, |_| notes(&[660.0], 0.05)),
    ("menu_pick", 1, 0.6, |_| notes(&[660.0, 990.0], 0.06).reverb(0.3)),
];

fn burst(seconds: f32, corner: &[f32], seed: i32) -> Wave {
    Wave::noise(seconds, seed).filter(Low, corner, 1.1).decay()
}

fn thud(seconds: f32, pitch: f32) -> Wave {
    Wave::tone(Sine, seconds, &[pitch, pitch * 0.5, pitch * 0.35]).decay()
}

fn click(pitch: f32) -> Wave {
    Wave::noise(0.03, pitch as i32).filter(Band, &[pitch], 5.0).decay()
}

/// A piece of steel sliding home.
fn rack(pitch: f32) -> Wave {
    let slide = swish(0.05, &[pitch * 1.5, pitch * 2.5]);
    slide.mix(0.04, 2.0, &click(pitch * 1.6)).mix(0.04, 0.6, &Wave::clang(0.09, pitch))
}

fn swish(seconds: f32, corner: &[f32]) -> Wave {
    Wave::noise(seconds, corner[1] as i32).filter(Band, corner, 2.0).envelope(&[0.0, 1.0, 0.5, 0.0])
}

fn squelch(seconds: f32, seed: i32) -> Wave {
    Wave::noise(seconds, seed)
        .filter(Band, &[500.0, 1900.0, 450.0, 1200.0, 300.0], 7.0)
        .tremolo(47.0, 0.7)
        .decay()
}

fn motor(seconds: f32, pitch: &[f32]) -> Wave {
    let whine: Vec<f32> = pitch.iter().map(|hertz| hertz * 7.1).collect();
    Wave::tone(Saw, seconds, pitch)
        .mix(0.0, 0.12, &Wave::tone(Sine, seconds, &whine))
        .mix(0.0, 0.5, &Wave::noise(seconds, 3))
        .filter(Low, &[900.0], 1.5)
        .envelope(&[0.0, 0.5, 0.5, 0.5, 0.4, 0.0])
}

/// A run of chip notes. A pitch of 0 is a rest.
fn notes(pitches: &[f32], each: f32) -> Wave {
    let mut wave = Wave(Vec::new());
    for (index, &pitch) in pitches.iter().enumerate() {
        if pitch > 0.0 {
            let note = Wave::tone(Square, each * 2.2, &[pitch]).filter(Low, &[pitch * 5.0], 0.8).decay();
            wave = wave.mix(index as f32 * each, 1.0, &note);
        }
    }
    wave
}

fn shot(seconds: f32, brightness: f32, weight: f32, seed: i32) -> Wave {
    let crack = Wave::noise(0.025, seed).filter(High, &[1500.0], 0.8).decay();
    let body = burst(seconds * 0.6, &[brightness, brightness * 0.25, 300.0], seed + 20);
    let tail = burst(seconds, &[900.0, 200.0], seed + 40);
    crack
        .mix(0.0, 1.3, &body)
        .mix(0.0, 1.1, &thud(seconds * 0.5, weight))
        .overdrive(2.6)
        .mix(0.02, 0.45, &tail)
        .reverb(0.22)
}

fn explosion(take: i32) -> Wave {
    let roar = burst(1.5, &[3800.0, 700.0, 300.0, 140.0, 90.0], take).tremolo(13.0 + take as f32 * 3.0, 0.35);
    let debris = Wave::noise(0.9, take + 9).filter(Band, &[2600.0, 1500.0], 3.0).tremolo(19.0, 1.0).decay();
    roar.mix(0.0, 0.9, &thud(0.8, 85.0)).overdrive(4.0).mix(0.25, 0.12, &debris).reverb(0.3)
}
