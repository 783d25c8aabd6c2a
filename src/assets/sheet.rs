//! A sheet of sprites: a PNG of equal frames, and a TOML file that says which is which.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::bitmap::Bitmap;
use super::palette::Palette;
use super::ramp::Ink;
use crate::content::{Code, Faults, Name, Pack, measure};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layout {
    frame: [u16; 2],
    #[serde(deserialize_with = "measure::health")]
    pixels_per_cell: i32,
    /// The row of a frame that touches the floor.
    ground: u16,
    poses: BTreeMap<Name, Pose>,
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

/// One frame, trimmed to what is drawn.
#[derive(Default)]
pub struct Sprite {
    pub bitmap: Bitmap,
    /// Its top left corner, from the middle of the frame and from the ground.
    pub left: f32,
    pub top: f32,
}

pub struct Sheet {
    pub pixels_per_cell: f32,
    poses: BTreeMap<String, Pose>,
    sprites: Vec<Sprite>,
}

impl Sheet {
    /// A picture with no layout beside it is one frame, at 64 pixels to a cell.
    pub fn load(pack: &Pack, palette: &Palette, path: &str) -> Result<Self, Faults> {
        let bitmap = Bitmap::load(pack, palette, path)?;
        let layout_path = format!("{}toml", path.trim_end_matches("png"));
        let (width, height) = (bitmap.width as u16, bitmap.height as u16);
        let whole =
            Layout { frame: [width, height], pixels_per_cell: 64, ground: height, poses: BTreeMap::new() };
        // The built-in layout says nothing about a picture that replaces the built-in one at another size.
        let layout = match pack.has(&layout_path).then(|| read_layout(pack, &layout_path, &bitmap)) {
            Some(Err(_)) if pack.is_built_in(&layout_path) => whole,
            Some(layout) => layout?,
            None => whole,
        };
        let [width, height] = layout.frame.map(usize::from);
        let columns = bitmap.width / width;
        let used =
            layout.poses.values().map(|pose| pose.first + pose.frames * pose.directions).max().unwrap_or(1);
        let frame =
            |index: usize| bitmap.crop(index % columns * width, index / columns * height, width, height);
        Ok(Self {
            pixels_per_cell: layout.pixels_per_cell as f32,
            sprites: (0..used as usize).map(|index| trim(&frame(index), layout.ground)).collect(),
            poses: layout.poses.into_iter().map(|(name, pose)| (name.to_string(), pose)).collect(),
        })
    }

    /// The first of `names` that the sheet has, or else its idle pose.
    pub fn pose(&self, names: &[&str]) -> Pose {
        names.iter().chain(&["idle"]).find_map(|&name| self.poses.get(name)).copied().unwrap_or_default()
    }

    /// `progress` runs from 0 to 1 through the pose. `turns` is how far clockwise round the
    /// subject the viewer stands, from straight in front of it.
    pub fn sprite(&self, pose: Pose, progress: f32, turns: f32) -> &Sprite {
        let frame = ((progress * pose.frames as f32) as u32).min(pose.frames - 1);
        let direction = (turns.rem_euclid(1.0) * pose.directions as f32 + 0.5) as u32 % pose.directions;
        &self.sprites[(pose.first + frame * pose.directions + direction) as usize]
    }
}

fn read_layout(pack: &Pack, path: &str, bitmap: &Bitmap) -> Result<Layout, Faults> {
    let source = pack.source(path)?;
    let layout: Layout = source.parse()?;
    let [width, height] = layout.frame.map(usize::from);
    if !bitmap.width.is_multiple_of(width) || !bitmap.height.is_multiple_of(height) {
        let message = format!(
            "the picture is {}x{}, which is not a whole number of these frames",
            bitmap.width, bitmap.height
        );
        return Err(source.keys().finding(Code::BadValue, &["frame"], message).into());
    }
    let frames = (bitmap.width / width * (bitmap.height / height)) as u32;
    match layout.poses.iter().find(|(_, pose)| pose.first + pose.frames * pose.directions > frames) {
        Some((name, _)) => {
            let message = format!("this pose runs past the picture's {frames} frames");
            Err(source.keys().finding(Code::BadValue, &["poses", name.as_str()], message).into())
        }
        None => Ok(layout),
    }
}

fn trim(frame: &Bitmap, ground: u16) -> Sprite {
    let has_row = |y: &usize| frame.row(*y).iter().any(|&ink| ink != Ink::CLEAR);
    let has_column = |x: &usize| (0..frame.height).any(|y| frame.at(*x, y) != Ink::CLEAR);
    let rows = (0..frame.height).find(has_row).zip((0..frame.height).rfind(has_row));
    let columns = (0..frame.width).find(has_column).zip((0..frame.width).rfind(has_column));
    let Some(((top, bottom), (left, right))) = rows.zip(columns) else { return Sprite::default() };
    Sprite {
        bitmap: frame.crop(left, top, right + 1 - left, bottom + 1 - top),
        left: left as f32 - frame.width as f32 / 2.0,
        top: top as f32 - f32::from(ground),
    }
}
