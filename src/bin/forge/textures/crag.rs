//! The aviary.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
