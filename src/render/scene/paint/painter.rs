//! The pixels of one band of rows, and their colours.

use std::ops::Range;

use crate::render::frame::Colours;

pub struct BandPainter<'a> {
    pub pixels: &'a mut [u32],
    /// Which band it is, from the top.
    pub index: usize,
    pub rows: Range<usize>,
    pub width: usize,
    pub colours: &'a Colours,
}

impl BandPainter<'_> {
    /// Those of the view's `rows` that are in this band.
    #[inline(always)]
    pub(super) fn own_rows(&self, rows: Range<usize>) -> Range<usize> {
        rows.start.max(self.rows.start)..rows.end.min(self.rows.end)
    }
}
