//! The lifeboat dock.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
