//! The cold store.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
