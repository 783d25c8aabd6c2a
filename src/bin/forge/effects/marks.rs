//! What stays on a wall or floor. Each frame is a variant, seen flat-on, with no way up.

use anyhow::Result;
use glam::{Vec2, Vec3};

use super::reel::Reel;
use crate::noise::{self, Dice};
use crate::output::Output;
use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};

/// Toward the light that the wall textures are drawn with.
const LIGHT: Vec2 = Vec2::new(-0.6, -0.8);

/// Its name, variants, side in pixels, pixels to a cell, and recipe.
type Mark = (&'static str, usize, usize, f32, fn(Pixel) -> Ink);

const MARKS: [Mark; 7] = [
    ("spark_mark", 6, 18, 128.0, bullet_hole),
    ("dust_mark", 4, 30, 128.0, dent),
    ("thud_mark", 4, 30, 128.0, dent),
    ("blood_mark", 6, 84, 128.0, blood),
    ("ichor_mark", 6, 84, 128.0, ichor),
    ("splat_mark", 5, 72, 128.0, acid_burn),
    ("explosion_mark", 4, 176, 96.0, scorch),
];

pub fn make(output: &Output) -> Result<()> {
    for (name, frames, side, pixels_per_cell, recipe) in MARKS {
        let half = side as f32 / 2.0;
        Reel { name, frames, seconds: 1.0, side, pixels_per_cell }.write(output, |variant| {
            Picture::from_fn(side, side, |x, y| {
                let at = Vec2::new(x as f32, y as f32) + 0.5 - half;
                let is_border = at.abs().max_element() > half - 1.0;
                let seed = variant as i32 + 1;
                let threshold = noise::dither(x, y) * 0.6 + noise::hash(x as i32, y as i32, seed) * 0.4;
                if is_border { Ink::CLEAR } else { recipe(Pixel { at, seed, threshold }) }
            })
        })?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Pixel {
    /// In pixels from the middle.
    at: Vec2,
    seed: i32,
    threshold: f32,
}

impl Pixel {
    /// Noise in lumps of about `size` pixels.
    fn lumps(self, size: f32) -> f32 {
        noise::billows((self.at / size).extend(self.seed as f32 * 9.0))
    }

    /// Noise that changes round the middle, and hardly at all outward.
    fn rays(self, fineness: f32) -> f32 {
        let outward = self.seed as f32 * 7.0 + self.at.length() * 0.012;
        noise::billows((self.at.normalize_or_zero() * fineness + 30.0).extend(outward))
    }

    /// Soot on about `share` of the pixels.
    fn soot(self, share: f32) -> Ink {
        if share > self.threshold { Ink::SOOT } else { Ink::CLEAR }
    }
}

fn bullet_hole(pixel: Pixel) -> Ink {
    let out = pixel.at.length();
    let facing = -pixel.at.normalize_or_zero().dot(LIGHT);
    let chipped_to = 0.9 + pixel.rays(1.7) * 6.2;
    if out < 1.7 {
        Ramp::Slate.step(0)
    } else if out < 2.6 && facing < 0.3 {
        Ramp::Steel.step(2)
    } else if out < chipped_to {
        Ramp::Steel.ink(0.36 + facing * 0.2 + pixel.lumps(1.2) * 0.45)
    } else {
        pixel.soot(1.0 - (out - chipped_to) / 3.2)
    }
}

/// A hollow with a bright far lip, scored by the teeth of the jaw.
fn dent(pixel: Pixel) -> Ink {
    let blow = Vec2::from_angle(-0.5 - Dice::new(pixel.seed).between(0.0, 0.8));
    let along = pixel.at.dot(blow);
    let across = blow.perp_dot(pixel.at);
    let out = Vec2::new(along / 8.5, across / 5.5).length() + (pixel.lumps(3.0) - 0.5) * 0.7;
    let facing = -pixel.at.normalize_or_zero().dot(LIGHT);
    let tooth = (across / 2.8).round();
    let score_length = 2.0 + noise::hash(tooth as i32, 0, pixel.seed) * 10.0;
    let is_scored = tooth.abs() < 2.0 && (across - tooth * 2.8).abs() < 0.55 && along.abs() < score_length;
    if is_scored {
        Ramp::Steel.ink(0.3 + pixel.lumps(1.5) * 0.55)
    } else if (0.78..1.0).contains(&out) && facing > 0.35 {
        Ramp::Steel.ink(0.3 + facing * pixel.lumps(2.0) * 0.6)
    } else if out < 0.8 && across.abs() < 2.5 && facing < 0.0 {
        Ramp::Steel.step(2)
    } else {
        pixel.soot((1.35 - facing * 0.15 - out) * 2.0)
    }
}

fn blood(pixel: Pixel) -> Ink {
    splatter(pixel, Ramp::Red, 0.33, Ramp::Red.step(8))
}

fn ichor(pixel: Pixel) -> Ink {
    let pixel = Pixel { seed: pixel.seed + 20, ..pixel };
    let ramp = if pixel.lumps(7.0) > 0.52 { Ramp::Green } else { Ramp::Olive };
    splatter(pixel, ramp, 0.27, Ramp::Olive.step(8))
}

/// It is darkest where it lies deepest, and glints where its edge turns to the light.
fn splatter(pixel: Pixel, ramp: Ramp, tone: f32, glint: Ink) -> Ink {
    let depth = splash_depth(pixel.at, pixel.seed);
    if depth < 0.0 {
        let mist = (1.0 - pixel.at.length() / 36.0) * pixel.rays(3.0).powi(2);
        let is_speck = noise::hash(pixel.at.x.floor() as i32, pixel.at.y.floor() as i32, 5) < mist * 0.6;
        return if is_speck { ramp.ink(tone * 0.8) } else { pixel.soot((0.75 + depth * 0.6).max(mist)) };
    }
    let slope = depth - splash_depth(pixel.at + LIGHT, pixel.seed);
    if (1.2..2.4).contains(&depth) && slope > 0.8 && pixel.lumps(2.5) > 0.48 {
        return glint;
    }
    let clotted = (depth / 7.0).min(1.0) * pixel.lumps(4.0) * 1.2;
    ramp.ink(tone * (1.0 - clotted + slope * 0.12))
}

/// How far inside a splash a point is, in pixels: a pool, fingers that end in beads, and drops flung beyond.
fn splash_depth(at: Vec2, seed: i32) -> f32 {
    let mut dice = Dice::new(seed);
    let thrown = dice.direction();
    let pool = thrown * -4.0;
    let ragged = noise::billows((at / 5.0).extend(seed as f32 * 5.0)) - 0.5;
    let mut depth = dice.between(8.0, 11.0) - at.distance(pool) + ragged * 9.0;
    for _ in 0..5 {
        let lobe = pool + dice.direction() * dice.between(7.0, 14.0);
        depth = run_together(depth, dice.between(2.0, 5.0) - at.distance(lobe) + ragged * 4.0);
    }
    for _ in 0..11 {
        let heading = (dice.direction() + thrown * 0.6).normalize();
        let length = dice.between(12.0, 26.0) + heading.dot(thrown) * 6.0;
        let along = ((at - pool).dot(heading) / length).clamp(0.0, 1.0);
        let width = 0.1 + (1.0 - along).powi(2) * 3.0 + ragged * 1.5;
        let finger = width - at.distance(pool + heading * length * along);
        let bead = dice.between(0.5, 2.0) - at.distance(pool + heading * length);
        depth = run_together(depth, finger.max(bead));
    }
    for _ in 0..34 {
        let heading = (dice.direction() + thrown * 0.7).normalize();
        let flung = dice.between(15.0, 37.0);
        let offset = at - heading * flung;
        let stretched = Vec2::new(offset.dot(heading) * 0.6, heading.perp_dot(offset));
        depth = depth.max(0.55 + dice.between(0.0, 1.0).powi(3) * (42.0 - flung) * 0.11 - stretched.length());
    }
    depth
}

fn run_together(one: f32, other: f32) -> f32 {
    one.max(other) + (2.0 - (one - other).abs()).max(0.0).powi(2) / 8.0
}

/// Pits eaten through a charred patch, inside a crust of dried salts.
fn acid_burn(pixel: Pixel) -> Ink {
    let mut dice = Dice::new(pixel.seed + 40);
    let mut eaten = 15.0 - pixel.at.length();
    for _ in 0..12 {
        let flung = dice.between(10.0, 28.0);
        let radius = dice.between(0.1, 0.36) * (33.0 - flung);
        eaten = run_together(eaten, radius - pixel.at.distance(dice.direction() * flung));
    }
    eaten += (pixel.lumps(6.0) - 0.5) * (eaten + 3.0).clamp(2.0, 12.0);
    let cells = Vec3::new(pixel.at.x / 2.6, pixel.at.y / 2.6, pixel.seed as f32);
    let pitted = noise::solid(cells);
    if eaten < 0.0 {
        pixel.soot(1.0 + eaten / 5.0)
    } else if eaten < 0.5 + pixel.lumps(3.0) * 2.4 {
        Ramp::Olive.ink(0.12 + pixel.lumps(2.0) * 0.7)
    } else if pitted > 0.68 {
        Ramp::Olive.step(0)
    } else if pitted > 0.58 {
        Ramp::Olive.ink(0.15 + pixel.lumps(3.0) * 0.4)
    } else if pixel.lumps(5.0) > 0.5 {
        Ramp::Brown.ink(0.1 + pitted * 0.25)
    } else {
        Ink::SOOT
    }
}

/// Char in the middle, soot blown outward in streaks, and the nicks of fragments.
fn scorch(pixel: Pixel) -> Ink {
    let reach = 26.0 + pixel.rays(1.6) * 50.0 + pixel.rays(7.0).powi(2) * 70.0;
    let out = pixel.at.length() / reach.min(85.0) + (pixel.lumps(11.0) - 0.5) * 0.3;
    let mut dice = Dice::new(pixel.seed + 60);
    for _ in 0..36 {
        let heading = dice.direction();
        let offset = pixel.at - heading * dice.between(10.0, 62.0);
        if offset.dot(heading).abs() < dice.between(0.6, 2.6) && heading.perp_dot(offset).abs() < 0.5 {
            return Ramp::Steel.ink(0.2 + pixel.lumps(3.0) * 0.3);
        }
    }
    let charred = (0.5 - out) * 4.0 + (pixel.rays(12.0) - 0.5) * 1.6;
    if charred < pixel.threshold {
        return pixel.soot((1.05 - out) * 2.6);
    }
    let ash = pixel.lumps(3.5) - out * 0.6;
    if ash > 0.45 { Ramp::Bone.ink((ash - 0.36) * 0.9) } else { Ramp::Bone.step(0) }
}
