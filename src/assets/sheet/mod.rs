//! A sheet of sprites: a PNG of equal frames, and a TOML file that says which is which.

mod layout;

use std::collections::BTreeMap;

pub use layout::Pose;

use super::bitmap::Bitmap;
use super::palette::Palette;
use crate::content::{Faults, Pack};
use layout::Layout;

/// One frame, trimmed to what is drawn.
#[derive(Default)]
pub struct Sprite {
    pub bitmap: Bitmap,
    /// Its top left corner, from the middle of the frame and from the ground.
    pub left: f32,
    pub top: f32,
}

impl Sprite {
    fn trimmed(frame: &Bitmap, ground: u16) -> Self {
        let Some((top, bottom)) = frame.drawn_rows() else { return Self::default() };
        let Some((left, right)) = frame.drawn_columns() else { return Self::default() };
        Self {
            bitmap: frame.crop(left, top, right + 1 - left, bottom + 1 - top),
            left: left as f32 - frame.width as f32 / 2.0,
            top: top as f32 - f32::from(ground),
        }
    }
}

pub struct Sheet {
    pub pixels_per_cell: f32,
    poses: BTreeMap<String, Pose>,
    sprites: Vec<Sprite>,
}

impl Sheet {
    /// A picture with no layout beside it is one frame, at 64 pixels to a cell.
    pub fn load(pack: &Pack, palette: &Palette, path: &str) -> Result<Self, Faults> {
        let picture = Bitmap::load(pack, palette, path)?;
        let layout = Layout::load(pack, path, &picture)?;
        let frames = (0..layout.frames_used()).map(|index| layout.cut_frame(&picture, index));
        Ok(Self {
            pixels_per_cell: layout.pixels_per_cell as f32,
            poses: layout.poses.iter().map(|(name, &pose)| (name.to_string(), pose)).collect(),
            sprites: frames.map(|frame| Sprite::trimmed(&frame, layout.ground)).collect(),
        })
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
