//! The nests.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
