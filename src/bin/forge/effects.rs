//! Passing effects: sprays of particles, and balls of fire and smoke.

use anyhow::Result;
use glam::{IVec2, Vec2};

use crate::layout;
use crate::noise::{self, hash};
use crate::output::Output;
use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};

const FRAMES: usize = 7;

struct ParticleEffect {
    name: &'static str,
    seconds: f32,
    /// The frame's side, in pixels and in cells.
    side: usize,
    cells: f32,
    /// The ramp and count of its flying particles, and how far they fall.
    spray: (Ramp, i32, f32),
    /// The ramp that its cloud starts in, the one that it cools to, and its size.
    cloud: (Ramp, Ramp, f32),
}

const EFFECTS: [ParticleEffect; 9] = [
    ParticleEffect {
        name: "splash",
        seconds: 0.45,
        side: 64,
        cells: 1.1,
        spray: (Ramp::GlowCyan, 26, 0.7),
        cloud: (Ramp::GlowCyan, Ramp::Blue, 0.35),
    },
    ParticleEffect {
        name: "spark",
        seconds: 0.3,
        side: 40,
        cells: 0.42,
        spray: (Ramp::GlowAmber, 9, 0.3),
        cloud: (Ramp::GlowAmber, Ramp::Steel, 0.42),
    },
    ParticleEffect {
        name: "dust",
        seconds: 0.3,
        side: 40,
        cells: 0.36,
        spray: (Ramp::Bone, 7, 0.4),
        cloud: (Ramp::Bone, Ramp::Steel, 0.4),
    },
    ParticleEffect {
        name: "ichor",
        seconds: 0.35,
        side: 48,
        cells: 0.6,
        spray: (Ramp::GlowGreen, 20, 0.6),
        cloud: (Ramp::GlowGreen, Ramp::Green, 0.3),
    },
    ParticleEffect {
        name: "blood",
        seconds: 0.35,
        side: 48,
        cells: 0.6,
        spray: (Ramp::Red, 20, 0.6),
        cloud: (Ramp::Red, Ramp::Red, 0.3),
    },
    ParticleEffect {
        name: "splat",
        seconds: 0.4,
        side: 56,
        cells: 0.75,
        spray: (Ramp::GlowGreen, 26, 0.5),
        cloud: (Ramp::GlowGreen, Ramp::Olive, 0.5),
    },
    ParticleEffect {
        name: "fizzle",
        seconds: 0.5,
        side: 40,
        cells: 0.5,
        spray: (Ramp::GlowCyan, 10, 0.1),
        cloud: (Ramp::GlowCyan, Ramp::Steel, 0.55),
    },
    ParticleEffect {
        name: "teleport",
        seconds: 0.5,
        side: 72,
        cells: 1.1,
        spray: (Ramp::GlowPink, 50, -0.2),
        cloud: (Ramp::GlowPink, Ramp::Violet, 0.5),
    },
    ParticleEffect {
        name: "explosion",
        seconds: 0.6,
        side: 112,
        cells: 2.0,
        spray: (Ramp::GlowAmber, 30, 0.25),
        cloud: (Ramp::GlowAmber, Ramp::Bone, 0.88),
    },
];

pub fn make(output: &Output) -> Result<()> {
    for effect in &EFFECTS {
        let frames: Vec<Picture> =
            (0..FRAMES).map(|frame| effect.frame((frame as f32 + 0.6) / FRAMES as f32)).collect();
        let poses = format!("idle = {{ frames = {FRAMES}, seconds = {} }}\n", effect.seconds);
        let layout =
            layout::to_toml(&frames[0], (effect.side as f32 / effect.cells).round(), effect.side / 2, &poses);
        output.write_if_wanted(&format!("sprites/effects/{}.png", effect.name), || {
            Picture::sheet(&frames, FRAMES).to_png()
        })?;
        output.write_if_wanted(&format!("sprites/effects/{}.toml", effect.name), || Ok(layout.into()))?;
    }
    Ok(())
}

impl ParticleEffect {
    /// `age` runs from 0 to 1.
    fn frame(&self, age: f32) -> Picture {
        let half = self.side as f32 / 2.0;
        let mut picture = Picture::from_fn(self.side, self.side, |x, y| {
            self.cloud_ink((Vec2::new(x as f32, y as f32) + 0.5) / half - 1.0, age)
        });
        let (ramp, count, fall) = self.spray;
        for particle in (0..count).filter(|&particle| hash(particle, 2, count) * 0.6 + 0.5 > age) {
            let velocity = Vec2::from_angle(hash(particle, 0, count) * std::f32::consts::TAU)
                * (0.25 + hash(particle, 1, count) * 0.45);
            for tail in 0..4 {
                let then = (age - tail as f32 * 0.035).max(0.0);
                let at = velocity * then.sqrt() + Vec2::Y * fall * (then - 0.55) * then;
                let (at, size) =
                    (((at + 1.0) * half).as_uvec2(), if tail == 0 && particle % 2 == 0 { 2 } else { 1 });
                for dot in 0..size * size {
                    picture[(at.x as usize + dot % size, at.y as usize + dot / size)] =
                        ramp.ink(0.9 - age * 0.5 - tail as f32 * 0.12);
                }
            }
        }
        picture
    }

    fn cloud_ink(&self, at: Vec2, age: f32) -> Ink {
        let (hot, cold, size) = self.cloud;
        let at = (at + Vec2::Y * age * 0.1) / (size * (0.35 + age.sqrt() * 0.62));
        let lumps = noise::voronoi(at * 0.25, IVec2::splat(9), 1);
        let (puffy, wisps) = (1.0 - lumps.offset.length(), noise::clouds(at * 0.25, IVec2::splat(12), 2));
        let density = 1.0 - at.length() * (1.45 - puffy * 0.45);
        let heat = density * 1.1 + puffy * 0.45 + wisps * 0.3 - age * 1.45;
        match density > 0.0 && wisps * 0.7 + puffy * 0.4 > age * age * 0.85 {
            true if heat > 0.0 => hot.ink(heat),
            true => cold.ink(0.3 - lumps.offset.element_sum() * 0.22 + heat * 0.08),
            false => Ink::CLEAR,
        }
    }
}
