//! The pit.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
