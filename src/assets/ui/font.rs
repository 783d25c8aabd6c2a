//! Letters, and measuring and wrapping text.

use crate::assets::bitmap::Bitmap;

/// Of the glyphs on a font's sheet.
const COLUMNS: usize = 16;
const ROWS: usize = 4;

/// The characters from space to underscore, as stencils. There are only capitals.
pub struct Font {
    pub height: i32,
    glyphs: Vec<Bitmap>,
}

impl Font {
    pub(super) fn cut(sheet: &Bitmap) -> Self {
        let width = sheet.width / COLUMNS;
        let height = sheet.height / ROWS;
        let space_width = width * 2 / 5;
        let glyph = |index: usize| {
            let cell = sheet.crop(index % COLUMNS * width, index / COLUMNS * height, width, height);
            let drawn_width = cell.drawn_columns().map_or(space_width, |(_, last)| last + 1);
            cell.crop(0, 0, drawn_width, height)
        };
        Self { height: height as i32, glyphs: (0..COLUMNS * ROWS).map(glyph).collect() }
    }

    /// Each glyph of `text`, and how far the pen then moves.
    pub fn glyphs<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a Bitmap, i32)> {
        let gap = 1 + self.height / 12;
        let ascii = text.chars().flat_map(|c| deunicode::deunicode_char(c).unwrap_or("?").bytes());
        ascii.map(|byte| self.glyph(byte)).map(move |glyph| (glyph, glyph.width as i32 + gap))
    }

    /// An apostrophe stands in for what the font lacks.
    fn glyph(&self, byte: u8) -> &Bitmap {
        let index = |byte: u8| usize::from(byte.to_ascii_uppercase().wrapping_sub(b' '));
        self.glyphs.get(index(byte)).unwrap_or(&self.glyphs[index(b'\'')])
    }

    pub fn width(&self, text: &str) -> i32 {
        self.glyphs(text).map(|(_, advance)| advance).sum()
    }

    /// Breaks `text` between words into lines that fit `width`.
    pub fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        // A word too long for any line, such as a path, is broken wherever it must be.
        let longest = (width / self.width("W").max(1)).max(1) as usize;
        let words: Vec<Vec<char>> = text.split_whitespace().map(|word| word.chars().collect()).collect();
        let mut lines: Vec<String> = Vec::new();
        for word in words.iter().flat_map(|word| word.chunks(longest)).map(String::from_iter) {
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(" ") + self.width(&word) <= width => {
                    line.push(' ');
                    line.push_str(&word);
                }
                _ => lines.push(word),
            }
        }
        lines
    }
}
