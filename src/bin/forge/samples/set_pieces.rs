//! What a level's events play at its big moments.

use super::parts::{
    Sound, bubble, burst, click, crack, crunch, motor, rack, scatter, slap, squelch, swish, thud, thump,
};
use crate::noise::Dice;
use crate::synth::Pass::{Band, High, Low};
use crate::synth::Waveform::{Saw, Sine, Square};
use crate::synth::{Wave, sine};

pub const SOUNDS: &[Sound] = &[
    ("breaker", 1, 1.0, |_| breaker()),
    ("power_up", 1, 0.9, |_| power_up()),
    ("chime", 1, 0.42, |_| chime()),
    ("klaxon", 1, 0.8, |_| klaxon()),
    ("bell", 1, 0.95, |_| bell()),
    ("stampede", 1, 0.9, |_| stampede()),
    ("flock", 1, 0.9, |_| flock()),
    ("ice_crack", 1, 0.9, |_| ice_crack()),
    ("heartbeat", 1, 0.9, |_| heartbeat()),
    ("gulp", 1, 0.9, |_| gulp()),
    ("rumble", 1, 1.0, |_| rumble()),
    ("launch", 1, 0.85, |_| launch()),
];

/// The latch trips, the contacts slam apart and spit, and the mains hum sags to nothing.
fn breaker() -> Wave {
    let arc = Wave::tone(Saw, 0.4, &[100.0]).filter(High, &[1600.0], 2.0).flutter(45.0, 0.9, 1).decay();
    let hum = Wave::tone(Saw, 1.6, &[100.0, 99.0, 92.0, 76.0, 56.0, 38.0])
        .filter(Low, &[1500.0, 700.0, 350.0, 140.0], 2.5)
        .envelope(&[0.7, 1.0, 0.7, 0.4, 0.15, 0.0]);
    let whine = Wave::tone(Sine, 1.5, &[2400.0, 1500.0, 850.0, 450.0, 220.0]).envelope(&[1.0, 0.6, 0.0]);
    rack(420.0)
        .mix(0.09, 1.5, &slam(135.0, 1))
        .mix(0.12, 0.7, &arc)
        .mix(0.24, 0.4, &rack(290.0))
        .mix(0.12, 0.6, &hum)
        .mix(0.15, 0.05, &whine)
        .reverb(0.4)
}

/// Two coughs, then the strokes run together under the rising whine of the rotor.
fn power_up() -> Wave {
    let starter = motor(0.8, &[45.0, 70.0, 55.0, 75.0]).tremolo(7.0, 0.7);
    let mut engine = Wave(Vec::new()).mix(0.16, 0.9, &chuff(0)).mix(0.44, 1.0, &chuff(1));
    let mut time = 0.0;
    for stroke in 2..50 {
        engine = engine.mix(0.72 + time, 1.0 - time * 0.56, &chuff(stroke));
        time += 0.024 + 0.9 / (stroke * stroke + 4) as f32;
    }
    let rotor = motor(1.9, &[30.0, 62.0, 105.0, 135.0, 150.0, 150.0]);
    let whine = Wave::tone(Sine, 1.9, &[200.0, 620.0, 1250.0, 1650.0, 1800.0, 1800.0])
        .envelope(&[0.0, 0.4, 0.8, 1.0, 0.9, 0.0]);
    rack(480.0).mix(0.03, 0.7, &starter).mix(0.0, 1.0, &engine).mix(0.7, 1.3, &rotor).mix(0.7, 0.13, &whine)
}

/// One stroke of an engine.
fn chuff(seed: i32) -> Wave {
    thump(0.11, 68.0).mix(0.0, 1.6, &burst(0.13, &[1700.0, 350.0], seed + 10))
}

/// Two bars a major third apart, through a small loudspeaker.
fn chime() -> Wave {
    let bar = [(1.0, 1.0), (2.0, 0.15), (4.0, 0.22), (6.3, 0.06)];
    struck(1.2, 659.0, &bar).mix(0.48, 1.0, &struck(1.25, 523.0, &bar)).overdrive(0.6).reverb(0.2)
}

