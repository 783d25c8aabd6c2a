//! The simplest effects: a spray of particles round a ball of cloud.

use anyhow::Result;
use glam::{IVec2, Vec2};

use super::reel::Reel;
use crate::noise::{self, hash};
use crate::output::Output;
use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};

const FRAMES: usize = 7;

struct Puff {
    name: &'static str,
    seconds: f32,
    /// The frame's side, in pixels and in cells.
    side: usize,
    cells: f32,
    particles: Particles,
    ball: Ball,
}

/// They fly outward.
struct Particles {
    ramp: Ramp,
    count: i32,
    /// How far they fall.
    fall: f32,
}

/// It starts in one ramp and cools to another.
struct Ball {
    hot: Ramp,
    cold: Ramp,
    size: f32,
}

const PUFFS: [Puff; 4] = [
    Puff {
        name: "shards",
        seconds: 0.5,
        side: 80,
        cells: 1.3,
        particles: Particles { ramp: Ramp::Teal, count: 70, fall: 0.55 },
        ball: Ball { hot: Ramp::Teal, cold: Ramp::Teal, size: 0.05 },
    },
    Puff {
        name: "splash",
        seconds: 0.45,
        side: 64,
        cells: 1.1,
        particles: Particles { ramp: Ramp::GlowCyan, count: 26, fall: 0.7 },
        ball: Ball { hot: Ramp::GlowCyan, cold: Ramp::Blue, size: 0.35 },
    },
    Puff {
        name: "fizzle",
        seconds: 0.5,
        side: 40,
        cells: 0.5,
        particles: Particles { ramp: Ramp::GlowCyan, count: 10, fall: 0.1 },
        ball: Ball { hot: Ramp::GlowCyan, cold: Ramp::Steel, size: 0.55 },
    },
    Puff {
        name: "teleport",
        seconds: 0.5,
        side: 72,
        cells: 1.1,
        particles: Particles { ramp: Ramp::GlowPink, count: 50, fall: -0.2 },
        ball: Ball { hot: Ramp::GlowPink, cold: Ramp::Violet, size: 0.5 },
    },
];

pub fn make(output: &Output) -> Result<()> {
    for puff in &PUFFS {
        let Puff { name, seconds, side, cells, .. } = *puff;
        let reel =
            Reel { name, frames: FRAMES, seconds, side, pixels_per_cell: (side as f32 / cells).round() };
        reel.write(output, |frame| puff.frame((frame as f32 + 0.6) / FRAMES as f32))?;
    }
    Ok(())
}

impl Puff {
    /// `age` runs from 0 to 1.
    fn frame(&self, age: f32) -> Picture {
        let half = self.side as f32 / 2.0;
        let mut picture = Picture::from_fn(self.side, self.side, |x, y| {
            self.ball_ink((Vec2::new(x as f32, y as f32) + 0.5) / half - 1.0, age)
        });
        let Particles { ramp, count, fall } = self.particles;
        for particle in 0..count {
            let lifetime = hash(particle, 2, count) * 0.6 + 0.5;
            if age >= lifetime {
                continue;
            }
            let direction = Vec2::from_angle(hash(particle, 0, count) * std::f32::consts::TAU);
            let velocity = direction * (0.25 + hash(particle, 1, count) * 0.45);
            for tail in 0..4 {
                let then = (age - tail as f32 * 0.035).max(0.0);
                let at = velocity * then.sqrt() + Vec2::Y * fall * (then - 0.55) * then;
                let pixel = ((at + 1.0) * half).as_uvec2();
                let size = if tail == 0 && particle % 2 == 0 { 2 } else { 1 };
                let ink = ramp.ink(0.9 - age * 0.5 - tail as f32 * 0.12);
                for dot in 0..size * size {
                    picture[(pixel.x as usize + dot % size, pixel.y as usize + dot / size)] = ink;
                }
            }
        }
        picture
    }

    fn ball_ink(&self, at: Vec2, age: f32) -> Ink {
        let Ball { hot, cold, size } = self.ball;
        let at = (at + Vec2::Y * age * 0.1) / (size * (0.35 + age.sqrt() * 0.62));
        let lumps = noise::voronoi(at * 0.25, IVec2::splat(9), 1);
        let puffy = 1.0 - lumps.offset.length();
        let wisps = noise::clouds(at * 0.25, IVec2::splat(12), 2);
        let density = 1.0 - at.length() * (1.45 - puffy * 0.45);
        let heat = density * 1.1 + puffy * 0.45 + wisps * 0.3 - age * 1.45;
        let is_visible = density > 0.0 && wisps * 0.7 + puffy * 0.4 > age * age * 0.85;
        if !is_visible {
            Ink::CLEAR
        } else if heat > 0.0 {
            hot.ink(heat)
        } else {
            cold.ink(0.3 - lumps.offset.element_sum() * 0.22 + heat * 0.08)
        }
    }
}
