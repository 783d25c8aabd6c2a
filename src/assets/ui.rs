//! The fonts and the pictures of the status bar and menus.

use super::bitmap::Bitmap;
use super::palette::Palette;
use super::ramp::Ink;
use crate::content::{Faults, Key, Pack};

pub struct Ui {
    pub tiny: Font,
    pub font: Font,
    pub large: Font,
    pub logo: Bitmap,
    pub ark: Bitmap,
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
            tiny: Font::cut(&load("font_tiny")?),
            font: Font::cut(&load("font")?),
            large: Font::cut(&load("font_large")?),
            logo: load("logo")?,
            ark: load("ark")?,
            bar: load("bar")?,
            plate: load("plate")?,
            keys: load("keys")?,
        })
    }

    pub fn key_icon(&self, key: Key) -> Bitmap {
        let width = self.keys.width / 3;
        self.keys.crop(key as usize * width, 0, width, self.keys.height)
    }
}

/// The characters from space to underscore, as stencils. There are only capitals.
pub struct Font {
    pub height: i32,
    glyphs: Vec<Bitmap>,
}

impl Font {
    fn cut(sheet: &Bitmap) -> Self {
        let (width, height) = (sheet.width / 16, sheet.height / 4);
        let glyph = |index: usize| {
            let cell = sheet.crop(index % 16 * width, index / 16 * height, width, height);
            let last = (0..width).rfind(|&x| (0..height).any(|y| cell.at(x, y) != Ink::CLEAR));
            cell.crop(0, 0, last.map_or(width * 2 / 5, |last| last + 1), height)
        };
        Self { height: height as i32, glyphs: (0..64).map(glyph).collect() }
    }

    /// Each glyph of `text`, and how far the pen then moves.
    pub fn glyphs<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a Bitmap, i32)> {
        let gap = 1 + self.height / 12;
        text.chars().flat_map(|c| deunicode::deunicode_char(c).unwrap_or("?").bytes()).map(move |byte| {
            let index = usize::from(byte.to_ascii_uppercase().wrapping_sub(b' '));
            let glyph = self.glyphs.get(index).unwrap_or(&self.glyphs[usize::from(b'\'' - b' ')]);
            (glyph, glyph.width as i32 + gap)
        })
    }

    pub fn width(&self, text: &str) -> i32 {
        self.glyphs(text).map(|(_, advance)| advance).sum()
    }

    /// Breaks `text` between words into lines that fit `width`.
    pub fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        // A word too long for any line, such as a path, is broken wherever it must be.
        let longest = (width / self.width("W").max(1)).max(1) as usize;
        let letters: Vec<Vec<char>> = text.split_whitespace().map(|word| word.chars().collect()).collect();
        for word in letters.iter().flat_map(|word| word.chunks(longest)).map(String::from_iter) {
            let word = word.as_str();
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(" ") + self.width(word) <= width => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}