/// Two flat blasts from a pair of horns that disagree.
fn klaxon() -> Wave {
    let horn = |pitch: f32| {
        let bend = [0.78, 0.99, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.93].map(|times| times * pitch);
        Wave::tone(Saw, 0.85, &bend).mix(0.0, 0.5, &Wave::tone(Square, 0.85, &bend))
    };
    let reeds = horn(156.0).mix(0.0, 0.8, &horn(186.0)).overdrive(1.5);
    let blast = reeds
        .clone()
        .filter(Band, &[620.0], 2.5)
        .mix(0.0, 0.9, &reeds.filter(Band, &[1450.0], 4.0))
        .filter(Low, &[3200.0], 0.7)
        .map(|level, _, along| level * (along * 30.0).min((1.0 - along) * 9.0).min(1.0));
    blast.clone().mix(1.1, 1.0, &blast).reverb(0.45)
}

/// Three strokes. The partials are a cast bell's, with its minor third.
fn bell() -> Wave {
    let bronze = [
        (0.5, 0.45),
        (1.0, 0.7),
        (1.19, 0.65),
        (1.5, 0.25),
        (2.0, 1.0),
        (2.52, 0.3),
        (3.0, 0.6),
        (4.15, 0.45),
    ];
    // No bell is quite round, so it sounds two notes that beat.
    let stroke = struck(1.9, 311.0, &bronze)
        .mix(0.0, 0.35, &struck(1.9, 312.7, &bronze))
        .mix(0.0, 1.6, &Wave::clang(0.3, 1690.0))
        .mix(0.0, 2.0, &click(2300.0));
    stroke.clone().mix(0.62, 0.9, &stroke).mix(1.24, 1.05, &stroke).overdrive(0.25)
}

/// It comes from far off, so it brightens as it swells.
fn stampede() -> Wave {
    let feet = crowd(2.7, 420, 20, |dice| {
        thud(0.035, dice.between(170.0, 420.0)).mix(0.0, 3.2, &click(dice.between(900.0, 3400.0)))
    });
    let squeaks = crowd(2.6, 46, 21, |dice| {
        let pitch = dice.between(1900.0, 3600.0);
        let arch = [pitch * 0.8, pitch * 1.1, pitch * dice.between(0.8, 1.3)];
        Wave::tone(Sine, dice.between(0.05, 0.12), &arch).envelope(&[0.0, 1.0, 0.7, 0.0])
    });
    let deck = Wave::noise(2.7, 22).filter(Low, &[130.0], 1.5).flutter(18.0, 0.6, 22);
    feet.mix(0.1, 0.8, &squeaks)
        .mix(0.0, 1.8, &deck)
        .filter(Low, &[900.0, 3000.0, 6000.0, 4500.0], 0.7)
        .envelope(&[0.06, 0.15, 0.28, 0.48, 0.75, 1.0, 1.0, 0.55, 0.0])
        .overdrive(0.6)
}

/// All go up at once, and the cries come back off the cliffs.
fn flock() -> Wave {
    let wings = crowd(0.55, 7, 30, |dice| {
        let beat = dice.between(0.085, 0.14);
        let pitch = dice.between(500.0, 1300.0);
        (0..9).fold(Wave(Vec::new()), |bird, stroke| {
            let air = swish(0.045, &[pitch * 2.0, pitch * dice.between(0.6, 0.9)]);
            let flap = air.mix(0.015, 0.2, &thud(0.05, pitch * 0.25));
            bird.mix(stroke as f32 * beat, 1.0 - stroke as f32 * 0.1, &flap)
        })
    });
    let cries = crowd(1.15, 6, 31, |dice| {
        let pitch = dice.between(1050.0, 1700.0);
        Wave::tone(Saw, dice.between(0.25, 0.42), &[0.75, 1.15, 1.1, 1.0, 0.7].map(|times| times * pitch))
            .flutter(140.0, 0.7, pitch as i32)
            .filter(Band, &[2100.0], 1.2)
            .envelope(&[0.0, 1.0, 0.7, 0.0])
    });
    let echoed = cries.clone().mix(0.23, 0.35, &cries).reverb(0.7);
    let clatter = wings.envelope(&[1.0, 0.9, 0.45, 0.15]);
    swish(0.3, &[400.0, 1400.0]).mix(0.0, 2.2, &clatter).mix(0.45, 0.3, &echoed).overdrive(0.6)
}

