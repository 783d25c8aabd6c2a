//! The TOML file beside a sheet's picture, which says which frame is which.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::pose::Pose;
use super::sprite::Sprite;
use crate::assets::bitmap::Bitmap;
use crate::content::{Code, Faults, Name, Pack, Source, measure};

/// Frames are in a grid, with `frame` and `ground`, or packed, with `size` and `cuts`. Any key may be left out.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    /// The width and height of each frame. By default the whole picture is one.
    frame: Option<[u16; 2]>,
    /// The row of a frame that touches the floor. By default it is the lowest that is drawn.
    ground: Option<u16>,
    /// That of the whole picture.
    size: Option<[u16; 2]>,
    cuts: Vec<Cut>,
    /// By default the picture is fitted to whatever it shows.
    #[serde(deserialize_with = "measure::health")]
    pixels_per_cell: Option<i32>,
    /// By default every frame is a moment of `idle`.
    pub poses: BTreeMap<Name, Pose>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Cut {
    at: [u16; 2],
    size: [u16; 2],
    /// The point that stands on the floor, from its own top left corner.
    foot: [f32; 2],
    /// Whether it has half as many pixels to a cell as the sheet says.
    #[serde(default)]
    coarse: bool,
}

/// The key at fault, and what is wrong.
type Mistake = (&'static str, String);

/// Whether it is known where the frames stand.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Given,
    LeftOut,
    NoLayout,
}

/// A layout that fits its picture.
pub struct Frames {
    pub pixels_per_cell: Option<f32>,
    pub ground: Ground,
    pub poses: BTreeMap<Name, Pose>,
    pub sprites: Vec<Sprite>,
}

pub fn path_of_layout(picture_path: &str) -> String {
    format!("{}.toml", picture_path.trim_end_matches(".png"))
}

impl Frames {
    /// Those of the picture at `picture_path`.
    pub fn cut(pack: &Pack, picture_path: &str, picture: &Bitmap) -> Result<Self, Faults> {
        let path = path_of_layout(picture_path);
        if !pack.has(&path) {
            return Ok(Self::only_one(picture));
        }
        let source = pack.source(&path)?;
        let layout: Layout = source.parse()?;
        let is_its_own = !pack.is_built_in(&path);
        if (is_its_own && layout.has_frames()) || (!is_its_own && pack.is_built_in(picture_path)) {
            return Self::by_layout(layout, &source, picture);
        }
        match Layout::built_in_for(picture_path, picture) {
            Some(built_in) if is_its_own => Self::by_layout(layout.over(built_in), &source, picture),
            Some(built_in) => Self::by_layout(built_in, &source, picture),
            None if is_its_own => Self::by_layout(layout, &source, picture),
            None => Ok(Self::only_one(picture)),
        }
    }

    fn only_one(picture: &Bitmap) -> Self {
        let foot = [picture.width as f32 / 2.0, picture.height as f32];
        let sprites = vec![Sprite::trimmed(picture, foot)];
        Self { pixels_per_cell: None, ground: Ground::NoLayout, poses: BTreeMap::new(), sprites }
    }

    fn by_layout(mut layout: Layout, source: &Source, picture: &Bitmap) -> Result<Self, Faults> {
        let cuts = layout
            .cuts(picture)
            .map_err(|(key, message)| source.keys().finding(Code::BadValue, &[key], message))?;
        if let Some((name, _)) = layout.poses.iter().find(|(_, pose)| pose.end() as usize > cuts.len()) {
            let message = match cuts.len() {
                1 => "the picture is one frame; give the size of each, as in `frame = [64, 64]`".to_owned(),
                count => format!("this pose runs past the picture's {count} frames"),
            };
            return Err(source.keys().finding(Code::BadValue, &["poses", name.as_str()], message).into());
        }
        if layout.poses.is_empty() && !source.has_key("poses") {
            layout.poses.insert(Name::known("idle"), Pose { frames: cuts.len() as u32, ..Pose::default() });
        }
        let sprites = cuts[..layout.frames_used()].iter().map(|cut| cut.out_of(picture)).collect();
        let ground =
            if layout.ground.is_some() || !layout.cuts.is_empty() { Ground::Given } else { Ground::LeftOut };
        let pixels_per_cell = layout.pixels_per_cell.map(|pixels| pixels as f32);
        Ok(Self { pixels_per_cell, ground, poses: layout.poses, sprites })
    }
}

impl Layout {
    fn frames_used(&self) -> usize {
        self.poses.values().map(Pose::end).max().unwrap_or(1) as usize
    }

