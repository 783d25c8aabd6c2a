//! Columns of grates and glass, which hide nothing and so are painted with the sprites, far to near.

use std::ops::Range;

use crate::render::scene::beam::Pool;

#[derive(Clone)]
pub struct Veil {
    pub depth: f32,
    pub x: u16,
    pub rows: Range<u16>,
    pub shade: u8,
    pub pool: Pool,
    /// Of the texture's column, among all texels.
    pub offset: u32,
    /// As in a stroke.
    pub start: u32,
    pub step: u32,
}
