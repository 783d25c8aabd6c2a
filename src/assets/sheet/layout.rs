//! The TOML file beside a sheet's picture, which says which frame is which.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::pose::Pose;
use super::sprite::Sprite;
use crate::assets::bitmap::Bitmap;
use crate::content::{Code, Faults, Name, Pack, measure};

/// Frames are in a grid, with `frame` and `ground`, or packed, with `size` and `cuts`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layout {
    frame: Option<[u16; 2]>,
    /// The row of a frame that touches the floor.
    ground: Option<u16>,
    /// That of the whole picture.
    size: Option<[u16; 2]>,
    #[serde(default)]
    cuts: Vec<Cut>,
    #[serde(deserialize_with = "measure::health")]
    pixels_per_cell: i32,
    poses: BTreeMap<Name, Pose>,
}

#[derive(Clone, Copy, Deserialize)]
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

/// A layout that fits its picture.
pub struct Frames {
    pub pixels_per_cell: i32,
    pub poses: BTreeMap<Name, Pose>,
    pub sprites: Vec<Sprite>,
}

impl Frames {
    /// Those of the picture at `picture_path`.
    pub fn cut(pack: &Pack, picture_path: &str, picture: &Bitmap) -> Result<Self, Faults> {
        let stem = picture_path.trim_end_matches(".png");
        let path = format!("{stem}.toml");
        if !pack.has(&path) {
            return Ok(Self::only_one(picture));
        }
        if !pack.is_built_in(&path) {
            return Self::by_layout(pack, &path, picture);
        }
        // A pack may have painted over a built-in picture as an earlier release had it.
        let former =
            format!("{}.{}x{}.toml", stem.replacen('/', "/former/", 1), picture.width, picture.height);
        let path = if pack.has(&former) && !pack.is_built_in(picture_path) { former } else { path };
        // The built-in layout says nothing about a picture of another size.
        Ok(Self::by_layout(pack, &path, picture).unwrap_or_else(|_| Self::only_one(picture)))
    }

    fn only_one(picture: &Bitmap) -> Self {
        let foot = [picture.width as f32 / 2.0, picture.height as f32];
        Self { pixels_per_cell: 64, poses: BTreeMap::new(), sprites: vec![Sprite::trimmed(picture, foot)] }
    }

    fn by_layout(pack: &Pack, path: &str, picture: &Bitmap) -> Result<Self, Faults> {
        let source = pack.source(path)?;
        let layout: Layout = source.parse()?;
        let cuts = layout
            .cuts(picture)
            .map_err(|(key, message)| source.keys().finding(Code::BadValue, &[key], message))?;
        if let Some((name, _)) = layout.poses.iter().find(|(_, pose)| pose.end() as usize > cuts.len()) {
            let message = format!("this pose runs past the picture's {} frames", cuts.len());
            return Err(source.keys().finding(Code::BadValue, &["poses", name.as_str()], message).into());
        }
        let used = layout.poses.values().map(Pose::end).max().unwrap_or(1) as usize;
        let sprites = cuts[..used].iter().map(|cut| cut.out_of(picture)).collect();
        Ok(Self { pixels_per_cell: layout.pixels_per_cell, poses: layout.poses, sprites })
    }
}

impl Layout {
    fn cuts(&self, picture: &Bitmap) -> Result<Vec<Cut>, Mistake> {
        match (self.frame, self.ground, self.size, self.cuts.is_empty()) {
            (Some(frame), Some(ground), None, true) => grid(frame, ground, picture),
            (None, None, Some(size), false) => self.packed(size, picture),
            _ => Err(("frame", "give either `frame` and `ground`, or `size` and `cuts`".to_owned())),
        }
    }

    fn packed(&self, size: [u16; 2], picture: &Bitmap) -> Result<Vec<Cut>, Mistake> {
        let Bitmap { width, height, .. } = *picture;
        if size.map(usize::from) != [width, height] {
            return Err(("size", format!("the picture is {width}x{height}")));
        }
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
