//! How a frame is divided among threads. Fixed sizes keep the picture the same on any number of them.

/// The columns that are cast together.
pub const STRIP_WIDTH: usize = 320;

/// The rows that are painted together.
#[derive(Clone, Copy, Default)]
pub struct Bands {
    height_bits: u32,
    count: usize,
}

impl Bands {
    /// A band has few enough rows to stay in the processor's cache. A small view does so whole, and every
    /// wall that need not be cut at the edge of a band is quicker to paint.
    pub fn of_a_view(rows: i32) -> Self {
        let height_bits = if rows <= 256 { 8 } else { 6 };
        Self { height_bits, count: (rows as usize).div_ceil(1 << height_bits) }
    }

    #[inline(always)]
    pub fn height(self) -> usize {
        1 << self.height_bits
    }

    /// The index of the band that has row `y`.
    #[inline(always)]
    pub fn holding(self, y: usize) -> usize {
        y >> self.height_bits
    }

    /// Leaves one empty list for each band.
    pub fn clear<T>(self, lists: &mut Vec<Vec<T>>) {
        lists.resize_with(self.count, Vec::new);
        lists.iter_mut().for_each(Vec::clear);
    }
}
