//! The gut.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
