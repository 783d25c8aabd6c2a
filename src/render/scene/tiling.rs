//! How a frame is divided among threads. Fixed sizes keep the picture the same on any number of them.

/// The columns that are cast together.
pub const STRIP_WIDTH: usize = 320;
/// The rows that are painted together: few enough to stay in the processor's cache.
pub const BAND_HEIGHT: usize = 64;

/// Leaves one empty list for each band of a view of `height` rows.
pub fn clear_bands<T>(bands: &mut Vec<Vec<T>>, height: i32) {
    bands.resize_with((height as usize).div_ceil(BAND_HEIGHT), Vec::new);
    bands.iter_mut().for_each(Vec::clear);
}
