//! The great habitat.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
