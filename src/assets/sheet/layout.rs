//! The TOML file beside a sheet's picture, which says which frame is which.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::assets::bitmap::Bitmap;
use crate::content::{Code, Faults, Name, Pack, measure};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub frame: [u16; 2],
    #[serde(deserialize_with = "measure::health")]
    pub pixels_per_cell: i32,
    /// The row of a frame that touches the floor.
    pub ground: u16,
    pub poses: BTreeMap<Name, Pose>,
}

impl Layout {
    /// That of the picture at `picture_path`.
    pub fn load(pack: &Pack, picture_path: &str, picture: &Bitmap) -> Result<Self, Faults> {
        let path = format!("{}toml", picture_path.trim_end_matches("png"));
        if !pack.has(&path) {
            return Ok(Self::one_frame(picture));
        }
        match Self::read(pack, &path, picture) {
            // The built-in layout says nothing about a picture that replaces the built-in one at another size.
            Err(_) if pack.is_built_in(&path) => Ok(Self::one_frame(picture)),
            layout => layout,
        }
    }

    fn one_frame(picture: &Bitmap) -> Self {
        let frame = [picture.width as u16, picture.height as u16];
        Self { frame, pixels_per_cell: 64, ground: picture.height as u16, poses: BTreeMap::new() }
    }

    fn read(pack: &Pack, path: &str, picture: &Bitmap) -> Result<Self, Faults> {
        let source = pack.source(path)?;
        let layout: Self = source.parse()?;
        let [width, height] = layout.frame.map(usize::from);
        if !picture.width.is_multiple_of(width) || !picture.height.is_multiple_of(height) {
            let message = format!(
                "the picture is {}x{}, which is not a whole number of these frames",
                picture.width, picture.height
            );
            return Err(source.keys().finding(Code::BadValue, &["frame"], message).into());
        }
        let frames = (picture.width / width * (picture.height / height)) as u32;
        if let Some((name, _)) = layout.poses.iter().find(|(_, pose)| pose.end() > frames) {
            let message = format!("this pose runs past the picture's {frames} frames");
            return Err(source.keys().finding(Code::BadValue, &["poses", name.as_str()], message).into());
        }
        Ok(layout)
    }

    pub fn frames_used(&self) -> usize {
        self.poses.values().map(Pose::end).max().unwrap_or(1) as usize
    }

    /// Frames are counted in reading order.
    pub fn cut_frame(&self, picture: &Bitmap, index: usize) -> Bitmap {
        let [width, height] = self.frame.map(usize::from);
        let columns = picture.width / width;
        picture.crop(index % columns * width, index / columns * height, width, height)
    }
}

/// A run of frames in reading order. Each moment has its directions together, the front first.
#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pose {
    #[serde(deserialize_with = "measure::count")]
    first: u32,
    #[serde(deserialize_with = "measure::few")]
    frames: u32,
    #[serde(deserialize_with = "measure::few")]
    directions: u32,
    #[serde(deserialize_with = "measure::seconds")]
    pub seconds: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Self { first: 0, frames: 1, directions: 1, seconds: 1.0 }
    }
}

impl Pose {
    /// The frame after its last.
    fn end(&self) -> u32 {
        self.first + self.frames * self.directions
    }

    pub(super) fn frame_index(self, progress: f32, turns: f32) -> usize {
        let moment = ((progress * self.frames as f32) as u32).min(self.frames - 1);
        let direction = (turns.rem_euclid(1.0) * self.directions as f32 + 0.5) as u32 % self.directions;
        (self.first + moment * self.directions + direction) as usize
    }
}
