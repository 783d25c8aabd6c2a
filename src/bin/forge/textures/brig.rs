//! The brig.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
