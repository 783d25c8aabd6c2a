//! The cargo hold.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
