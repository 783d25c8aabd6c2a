//! The aquarium.

use super::texture::TextureSet;

pub const SET: TextureSet = &[];
