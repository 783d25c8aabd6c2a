//! How a frame is divided among threads. Fixed sizes keep the picture the same on any number of them.

/// The columns that are cast together.
pub const STRIP_WIDTH: usize = 320;
/// The rows that are painted together. They are few enough to stay in the processor's cache.
pub const BAND_HEIGHT: usize = 64;
