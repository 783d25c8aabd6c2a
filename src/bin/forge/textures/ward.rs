//! The sick bay.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
