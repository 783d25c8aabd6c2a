//! The inks of one band of rows.

use std::ops::Range;

use crate::assets::Ink;
use crate::render::scene::context::Scene;

/// In a frame this tall, light and shadow are worked out for more pixels at once.
pub const LARGE_FROM_ROWS: i32 = 700;

pub struct BandPainter<'a> {
    pub scene: &'a Scene<'a>,
    pub inks: &'a mut [Ink],
    /// From the start of one row to the start of the next.
    pub stride: usize,
    /// Which band it is, from the top.
    pub index: usize,
    pub rows: Range<usize>,
}

impl BandPainter<'_> {
    /// Those of the view's `rows` that are in this band.
    #[inline(always)]
    pub(super) fn own_rows(&self, rows: Range<usize>) -> Range<usize> {
        rows.start.max(self.rows.start)..rows.end.min(self.rows.end)
    }

    /// From the start of the view's row `y` on.
    #[inline(always)]
    pub(super) fn row(&mut self, y: usize) -> &mut [Ink] {
        &mut self.inks[(y - self.rows.start) * self.stride..]
    }
}
