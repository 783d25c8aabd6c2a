//! The fonts and the pictures of the status bar and menus.

mod font;

use strum::IntoEnumIterator;

pub use font::Font;

use super::bitmap::Bitmap;
use super::palette::Palette;
use crate::content::{Faults, Key, Pack};

pub struct Ui {
    pub tiny: Font,
    pub font: Font,
    pub large: Font,
    pub logo: Bitmap,
    pub ark: Bitmap,
    pub ark_lost: Bitmap,
    pub planet: Bitmap,
    /// Each is the frames of an animation, side by side.
    pub lifeboat: Bitmap,
    pub small_crate: Bitmap,
    pub bar: Bitmap,
    /// Fills the status bar's ends in a wide window.
    pub plate: Bitmap,
    /// Red, blue and yellow, side by side.
    pub keys: Bitmap,
}

impl Ui {
    pub fn load(pack: &Pack, palette: &Palette) -> Result<Self, Faults> {
        let load = |name: &str| Bitmap::load(pack, palette, &format!("sprites/ui/{name}.png"));
        Ok(Self {
            tiny: Font::load(pack, palette, "font_tiny")?,
            font: Font::load(pack, palette, "font")?,
            large: Font::load(pack, palette, "font_large")?,
            logo: load("logo")?,
            ark: load("ark")?,
            ark_lost: load("ark_lost")?,
            planet: load("planet")?,
            lifeboat: load("lifeboat")?,
            small_crate: load("small_crate")?,
            bar: load("bar")?,
            plate: load("plate")?,
            keys: load("keys")?,
        })
    }

    pub fn key_icon(&self, key: Key) -> Bitmap {
        let width = self.keys.width / Key::iter().len();
        self.keys.crop(key as usize * width, 0, width, self.keys.height)
    }
}
