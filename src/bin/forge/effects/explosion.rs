//! A blast: a cloud of rolling fire that cools to smoke, seen through from front to back.

use anyhow::Result;
use glam::{Vec2, Vec3};

use super::reel::Reel;
use super::sketch::{Sketch, Spray};
use crate::fire;
use crate::noise::{self, Dice};
use crate::output::Output;
use crate::ramp::{Ink, Ramp};

const REEL: Reel = Reel { name: "explosion", frames: 24, seconds: 1.44, side: 272, pixels_per_cell: 64.0 };
/// In cells, along a line of sight.
const STEP: f32 = 0.035;
const DEEPEST: f32 = 2.0;
/// How far its lumps stand out from its lobes, at full size.
const LUMPS: f32 = 0.62;
/// A level floor hides nothing of a sprite. So it is a dome, which reaches only as far below its middle as fire
/// would seem to that spread along the floor toward the eye.
const SPILLS_BELOW: f32 = 0.5;

const FRAGMENTS: Spray = Spray {
    count: 46,
    speed: 8.0..15.0,
    life: 0.12..0.4,
    radius: 0.0..0.02,
    drift: Vec2::new(0.0, -4.0),
    drag: 9.0,
    gravity: 1.0,
    trail: 0.045,
};

const EMBERS: Spray = Spray {
    count: 80,
    speed: 1.5..5.5,
    life: 0.6..1.5,
    radius: 0.0..0.021,
    drift: Vec2::new(0.0, -3.0),
    drag: 4.0,
    gravity: 0.5,
    trail: 0.03,
};

pub fn make(output: &Output) -> Result<()> {
    REEL.write(output, |frame| {
        let cloud = Fireball::at(REEL.time(frame));
        let mut sketch = Sketch::new(&REEL, frame);
        sketch.flare(1.1, 0.06, fire::ink);
        sketch.sparks(FRAGMENTS);
        sketch.wash(|at, threshold| cloud.ink(at, threshold));
        sketch.spray(EMBERS, |speck| fire::ink(1.25 - speck.age * 1.1 - speck.tail * speck.age));
        sketch.picture
    })
}

/// As it is at one moment. x is right, y down and z away.
struct Fireball {
    time: f32,
    /// Its scale: a burst, and then a slow swelling.
    grown: f32,
    /// The middle and radius of each.
    lobes: Vec<(Vec3, f32)>,
}

/// What a line of sight has met so far, each weighed by how much of it shows.
#[derive(Default)]
struct Seen {
    cover: f32,
    heat: f32,
    light: f32,
}

impl Fireball {
    fn at(time: f32) -> Self {
        let grown = (1.0 - (-time * 19.0).exp()) * 1.12 + time * 0.08;
        let mut dice = Dice::new(4);
        let mut lobes = vec![(Vec3::NEG_Y * time * 0.25, grown * 0.85)];
        for index in 0..15 {
            let heading = Vec2::from_angle(0.1 - (index * 4 % 15) as f32 * 0.24) * Vec2::new(1.0, 0.8);
            let out = dice.between(0.55, 1.3);
            let middle = (heading * out).extend(dice.between(-0.6, 0.3));
            let risen = Vec3::NEG_Y * time * dice.between(0.1, 0.28);
            lobes.push((middle * grown + risen, (0.88 - out * 0.4) * grown));
        }
        Self { time, grown, lobes }
    }

    fn ink(&self, at: Vec2, threshold: f32) -> Option<Ink> {
        let seen = self.look_through(at);
        if seen.cover * 1.15 - 0.1 < threshold {
            return None;
        }
        let heat = seen.heat / seen.cover + (threshold - 0.5) * 0.05;
        let light = seen.light / seen.cover;
        Some(if heat > 0.0 {
            fire::ink(heat)
        } else if heat > -0.16 {
            Ramp::Brown.ink(0.36 + heat * 1.6 + light * 0.08)
        } else {
            Ramp::Steel.ink(0.07 + light * (0.2 + self.time * 0.08))
        })
    }

    fn look_through(&self, at: Vec2) -> Seen {
        let thickness = 1.0 / (1.0 + (self.time / 1.02).powi(11) * 1.3);
        let mut seen = Seen::default();
        let mut depth = -DEEPEST;
        while depth < DEEPEST && seen.cover < 0.97 {
            let point = at.extend(depth);
            let outside = -self.inside_lobes(point) - LUMPS * self.grown * 0.6;
            depth += outside.max(STEP);
            if outside > 0.0 {
                continue;
            }
            let lump = self.lump(point);
            let inside = self.inside_lobes(point) + (lump - 0.38) * LUMPS * self.grown;
            let torn = self.noise(point, 2.2) - (self.time - 0.8) * 0.8;
            let density = (inside / 0.09).clamp(0.0, 1.0) * (torn * 5.0).clamp(0.0, 1.0);
            if density > 0.0 {
                let shows = density * thickness * 0.6 * (1.0 - seen.cover);
                let shade = self.lump(point - Vec3::new(0.05, 0.08, 0.0)) - lump;
                seen.cover += shows;
                seen.heat += shows * self.heat(point, lump, inside);
                seen.light += shows * (0.1 + lump - shade * 3.0).clamp(0.0, 1.0);
            }
        }
        seen
    }

    /// Crests cool to soot first, and the fire lasts longest in the folds between them and at the heart.
    fn heat(&self, point: Vec3, lump: f32, inside: f32) -> f32 {
        let from_heart = (point.truncate() + Vec2::Y * self.time * 0.4).length() / self.grown;
        let patches = self.noise(point, 1.5) - 0.5;
        let sooting = (0.55 + self.time * 3.5).min(1.5);
        let cooled = self.time * 1.6 + (1.0 - (-self.time * 9.0).exp()) * 0.75;
        1.9 - cooled - from_heart * 0.42 + (patches * 0.55 + 0.34 - lump) * sooting + inside.min(0.15)
    }

    fn inside_lobes(&self, point: Vec3) -> f32 {
        let inside = self.lobes.iter().map(|&(middle, radius)| radius - point.distance(middle));
        let underside = SPILLS_BELOW - point.x * point.x * 0.12 - self.time * 0.15;
        inside.fold(f32::MIN, f32::max).min(underside - point.y)
    }

    /// From 0 in a sharp fold to about 1 on a round crest.
    fn lump(&self, point: Vec3) -> f32 {
        let folded = |fineness: f32| (self.noise(point, fineness) * 2.0 - 1.0).abs();
        folded(2.3) * 0.55 + folded(5.3) * 0.33 + folded(11.3) * 0.19 + folded(21.0) * 0.06
    }

    /// It swells with the cloud, and rolls upward through it.
    fn noise(&self, point: Vec3, fineness: f32) -> f32 {
        let rolled = point / (self.grown * 0.8 + 0.2) + Vec3::new(0.0, 0.45, 0.3) * self.time;
        // Turned, so that the folds do not line up with the picture's rows.
        let turned = glam::Quat::from_axis_angle(Vec3::ONE.normalize(), fineness) * rolled;
        noise::solid(turned * fineness + 40.0)
    }
}
