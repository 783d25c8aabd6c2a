//! A sheet of sprites: a PNG of frames, and perhaps a TOML file that says which is which.

mod fit;
mod layout;
mod pose;
mod sprite;
mod stand_ins;

use std::collections::BTreeMap;

use glam::Vec2;

pub use fit::{Fit, WEAPON_PIXELS_PER_CELL};
pub use layout::Layout;
pub use pose::Pose;
pub use sprite::Sprite;

use super::bitmap::Bitmap;
use super::palette::Palette;
use super::ramp::Ink;
use crate::content::{Code, Faults, Finding, Pack};
use layout::{Frames, Ground, path_of_layout};
use stand_ins::stand_ins;

/// A picture that is fitted with twice as many pixels to a cell is shrunk, since it would only sparkle.
const PIXELS_ENOUGH_FOR_A_CELL: f32 = 192.0;

pub struct Sheet {
    pub pixels_per_cell: f32,
    pub warning: Option<Finding>,
    poses: BTreeMap<String, Pose>,
    sprites: Vec<Sprite>,
}

impl Sheet {
    /// Whatever its layout leaves out is worked out from `fit`.
    pub fn load(pack: &Pack, palette: &Palette, path: &str, fit: Fit) -> Result<Self, Faults> {
        let picture = Bitmap::load(pack, palette, path)?;
        let Frames { pixels_per_cell, ground, poses, sprites } = Frames::cut(pack, path, &picture)?;
        let poses = poses.iter().map(|(name, &pose)| (name.to_string(), pose)).collect();
        let mut sheet = Self { pixels_per_cell: 1.0, warning: None, poses, sprites };
        let drawn = sheet.idle().size();
        let as_drawn = fit.scale_as_drawn(drawn);
        let stands_as_drawn = ground == Ground::NoLayout && as_drawn.is_some() && fit.stands();
        if ground != Ground::Given && !stands_as_drawn {
            let foot = fit.foot_of(sheet.idle());
            sheet.sprites = sheet.sprites.into_iter().map(|sprite| sprite.moved(-foot)).collect();
        }
        match pixels_per_cell.or(as_drawn) {
            Some(given) if fit.overflows_the_view(drawn, given) => sheet.refuse_its_scale(pack, path)?,
            Some(given) => sheet.pixels_per_cell = given,
            None => sheet.scale_to(fit.scale_to_fit(drawn), palette),
        }
        if drawn == Vec2::ZERO && matches!(fit, Fit::Creature { .. } | Fit::Thing { .. }) {
            let message =
                "nothing of this would be seen: a pixel is drawn only if it is at least half opaque";
            sheet.warning = Some(Finding::about(&pack.label(path), Code::Invisible, message));
        }
        if !is_built_in(pack, path) {
            sheet.add_stand_ins(fit, palette);
        }
        Ok(sheet)
    }

    fn refuse_its_scale(&mut self, pack: &Pack, path: &str) -> Result<(), Faults> {
        let message = format!(
            "with so few, the weapon would be larger than the view, so it is drawn pixel for pixel, as at {WEAPON_PIXELS_PER_CELL}"
        );
        let source = pack.source(&path_of_layout(path))?;
        self.warning = Some(source.keys().finding(Code::NoEffect, &["pixels_per_cell"], message));
        self.pixels_per_cell = WEAPON_PIXELS_PER_CELL;
        Ok(())
    }

    fn scale_to(&mut self, pixels_per_cell: f32, palette: &Palette) {
        let times = (pixels_per_cell / PIXELS_ENOUGH_FOR_A_CELL).floor().max(1.0);
        if times > 1.0 {
            self.sprites = self.sprites.iter().map(|sprite| sprite.shrunk(times as usize, palette)).collect();
        }
        self.pixels_per_cell = pixels_per_cell / times;
    }

    fn add_stand_ins(&mut self, fit: Fit, palette: &Palette) {
        let idle = self.pose(&[]);
        let is_a_still = idle.frames == 1 && self.poses.keys().all(|name| name == "idle");
        for stand_in in stand_ins(fit, self.idle().size(), is_a_still) {
            if self.has_pose(stand_in.name) {
                continue;
            }
            let first = self.sprites.len() as u32;
            for stance in &stand_in.moments {
                for side in idle.first..idle.first + idle.directions {
                    self.sprites.push(stance.of(&self.sprites[side as usize], palette));
                }
            }
            let pose =
                Pose { first, frames: stand_in.moments.len() as u32, seconds: stand_in.seconds, ..idle };
            self.poses.insert(stand_in.name.to_owned(), pose);
        }
    }

    pub fn recoloured(&self, change: impl Fn(Ink) -> Ink) -> Self {
        let sprites = self.sprites.iter().map(|sprite| sprite.recoloured(&change)).collect();
        Self { pixels_per_cell: self.pixels_per_cell, warning: None, poses: self.poses.clone(), sprites }
    }

    pub fn has_pose(&self, name: &str) -> bool {
        self.poses.contains_key(name)
    }

    /// The first of `names` that the sheet has, or else its idle pose.
    pub fn pose(&self, names: &[&str]) -> Pose {
        names.iter().chain(&["idle"]).find_map(|&name| self.poses.get(name)).copied().unwrap_or_default()
    }

    /// `progress` runs from 0 to 1 through the pose. `turns` is how far clockwise round the
    /// subject the viewer stands, from straight in front of it.
    pub fn sprite(&self, pose: Pose, progress: f32, turns: f32) -> &Sprite {
        &self.sprites[pose.frame_index(progress, turns)]
    }

    /// Its first moment, from the front.
    pub fn idle(&self) -> &Sprite {
        self.sprite(self.pose(&[]), 0.0, 0.0)
    }
}

/// Whether the picture at `path` and its layout both are. Then it is the same whatever it is for.
pub(super) fn is_built_in(pack: &Pack, path: &str) -> bool {
    pack.is_built_in(path) && pack.is_built_in(&path_of_layout(path))
}