/// A snap, and then the split running away through the sheet.
fn ice_crack() -> Wave {
    let snap =
        crack(0.07, 40).mix(0.0, 1.2, &crunch(0.1, 41)).mix(0.0, 0.5, &thump(0.3, 80.0)).overdrive(2.0);
    let splinters = scatter(1.3, 46, 42, |size| click(1800.0 + size * 4200.0));
    let echoes = scatter(1.15, 8, 43, |size| ice_note(0.35 + size * 0.4));
    let sheet = Wave::noise(1.85, 44)
        .filter(Band, &[1250.0, 820.0, 640.0, 540.0, 480.0], 90.0)
        .envelope(&[0.0, 1.0, 0.9, 0.5, 0.0]);
    snap.mix(0.01, 0.3, &ice_note(1.2))
        .mix(0.05, 1.3, &splinters)
        .mix(0.2, 0.26, &echoes)
        .mix(0.0, 0.25, &sheet)
        .overdrive(1.1)
        .reverb(0.3)
}

/// Ice carries high notes faster than low ones, so a snap arrives as a falling whistle.
fn ice_note(seconds: f32) -> Wave {
    let fall: Vec<f32> = (5..40).map(|time| 140.0 + 120_000.0 / (time * time) as f32).collect();
    Wave::tone(Sine, seconds, &fall).envelope(&[1.0, 0.8, 0.45, 0.2, 0.0])
}

/// Each beat is two valves shutting, with the rush of blood between them.
fn heartbeat() -> Wave {
    let valve = |seconds: f32, pitch: f32| {
        thump(seconds, pitch).mix(0.0, 1.5, &burst(0.16, &[420.0, 140.0], 50)).overdrive(1.6)
    };
    let blood = swish(0.55, &[170.0, 340.0, 140.0]);
    let beat = valve(0.42, 50.0).mix(0.31, 0.8, &valve(0.36, 63.0)).mix(0.08, 0.7, &blood);
    beat.clone().mix(1.1, 1.0, &beat).filter(Low, &[520.0], 0.8).reverb(0.25)
}

/// It sucks, the throat shuts and opens, and something lands a long way down.
fn gulp() -> Wave {
    let suck = Wave::noise(0.45, 60)
        .filter(Band, &[350.0, 600.0, 1500.0], 6.0)
        .flutter(55.0, 0.9, 60)
        .envelope(&[0.0, 0.6, 1.0, 0.0]);
    let shut = Wave::tone(Saw, 0.22, &[130.0, 75.0, 52.0])
        .filter(Low, &[900.0, 330.0, 150.0], 6.0)
        .envelope(&[0.0, 1.0, 0.9, 0.6, 0.0]);
    let open = Wave::tone(Sine, 0.3, &[65.0, 95.0, 170.0, 330.0]).envelope(&[0.0, 1.0, 0.9, 0.6, 0.3, 0.0]);
    let gurgle = scatter(0.7, 20, 61, |size| bubble(110.0 + size * size * 520.0));
    suck.mix(0.36, 0.7, &slap(0.25, 62))
        .mix(0.38, 0.9, &shut)
        .mix(0.62, 1.1, &open.overdrive(2.0))
        .mix(0.64, 0.7, &squelch(0.5, 63))
        .mix(0.88, 0.5, &gurgle)
        .mix(1.05, 0.6, &thump(0.5, 46.0))
        .overdrive(1.0)
        .reverb(0.35)
}

/// Two beams take the strain, the rivets go, and then the whole frame does.
fn rumble() -> Wave {
    let hull = Wave::noise(3.1, 70)
        .filter(Low, &[90.0, 150.0, 70.0], 1.4)
        .flutter(9.0, 0.5, 70)
        .envelope(&[0.0, 0.5, 0.6, 0.7, 1.0, 0.5, 0.0]);
    let rivets = crowd(0.5, 5, 71, |dice| Wave::clang(0.14, dice.between(700.0, 1500.0)));
    let collapse = slam(88.0, 72).mix(0.0, 2.0, &burst(1.2, &[3000.0, 700.0, 200.0], 73)).overdrive(1.3);
    let debris = scatter(0.85, 14, 74, |size| Wave::clang(0.16, 260.0 + size * 1200.0));
    groan(1.4, &[24.0, 47.0, 58.0, 52.0, 36.0], &[190.0, 250.0, 215.0])
        .mix(0.75, 0.8, &groan(1.2, &[45.0, 70.0, 66.0, 98.0, 135.0], &[300.0, 360.0, 520.0]))
        .mix(0.0, 4.0, &hull)
        .mix(1.35, 0.9, &rivets)
        .mix(1.88, 1.5, &collapse)
        .mix(2.1, 0.5, &debris)
        .overdrive(0.6)
}

