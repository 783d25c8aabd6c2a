//! A sheet of sprites: a PNG of frames, and a TOML file that says which is which.

mod layout;
mod pose;
mod sprite;

use std::collections::BTreeMap;

pub use pose::Pose;
pub use sprite::Sprite;

use super::bitmap::Bitmap;
use super::palette::Palette;
use super::ramp::Ink;
use crate::content::{Faults, Pack};
use layout::Frames;

pub struct Sheet {
    pub pixels_per_cell: f32,
    poses: BTreeMap<String, Pose>,
    sprites: Vec<Sprite>,
}

impl Sheet {
    /// A picture with no layout beside it is one frame, at 64 pixels to a cell.
    pub fn load(pack: &Pack, palette: &Palette, path: &str) -> Result<Self, Faults> {
        let picture = Bitmap::load(pack, palette, path)?;
        let Frames { pixels_per_cell, poses, sprites } = Frames::cut(pack, path, &picture)?;
        Ok(Self {
            pixels_per_cell: pixels_per_cell as f32,
            poses: poses.iter().map(|(name, &pose)| (name.to_string(), pose)).collect(),
            sprites,
        })
    }

    pub fn recoloured(&self, change: impl Fn(Ink) -> Ink) -> Self {
        let sprites = self.sprites.iter().map(|sprite| sprite.recoloured(&change)).collect();
        Self { pixels_per_cell: self.pixels_per_cell, poses: self.poses.clone(), sprites }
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
}
