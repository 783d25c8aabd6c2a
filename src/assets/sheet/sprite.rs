//! One frame of a sheet, and its smaller sizes.

use std::ops::Range;
use std::sync::OnceLock;

use glam::Vec2;

use crate::assets::bitmap::Bitmap;
use crate::assets::ramp::Ink;

/// One frame, trimmed to what is drawn.
#[derive(Default)]
pub struct Sprite {
    pub bitmap: Bitmap,
    /// Its top left corner, from the point that stands on the floor.
    pub left: f32,
    pub top: f32,
    /// Whether each of its texels stands for two by two of its sheet's.
    is_coarse: bool,
    half: OnceLock<Box<Sprite>>,
    drawn: OnceLock<Vec<Range<u16>>>,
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
        Self { is_coarse: true, ..self }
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
        Vec2::new(self.bitmap.width as f32, self.bitmap.height as f32) * self.texel_width()
    }

    fn texel_width(&self) -> f32 {
        if self.is_coarse { 2.0 } else { 1.0 }
    }

    /// The size to draw it from when each of its sheet's texels is `zoom` pixels, and the zoom for that size.
    /// No texel is then skipped, so that eyes stay lit from far off.
    pub fn for_zoom(&self, zoom: f32) -> (&Self, f32) {
        let zoom = zoom * self.texel_width();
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
        let four_at = |x: usize, y: usize| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| ink_at(x * 2 + dx, y * 2 + dy))
        };
        Self {
            bitmap: Bitmap::from_fn(width.div_ceil(2), height.div_ceil(2), |x, y| {
                Ink::for_four(four_at(x, y))
            }),
            left: self.left / 2.0,
            top: self.top / 2.0,
            ..Self::default()
        }
    }
}
