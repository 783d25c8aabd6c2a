//! What flies when a shot or a blow lands.

use anyhow::Result;
use glam::Vec2;

use super::reel::Reel;
use super::sketch::{Cloud, Sketch, Speck, Spray};
use crate::fire;
use crate::output::Output;
use crate::ramp::{Ink, Ramp};

type Recipe = fn(&mut Sketch);

const IMPACTS: [(Reel, Recipe); 7] = [
    (Reel { name: "spark", frames: 12, seconds: 0.5, side: 88, pixels_per_cell: 128.0 }, spark),
    (Reel { name: "dust", frames: 12, seconds: 0.55, side: 72, pixels_per_cell: 128.0 }, dust),
    (Reel { name: "thud", frames: 12, seconds: 0.55, side: 92, pixels_per_cell: 144.0 }, thud),
    (Reel { name: "blood", frames: 12, seconds: 0.48, side: 148, pixels_per_cell: 128.0 }, blood),
    (Reel { name: "ichor", frames: 12, seconds: 0.48, side: 148, pixels_per_cell: 128.0 }, ichor),
    (Reel { name: "splat", frames: 12, seconds: 0.66, side: 108, pixels_per_cell: 112.0 }, splat),
    (Reel { name: "lamp", frames: 24, seconds: 1.05, side: 240, pixels_per_cell: 80.0 }, lamp),
];

const SPARKS: Spray = Spray {
    count: 16,
    speed: 1.0..3.0,
    life: 0.1..0.38,
    radius: 0.0..0.0,
    drift: Vec2::new(0.0, -0.4),
    drag: 9.0,
    gravity: 2.6,
    trail: 0.035,
};

const GRIT: Spray = Spray {
    count: 14,
    speed: 0.2..1.0,
    life: 0.25..0.5,
    radius: 0.002..0.011,
    drift: Vec2::new(0.0, -0.4),
    drag: 6.0,
    gravity: 2.0,
    trail: 0.0,
};

/// Thick ropes of liquid, which stay joined to the wound for a moment.
const GOUTS: Spray = Spray {
    count: 11,
    speed: 1.6..4.4,
    life: 0.2..0.42,
    radius: 0.016..0.04,
    drift: Vec2::new(0.0, -0.7),
    drag: 14.0,
    gravity: 2.8,
    trail: 0.11,
};

const DROPS: Spray = Spray {
    count: 44,
    speed: 0.8..4.2,
    life: 0.22..0.5,
    radius: 0.003..0.016,
    drag: 11.0,
    gravity: 2.6,
    trail: 0.018,
    ..GOUTS
};

pub fn make(output: &Output) -> Result<()> {
    for (reel, recipe) in &IMPACTS {
        reel.write(output, |frame| {
            let mut sketch = Sketch::new(reel, frame);
            recipe(&mut sketch);
            sketch.picture
        })?;
    }
    Ok(())
}

fn spark(sketch: &mut Sketch) {
    sketch.cloud(Cloud { ramp: Ramp::Steel, tone: 0.46, radius: 0.13, life: 0.56, rise: 0.08 });
    sketch.spray(Spray { count: 6, ..GRIT }, chip(Ramp::Steel));
    sketch.sparks(SPARKS);
    sketch.flare(0.1, 0.09, fire::ink);
}

fn dust(sketch: &mut Sketch) {
    sketch.cloud(Cloud { ramp: Ramp::Bone, tone: 0.5, radius: 0.19, life: 0.62, rise: 0.03 });
    sketch.spray(GRIT, chip(Ramp::Bone));
}

/// Flakes of paint, and the few sparks that steel strikes from steel.
fn thud(sketch: &mut Sketch) {
    sketch.cloud(Cloud { ramp: Ramp::Bone, tone: 0.42, radius: 0.17, life: 0.6, rise: -0.04 });
    sketch.spray(Spray { radius: 0.004..0.014, ..GRIT }, chip(Ramp::Steel));
    sketch.sparks(Spray {
        count: 7,
        speed: 0.6..1.6,
        life: 0.08..0.26,
        drift: Vec2::new(-0.9, 0.2),
        ..SPARKS
    });
    sketch.flare(0.03, 0.07, fire::ink);
}

