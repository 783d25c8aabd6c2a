//! How a frame is divided among threads. Fixed sizes keep the picture the same on any number of them.

/// The columns that are cast together.
pub const STRIP_WIDTH: usize = 320;
/// The rows that are painted together. They are few enough to stay in the processor's cache.
pub const BAND_HEIGHT: usize = 64;

/// From the start of one line of inks to the start of the next. It is an odd number of a processor's cache lines,
/// or the lines would compete for the same few places there.
pub fn stride_for(length: usize) -> usize {
    const CACHE_LINE: usize = 64;
    (length.div_ceil(CACHE_LINE) | 1) * CACHE_LINE
}
