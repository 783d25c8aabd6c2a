//! The colour of one spot on a model: light, shadow, creases, dirt and glints.

use glam::Vec3;

use super::camera::Camera;
use super::solid::{Solid, surface};
use super::{metal, pattern};
use crate::noise;
use crate::ramp::Ramp;

/// Toward each light, as the camera sees it.
const KEY: Vec3 = Vec3::new(-0.48, -0.56, 0.675);
const RIM: Vec3 = Vec3::new(0.86, 0.42, 0.29);
/// The distances at which shadows and creases are looked for, in the camera's details.
const SHADOW_PROBES: [f32; 3] = [3.0, 6.0, 11.0];
const CREASE_PROBES: [f32; 3] = [1.5, 3.5, 7.0];

#[derive(Clone, Copy)]
pub struct Lit {
    pub ramp: Ramp,
    pub brightness: f32,
}

pub struct Spot<'a> {
    pub point: Vec3,
    pub view: Vec3,
    /// The one whose material shows here.
    pub solid: &'a Solid,
    /// Those that shape it, and those that may shade it.
    pub near: &'a [&'a Solid],
    pub around: &'a [&'a Solid],
}

/// How much light can reach a spot, each from 0 to 1.
struct Exposure {
    /// From all round. It is little in a crease.
    openness: f32,
    /// From the key light. It is none in a shadow.
    sun: f32,
}

/// How far off a solid can be and still shade a spot.
pub fn shadow_reach(camera: &Camera) -> f32 {
    camera.detail() * 15.0
}

/// The colours that a glow gives to what it lights. They do not shine in the dark themselves.
fn cast_by(glow: Ramp) -> Ramp {
    match glow {
        Ramp::GlowAmber => Ramp::Orange,
        Ramp::GlowRed => Ramp::Red,
        Ramp::GlowGreen => Ramp::Green,
        Ramp::GlowCyan => Ramp::Blue,
        Ramp::GlowPink => Ramp::Pink,
        other => other,
    }
}

