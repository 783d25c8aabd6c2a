//! One moment of an effect, and the strokes that it is drawn with.
//! Lengths are cells, right and down from the middle, and times are seconds.

use std::ops::Range;

use glam::Vec2;

use super::reel::Reel;
use crate::fire;
use crate::noise::{self, Dice};
use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};

pub struct Sketch {
    pub picture: Picture,
    time: f32,
    pixels_per_cell: f32,
    dice: Dice,
}

/// Things thrown from the middle. Each has its own speed, life and radius, from these ranges.
pub struct Spray {
    pub count: usize,
    pub speed: Range<f32>,
    pub life: Range<f32>,
    pub radius: Range<f32>,
    /// Added to the velocity of all.
    pub drift: Vec2,
    /// How quickly the air slows them.
    pub drag: f32,
    pub gravity: f32,
    /// How far back in time each one's streak goes.
    pub trail: f32,
}

/// A spot on one thing of a spray.
pub struct Speck {
    /// From 0 to 1 through its life.
    pub age: f32,
    /// From 0 at its head to 1 at the end of its streak.
    pub tail: f32,
    /// From 0 to 1, and the same all through its life.
    pub luck: f32,
    /// Whether this is where a round drop would catch the light.
    pub is_highlight: bool,
}

/// Smoke, dust or mist, which swells and thins.
pub struct Cloud {
    pub ramp: Ramp,
    pub tone: f32,
    pub radius: f32,
    pub life: f32,
    pub rise: f32,
}

impl Sketch {
    pub fn new(reel: &Reel, frame: usize) -> Self {
        Self {
            picture: Picture::from_fn(reel.side, reel.side, |_, _| Ink::CLEAR),
            time: reel.time(frame),
            pixels_per_cell: reel.pixels_per_cell,
            dice: Dice::new(reel.side as i32),
        }
    }

    /// Lays an ink wherever `ink_at` gives one. It is given the place, and a threshold to dither by.
    pub fn wash(&mut self, ink_at: impl Fn(Vec2, f32) -> Option<Ink>) {
        let side = self.picture.width;
        for (x, y) in (0..side * side).map(|index| (index % side, index / side)) {
            let at = (Vec2::new(x as f32, y as f32) + 0.5 - side as f32 / 2.0) / self.pixels_per_cell;
            if let Some(ink) = ink_at(at, noise::dither(x, y)) {
                self.picture[(x, y)] = ink;
            }
        }
    }

    pub fn cloud(&mut self, Cloud { ramp, tone, radius, life, rise }: Cloud) {
        let age = self.time / life;
        let seed = self.dice.between(0.0, 90.0);
        let middle = Vec2::NEG_Y * rise * age;
        let radius = radius * (0.25 + age.sqrt() * 0.75);
        self.wash(|at, threshold| {
            let at = (at - middle) / radius;
            let lumps = |at: Vec2| noise::billows((at * 2.2).extend(seed + age * 1.3));
            let body = 1.0 - at.length() + (lumps(at) - 0.55) * 1.5;
            let cover = (body * 3.0).min(1.2) * (1.0 - age).max(0.0).powf(1.4);
            let lit = lumps(at) - lumps(at - Vec2::splat(0.14));
            (cover > threshold).then(|| ramp.ink(tone * (0.9 + lit * 1.8 - at.y * 0.15)))
        });
    }

    /// A ragged burst of light, which is at its largest at once.
    pub fn flare(&mut self, radius: f32, life: f32, ink: fn(f32) -> Ink) {
        let age = self.time / life;
        let seed = self.dice.between(0.0, 90.0);
        self.wash(|at, threshold| {
            let rays = noise::billows((at.normalize_or_zero() * 7.0 + 9.0).extend(seed + age));
            let torn = noise::billows((at / radius * 5.0).extend(seed));
            let heat = 1.0 - at.length() / (radius * (0.15 + rays * 0.9 + torn * 0.7)) - age * torn * 0.8;
            (heat > threshold * 0.25 && age < 1.0).then(|| ink(heat * 1.7))
        });
    }

    /// Sparks, which cool as they fly.
    pub fn sparks(&mut self, spray: Spray) {
        self.spray(spray, |speck| fire::ink((1.1 - speck.age) * (1.0 - speck.tail * 0.65)));
    }

    pub fn spray(&mut self, spray: Spray, ink: impl Fn(Speck) -> Ink) {
        const STEPS: usize = 40;
        for _ in 0..spray.count {
            let velocity = self.dice.direction() * self.dice.within(&spray.speed) + spray.drift;
            let age = self.time / self.dice.within(&spray.life);
            let radius = self.dice.within(&spray.radius) * self.pixels_per_cell * (1.0 - age * age * 0.7);
            let luck = self.dice.between(0.0, 1.0);
            if age >= 1.0 {
                continue;
            }
            for tail in (0..=STEPS).rev().map(|step| step as f32 / STEPS as f32) {
                let then = (self.time - spray.trail * tail).max(0.0);
                let flown = velocity * (1.0 - (-then * spray.drag).exp()) / spray.drag;
                let at = flown + Vec2::Y * spray.gravity * then * then / 2.0;
                let speck = |is_highlight: bool| Speck { age, tail, luck, is_highlight };
                self.dot(at, radius * (1.0 - tail * 0.8), |is_highlight| ink(speck(is_highlight)));
            }
        }
    }

    /// `radius` is in pixels. It covers one at least, unless it is off the picture.
    fn dot(&mut self, at: Vec2, radius: f32, ink: impl Fn(bool) -> Ink) {
        let side = self.picture.width as i32;
        let middle = (at * self.pixels_per_cell).floor().as_ivec2() + side / 2;
        let reach = radius as i32;
        let shine = -(reach + 1) / 2;
        for down in -reach..=reach {
            for across in -reach..=reach {
                let x = middle.x + across;
                let y = middle.y + down;
                let is_inside = (across * across + down * down) as f32 <= radius * radius;
                if is_inside && (0..side).contains(&x) && (0..side).contains(&y) {
                    self.picture[(x as usize, y as usize)] = ink(reach > 0 && across == 0 && down == shine);
                }
            }
        }
    }
}
