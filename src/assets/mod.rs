//! Pictures and sounds, decoded and made ready for one level.

mod art;
mod bitmap;
mod level_assets;
mod palette;
mod png_file;
mod ramp;
mod sheet;
mod sounds;
mod suits;
mod surfaces;
mod ui;

pub use art::Art;
pub use bitmap::Bitmap;
pub use level_assets::Assets;
pub use palette::{FULL_LIGHT, Palette, SHADES};
pub use ramp::{Ink, Ramp};
pub use sheet::{Fit, Layout, Pose, Sheet, Sprite, WEAPON_PIXELS_PER_CELL};
pub use sounds::{Block, Decoder, Mood, Piece, Sample, Sounds, Tune, mean};
pub use suits::{Suits, suit_ramp};
pub use surfaces::{DIAGONAL, Decor, Mip, TextureId, Textures};
pub use ui::{Font, Ui};