impl Spot<'_> {
    pub fn light(&self, camera: &Camera) -> Lit {
        let material = self.solid.material;
        let detail = camera.detail();
        let smooth = self.normal(camera.pixel_width());
        let texture = self.ridge() + (self.noise(detail * 2.2) - 0.5) * material.grain;
        let (ramp, tone) = pattern::colour(self.solid, self.point, self.on_its_part());
        let is_bare = metal::is_bare(self.solid, self.near, self.point, smooth, self.noise(detail * 4.0));
        let (ramp, tone) = if is_bare { (Ramp::Steel, 0.3 + tone * 0.6) } else { (ramp, tone) };
        if ramp.glows() {
            let facing = 0.3 + smooth.dot(-self.view).max(0.0).powi(2) * 0.8;
            return Lit { ramp, brightness: tone * facing * (1.0 + texture) };
        }

        let scale =
            material.scales.map_or(pattern::Scale::NONE, |size| pattern::scale(self.on_its_part() / size));
        let domed = smooth + (self.solid.to_local.inverse() * scale.lean).reject_from_normalized(smooth);
        let normal = self.bumped(domed.normalize(), detail);
        let key = camera.tilt * KEY;
        let Exposure { openness, sun } = self.exposure(smooth, key, detail);
        let diffuse = (normal.dot(key) * 0.8 + 0.2).max(0.0) * (0.45 + sun * 0.55);
        let edge = normal.dot(camera.tilt * RIM).max(0.0).powi(3);
        let mirrored = normal.dot((key - self.view).normalize()).max(0.0);

        let glisten = (mirrored.powi(60) * sun + edge.powi(3) * 0.55) * material.wet;
        if glisten > 0.4 {
            return Lit { ramp: Ramp::Slate, brightness: 0.25 + glisten * 0.7 };
        }
        let light = (0.36 + diffuse * 0.92 + edge * 0.5) * (0.3 + openness * 0.7);
        let colour = tone * scale.shade * (1.0 + texture) * self.wear(detail, openness);
        let brightness = colour * light + mirrored.powi(28) * sun * material.shine * 0.5;
        let brightness = brightness + metal::streak(normal) * material.polish * openness;
        match self.spill(normal) {
            Some(spilt) => {
                Lit { ramp: spilt.ramp, brightness: brightness * 0.7 + spilt.brightness * (0.2 + colour) }
            }
            None => Lit { ramp, brightness },
        }
    }

    fn exposure(&self, normal: Vec3, key: Vec3, detail: f32) -> Exposure {
        let gaps: Vec<f32> =
            self.around.iter().map(|solid| solid.distance(self.point) - solid.material.soft).collect();
        // How much of the way to `enough` is clear, at a probe that is `reach` from here.
        let clearance = |direction: Vec3, reach: f32, enough: f32| {
            let matters = |&(_, &gap): &(_, &f32)| gap < (1.0 + reach + enough) * detail;
            let close: Vec<&Solid> =
                self.around.iter().zip(&gaps).filter(matters).map(|(&solid, _)| solid).collect();
            let (distance, _) = surface(&close, self.point + (normal + direction * reach) * detail);
            (distance / (detail * enough)).clamp(0.0, 1.0)
        };
        let openness = CREASE_PROBES.map(|reach| clearance(normal, reach, reach)).iter().sum::<f32>() / 3.0;
        let sun =
            SHADOW_PROBES.map(|reach| clearance(key, reach, reach / 4.0)).into_iter().fold(1.0, f32::min);
        Exposure { openness, sun }
    }

    /// The strongest light that falls here from a glowing part, if it is enough to show.
    fn spill(&self, normal: Vec3) -> Option<Lit> {
        let light_from = |lamp: &&Solid| {
            let distance = lamp.distance(self.point);
            let facing = (distance - lamp.distance(self.point + normal * 0.1)) / 0.1;
            let nearness = (1.0 - distance / lamp.material.spill).clamp(0.0, 1.0);
            Lit { ramp: cast_by(lamp.material.ramp), brightness: nearness * (0.35 + facing * 0.65) }
        };
        let lamps = self.around.iter().filter(|solid| solid.material.spill > 0.0);
        let strongest = lamps.map(light_from).max_by(|a, b| a.brightness.total_cmp(&b.brightness));
        strongest.filter(|light| light.brightness > 0.15)
    }

    fn normal(&self, pixel: f32) -> Vec3 {
        let distance = |offset: Vec3| surface(self.near, self.point + offset * pixel * 0.3).0;
        Vec3::from(Vec3::AXES.map(|axis| distance(axis) - distance(-axis))).normalize_or(-self.view)
    }

    fn bumped(&self, normal: Vec3, detail: f32) -> Vec3 {
        let bumps = self.solid.material.bumps;
        if bumps == 0.0 {
            return normal;
        }
        let lean =
            [0.0, 17.0, 41.0].map(|apart| noise::solid(self.on_its_part() / (detail * 2.4) + apart) - 0.5);
        (normal + self.solid.to_local.inverse() * Vec3::from(lean) * bumps * 2.0).normalize_or(normal)
    }

    /// What is left of its colour. Stains gather in creases, and what stands proud is scuffed pale.
    fn wear(&self, detail: f32, openness: f32) -> f32 {
        let blotch = self.noise(detail * 7.0) * 0.65 + self.noise(detail * 2.6) * 0.35;
        let stain = ((blotch - 0.45) * 3.0 + (1.0 - openness)).clamp(0.0, 1.0);
        let is_scuffed = openness > 0.9 && blotch < 0.3 && self.noise(detail * 0.9) > 0.55;
        let scuff = if is_scuffed { 0.5 } else { 0.0 };
        1.0 + (scuff - stain * 0.8) * self.solid.material.dirt
    }

    fn ridge(&self) -> f32 {
        match self.solid.material.ribs {
            Some(spacing) => {
                ((self.solid.along(self.point) / spacing).rem_euclid(1.0) - 0.6).min(0.15) * 0.75
            }
            None => 0.0,
        }
    }

    /// In lumps of about `size`.
    fn noise(&self, size: f32) -> f32 {
        noise::solid(self.on_its_part() / size)
    }

    /// So that a pattern moves with the part.
    fn on_its_part(&self) -> Vec3 {
        self.solid.to_local * (self.point - self.solid.from)
    }
}