    fn has_frames(&self) -> bool {
        self.frame.is_some() || !self.cuts.is_empty()
    }

    /// The one of this release or an earlier that `picture` was evidently painted over, if any.
    fn built_in_for(picture_path: &str, picture: &Bitmap) -> Option<Self> {
        let built_in = Pack::built_in();
        let stem = picture_path.trim_end_matches(".png").replacen('/', "/former/", 1);
        let former = built_in.source(&format!("{stem}.{}x{}.toml", picture.width, picture.height));
        let source = former.or_else(|_| built_in.source(&path_of_layout(picture_path))).ok()?;
        source.parse().ok().filter(|layout: &Self| layout.accounts_for(picture))
    }

    /// A picture of anything at all may be a whole number of small frames across.
    fn accounts_for(&self, picture: &Bitmap) -> bool {
        let Ok(cuts) = self.cuts(picture) else { return false };
        let Some(spare) = cuts.get(self.frames_used()..) else { return false };
        let columns = self.frame.map_or(0, |[width, _]| picture.width / usize::from(width));
        let only_end_a_row = columns <= self.frames_used() && spare.len() < columns;
        only_end_a_row || spare.iter().all(|cut| cut.out_of(picture).bitmap.inks.is_empty())
    }

    /// For one that leaves the frames to another.
    fn over(self, under: Self) -> Self {
        Self {
            ground: self.ground.or(under.ground),
            pixels_per_cell: self.pixels_per_cell.or(under.pixels_per_cell),
            poses: under.poses.into_iter().chain(self.poses).collect(),
            ..under
        }
    }

    fn cuts(&self, picture: &Bitmap) -> Result<Vec<Cut>, Mistake> {
        let Bitmap { width, height, .. } = *picture;
        let whole = [width as u16, height as u16];
        if self.size.is_some_and(|size| size != whole) {
            return Err(("size", format!("the picture is {width}x{height}")));
        }
        if self.cuts.is_empty() {
            let frame = self.frame.unwrap_or(whole);
            return grid(frame, self.ground.unwrap_or(frame[1]), picture);
        }
        if self.frame.is_some() || self.ground.is_some() {
            return Err(("cuts", "give either `frame` and `ground`, or `cuts`".to_owned()));
        }
        self.packed(whole, picture)
    }

    fn packed(&self, size: [u16; 2], picture: &Bitmap) -> Result<Vec<Cut>, Mistake> {
        let Bitmap { width, height, .. } = *picture;
        if let Some(index) = self.cuts.iter().position(|cut| !cut.fits(size)) {
            return Err((
                "cuts",
                format!("frame {index} is not inside the picture, or its `foot` is far outside"),
            ));
        }
        if self.cuts.iter().map(|cut| usize::from(cut.size[0]) * usize::from(cut.size[1])).sum::<usize>()
            > width * height * 4
        {
            return Err(("cuts", "these cover the picture more than four times over".to_owned()));
        }
        Ok(self.cuts.clone())
    }
}

/// In reading order.
fn grid(frame: [u16; 2], ground: u16, picture: &Bitmap) -> Result<Vec<Cut>, Mistake> {
    let Bitmap { width, height, .. } = *picture;
    let [frame_width, frame_height] = frame.map(usize::from);
    if !width.is_multiple_of(frame_width) || !height.is_multiple_of(frame_height) {
        let message = format!("the picture is {width}x{height}, which is not a whole number of these frames");
        return Err(("frame", message));
    }
    let foot = [frame_width as f32 / 2.0, ground.into()];
    let row = |y: usize| (0..width).step_by(frame_width).map(move |x| [x as u16, y as u16]);
    let corners = (0..height).step_by(frame_height).flat_map(row);
    Ok(corners.take(Pose::MOST_FRAMES).map(|at| Cut { at, size: frame, foot, coarse: false }).collect())
}

impl Cut {
    fn fits(self, picture: [u16; 2]) -> bool {
        let is_inside =
            |side: usize| u32::from(self.at[side]) + u32::from(self.size[side]) <= picture[side].into();
        is_inside(0) && is_inside(1) && self.foot.iter().all(|place| place.abs() <= f32::from(u16::MAX))
    }

    fn out_of(self, picture: &Bitmap) -> Sprite {
        let [x, y] = self.at.map(usize::from);
        let [width, height] = self.size.map(usize::from);
        let sprite = Sprite::trimmed(&picture.crop(x, y, width, height), self.foot);
        if self.coarse { sprite.coarse() } else { sprite }
    }
}