/// Steel that sticks and slips, so many times a second. Each slip rings the beam.
fn groan(seconds: f32, slips: &[f32], ring: &[f32]) -> Wave {
    let judder = Wave::tone(Saw, seconds, slips).flutter(14.0, 0.5, ring[0] as i32);
    let mut beam = Wave(Vec::new());
    for ratio in [1.0, 2.3, 3.9] {
        let mode: Vec<f32> = ring.iter().map(|hertz| hertz * ratio).collect();
        beam = beam.mix(0.0, 1.0, &judder.clone().filter(Band, &mode, 22.0));
    }
    beam.envelope(&[0.0, 0.8, 1.0, 1.0, 0.9, 0.0])
}

/// Three clamps let go, the fuel hisses, and the motor lights and draws away.
fn launch() -> Wave {
    let clamp = |pitch: f32| rack(pitch * 2.5).mix(0.05, 1.0, &slam(pitch, pitch as i32));
    let roar = Wave::noise(2.5, 80)
        .filter(Low, &[700.0, 2600.0, 1700.0, 800.0, 300.0], 0.9)
        .flutter(60.0, 0.6, 80)
        .mix(0.0, 4.0, &Wave::noise(2.5, 81).filter(Low, &[110.0, 190.0, 90.0], 1.5))
        .mix(0.0, 0.25, &Wave::noise(2.5, 82).filter(Band, &[500.0, 1500.0, 2100.0, 1700.0], 25.0))
        .overdrive(1.6)
        .map(|level, time, _| level * (time * 20.0).min(1.0))
        .envelope(&[0.8, 1.0, 0.9, 0.55, 0.22, 0.0]);
    clamp(190.0)
        .mix(0.26, 1.0, &clamp(165.0))
        .mix(0.52, 1.1, &clamp(140.0))
        .mix(0.62, 0.6, &swish(0.5, &[2500.0, 5500.0]))
        .mix(1.02, 1.0, &thump(0.7, 46.0))
        .mix(1.02, 1.2, &roar)
        .overdrive(0.6)
}

/// Heavy steel hitting its stop.
fn slam(pitch: f32, seed: i32) -> Wave {
    thump(0.24, pitch * 0.45)
        .mix(0.0, 0.9, &Wave::clang(0.7, pitch))
        .mix(0.0, 0.5, &Wave::clang(0.25, pitch * 4.3))
        .mix(0.0, 0.8, &crack(0.04, seed))
        .overdrive(1.5)
}

/// Tuned metal. Each partial is a ratio to `pitch` and a gain, and the higher ones die sooner.
fn struck(seconds: f32, pitch: f32, partials: &[(f32, f32)]) -> Wave {
    let ringing = Wave::from_fn(seconds, |time| {
        let partial = |&(ratio, gain): &(f32, f32)| {
            sine(time * pitch * ratio) * gain * libm::expf(-time / seconds * (1.0 + ratio))
        };
        partials.iter().map(partial).sum()
    });
    ringing.map(|level, time, along| level * (time / 0.003).min(1.0 - along))
}

/// Noises that start at random, but evenly, over `seconds`. Unlike `scatter`, it does not thin out.
fn crowd(seconds: f32, members: i32, seed: i32, member: impl Fn(&mut Dice) -> Wave) -> Wave {
    let mut dice = Dice::new(seed);
    let mut wave = Wave(Vec::new());
    for index in 0..members {
        let start = (index as f32 + dice.between(0.0, 1.0)) / members as f32 * seconds;
        let gain = dice.between(0.3, 1.0);
        wave = wave.mix(start, gain, &member(&mut dice));
    }
    wave
}
