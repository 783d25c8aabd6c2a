//! The engine deck.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