fn blood(sketch: &mut Sketch) {
    sketch.cloud(Cloud { ramp: Ramp::Red, tone: 0.3, radius: 0.19, life: 0.3, rise: -0.04 });
    sketch.spray(GOUTS, liquid(Ramp::Red, 0.4, Ramp::Red.step(12)));
    sketch.spray(DROPS, liquid(Ramp::Red, 0.48, Ramp::Red.step(11)));
}

/// The few drops that glow show a hit in the dark.
fn ichor(sketch: &mut Sketch) {
    sketch.cloud(Cloud { ramp: Ramp::Olive, tone: 0.36, radius: 0.19, life: 0.3, rise: -0.04 });
    sketch.spray(GOUTS, liquid(Ramp::Green, 0.33, Ramp::Olive.step(14)));
    sketch.spray(DROPS, liquid(Ramp::Olive, 0.5, Ramp::Olive.step(13)));
    sketch.spray(Spray { count: 5, radius: 0.004..0.011, ..DROPS }, acid);
}

fn splat(sketch: &mut Sketch) {
    sketch.cloud(Cloud { ramp: Ramp::Olive, tone: 0.6, radius: 0.26, life: 0.74, rise: 0.16 });
    sketch.spray(Spray { count: 13, ..GOUTS }, acid);
    sketch.spray(Spray { count: 30, ..DROPS }, acid);
    sketch.flare(0.12, 0.13, |heat| Ramp::GlowGreen.ink(heat * 0.7));
}

/// The ceiling hides what goes up.
fn lamp(sketch: &mut Sketch) {
    const FALLING: Spray = Spray { drift: Vec2::new(0.0, 0.5), drag: 3.5, gravity: 2.5, ..SPARKS };
    sketch.cloud(Cloud { ramp: Ramp::Steel, tone: 0.4, radius: 0.4, life: 1.1, rise: -0.06 });
    sketch.spray(
        Spray { count: 36, speed: 0.2..1.7, life: 0.7..1.05, radius: 0.004..0.022, trail: 0.01, ..FALLING },
        glass,
    );
    sketch.sparks(Spray { count: 30, speed: 1.0..3.2, life: 0.2..0.7, trail: 0.05, ..FALLING });
    sketch.sparks(Spray {
        count: 12,
        speed: 0.1..0.8,
        life: 0.7..1.05,
        gravity: 1.7,
        trail: 0.04,
        ..FALLING
    });
    sketch.flare(0.36, 0.13, |heat| if heat > 0.6 { fire::ink(1.0) } else { Ramp::GlowCyan.ink(0.4 + heat) });
}

fn chip(ramp: Ramp) -> impl Fn(Speck) -> Ink {
    move |speck| ramp.ink(0.2 + speck.luck * 0.45 + if speck.is_highlight { 0.25 } else { 0.0 })
}

fn liquid(ramp: Ramp, tone: f32, glint: Ink) -> impl Fn(Speck) -> Ink {
    move |speck| {
        if speck.is_highlight && speck.tail == 0.0 {
            glint
        } else {
            ramp.ink(tone * (0.65 + speck.luck * 0.55 - speck.tail * 0.25))
        }
    }
}

fn acid(speck: Speck) -> Ink {
    let shine = if speck.is_highlight { 0.35 } else { 0.0 };
    Ramp::GlowGreen.ink(0.4 + speck.luck * 0.25 - speck.age * 0.45 - speck.tail * 0.25 + shine)
}

/// It glints now and then as it tumbles.
fn glass(speck: Speck) -> Ink {
    let turned = (speck.age * 3.0 + speck.luck * 7.0).fract();
    if turned < 0.14 { Ramp::GlowCyan.ink(1.0) } else { Ramp::Slate.ink(0.45 + turned * 0.55) }
}
