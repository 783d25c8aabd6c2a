//! The petting zoo.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
