//! One frame of a sheet, and its smaller sizes.

use std::ops::Range;
use std::sync::OnceLock;

use glam::{Mat2, Vec2};

use crate::assets::bitmap::Bitmap;
use crate::assets::palette::Palette;
use crate::assets::ramp::Ink;

/// In texels. A larger one is made coarser as it is bent, so that its poses take little time and memory.
const LARGEST_BENT: f32 = 384.0;

/// One frame, trimmed to what is drawn.
pub struct Sprite {
    pub bitmap: Bitmap,
    /// Its top left corner, from the point that stands on the floor.
    pub left: f32,
    pub top: f32,
    /// How many of its sheet's pixels wide each of its texels is.
    texel_width: f32,
    half: OnceLock<Box<Sprite>>,
    drawn: OnceLock<Vec<Range<u16>>>,
}

impl Default for Sprite {
    fn default() -> Self {
        Self {
            bitmap: Bitmap::default(),
            left: 0.0,
            top: 0.0,
            texel_width: 1.0,
            half: OnceLock::new(),
            drawn: OnceLock::new(),
        }
    }
}

impl Sprite {
    pub(super) fn trimmed(frame: &Bitmap, [foot_x, foot_y]: [f32; 2]) -> Self {
        let Some((top, bottom)) = frame.drawn_rows() else { return Self::default() };
        let Some((left, right)) = frame.drawn_columns() else { return Self::default() };
        Self {
            bitmap: frame.crop(left, top, right + 1 - left, bottom + 1 - top),
            left: left as f32 - foot_x,
            top: top as f32 - foot_y,
            ..Self::default()
        }
    }

    pub(super) fn coarse(self) -> Self {
        Self { texel_width: 2.0, ..self }
    }

    /// By so many of its sheet's pixels.
    pub(super) fn moved(self, by: Vec2) -> Self {
        let by = by / self.texel_width;
        Self { left: self.left + by.x, top: self.top + by.y, half: OnceLock::new(), ..self }
    }

    /// For a sheet with so many `times` fewer pixels to a cell. Each texel is the mean of those that it stands for.
    pub(super) fn shrunk(&self, times: usize, palette: &Palette) -> Self {
        let Bitmap { width, height, .. } = self.bitmap;
        let ink_for = |x: usize, y: usize| {
            let rows = y * times..((y + 1) * times).min(height);
            let inks = rows.flat_map(|row| &self.bitmap.row(row)[x * times..((x + 1) * times).min(width)]);
            palette.blend(inks.copied())
        };
        Self {
            bitmap: Bitmap::from_fn(width.div_ceil(times), height.div_ceil(times), ink_for),
            left: self.left / times as f32,
            top: self.top / times as f32,
            texel_width: self.texel_width,
            ..Self::default()
        }
    }

    /// Turned or stretched. Where it then stands is arbitrary.
    pub(super) fn bent(&self, by: Mat2) -> Self {
        let size = Vec2::new(self.bitmap.width as f32, self.bitmap.height as f32);
        let step = (size.max_element() / LARGEST_BENT).max(1.0);
        let to_the_original = by.inverse() * step;
        let room = (by.abs() * size / step).ceil();
        let ink_at = |x: usize, y: usize| {
            let at = to_the_original * (Vec2::new(x as f32, y as f32) + 0.5 - room / 2.0) + size / 2.0;
            let is_inside = at.cmpge(Vec2::ZERO).all() && at.cmplt(size).all();
            if is_inside { self.bitmap.at(at.x as usize, at.y as usize) } else { Ink::CLEAR }
        };
        let whole = Bitmap::from_fn(room.x as usize, room.y as usize, ink_at);
        Self { texel_width: self.texel_width * step, ..Self::trimmed(&whole, [0.0; 2]) }
    }

    pub(super) fn recoloured(&self, change: impl Fn(Ink) -> Ink) -> Self {
        Self {
            bitmap: self.bitmap.recoloured(change),
            half: OnceLock::new(),
            drawn: OnceLock::new(),
            ..*self
        }
    }

    /// In its sheet's pixels.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.bitmap.width as f32, self.bitmap.height as f32) * self.texel_width
    }

    /// Its top left corner from its foot, in its sheet's pixels.
    pub(super) fn corner(&self) -> Vec2 {
        Vec2::new(self.left, self.top) * self.texel_width
    }

    /// The size to draw it from when each of its sheet's texels is `zoom` pixels, and the zoom for that size.
    /// No texel is then skipped, so that eyes stay lit from far off.
    pub fn for_zoom(&self, zoom: f32) -> (&Self, f32) {
        let zoom = zoom * self.texel_width;
        if zoom >= 0.72 || self.bitmap.inks.len() <= 1 {
            return (self, zoom);
        }
        self.half.get_or_init(|| Box::new(self.halved())).for_zoom(zoom * 2.0)
    }

    /// The columns from the first that is drawn to the last.
    #[inline]
    pub fn drawn_in_each_row(&self) -> &[Range<u16>] {
        let drawn_in = |y: usize| {
            let inks = self.bitmap.row(y);
            let first = inks.iter().position(|&ink| ink != Ink::CLEAR).unwrap_or(0);
            let end = inks.iter().rposition(|&ink| ink != Ink::CLEAR).map_or(0, |last| last + 1);
            first as u16..end as u16
        };
        self.drawn.get_or_init(|| (0..self.bitmap.height).map(drawn_in).collect())
    }

    fn halved(&self) -> Self {
        let Bitmap { width, height, .. } = self.bitmap;
        let ink_at =
            |x: usize, y: usize| if x < width && y < height { self.bitmap.at(x, y) } else { Ink::CLEAR };
        let four_at =
            |x: usize, y: usize| [ink_at(x, y), ink_at(x + 1, y), ink_at(x, y + 1), ink_at(x + 1, y + 1)];
        Self {
            bitmap: Bitmap::from_fn(width.div_ceil(2), height.div_ceil(2), |x, y| {
                Ink::for_four(four_at(x * 2, y * 2))
            }),
            left: self.left / 2.0,
            top: self.top / 2.0,
            ..Self::default()
        }
    }
}
