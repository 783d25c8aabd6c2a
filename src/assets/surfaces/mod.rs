//! The textures of walls, floors and ceilings, and which goes where.

mod decor;
mod shrinking;
mod texture_choice;
mod textures;

pub use decor::Decor;
pub use texture_choice::DIAGONAL;
pub use textures::{Mip, TextureId, Textures};
