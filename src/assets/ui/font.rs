//! Letters, and measuring and wrapping text.

use crate::assets::bitmap::Bitmap;
use crate::assets::palette::Palette;
use crate::content::{Code, Faults, Finding, Pack};

/// Of the glyphs on a font's sheets.
const COLUMNS: usize = 16;
const ROWS: usize = 4;
const LOWER_ROWS: usize = 2;
const ELLIPSIS: &str = "...";

/// The characters from space on, as stencils.
pub struct Font {
    /// Of a capital.
    pub height: i32,
    /// How far tails hang below that.
    pub descent: i32,
    glyphs: Vec<Bitmap>,
}

impl Font {
    /// `NAME.png` runs from space to underscore, and `NAME_lower.png`, if there is one, on to tilde.
    pub(super) fn load(pack: &Pack, palette: &Palette, name: &str) -> Result<Self, Faults> {
        let path = format!("sprites/ui/{name}.png");
        let lower_path = format!("sprites/ui/{name}_lower.png");
        let sheet = Bitmap::load(pack, palette, &path)?;
        let width = sheet.width / COLUMNS;
        let height = sheet.height / ROWS;
        let mut glyphs = cut(&sheet, ROWS);
        // The built-in lower case would not match a pack's own capitals.
        let is_another_font = pack.is_built_in(&lower_path) && !pack.is_built_in(&path);
        if is_another_font || !pack.has(&lower_path) {
            return Ok(Self { height: height as i32, descent: 0, glyphs });
        }
        let lower = Bitmap::load(pack, palette, &lower_path)?;
        if (lower.width / COLUMNS, lower.height / LOWER_ROWS) != (width, height) {
            let message = format!(
                "this must be {}x{}, so that its glyphs are the size of those in `{name}.png`",
                width * COLUMNS,
                height * LOWER_ROWS
            );
            return Err(Finding::about(&pack.label(&lower_path), Code::BadValue, message).into());
        }
        glyphs.extend(cut(&lower, LOWER_ROWS));
        let capital = glyphs[index_of(b'H')].drawn_rows().map_or(height, |(_, last)| last + 1);
        Ok(Self { height: capital as i32, descent: (height - capital) as i32, glyphs })
    }

    /// The rows to add between lines, so that tails keep clear of the line below.
    pub fn leading(&self) -> i32 {
        (self.descent + 1) / 2
    }

    /// From one line of a paragraph to the next.
    pub fn line_height(&self) -> i32 {
        self.height + 2 + self.leading()
    }

    /// Each glyph of `text`, and how far the pen then moves.
    pub fn glyphs<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a Bitmap, i32)> {
        let gap = 1 + self.height / 12;
        let ascii = text.chars().flat_map(|c| deunicode::deunicode_char(c).unwrap_or("?").bytes());
        ascii.map(|byte| self.glyph(byte)).map(move |glyph| (glyph, glyph.width as i32 + gap))
    }

    /// A capital stands in for a letter that the font lacks, and an apostrophe for anything else.
    fn glyph(&self, byte: u8) -> &Bitmap {
        let own = |byte: u8| self.glyphs.get(index_of(byte));
        own(byte).or_else(|| own(byte.to_ascii_uppercase())).unwrap_or(&self.glyphs[index_of(b'\'')])
    }

    pub fn width(&self, text: &str) -> i32 {
        self.glyphs(text).map(|(_, advance)| advance).sum()
    }

    /// `text`, or as much of it as fits `width` with dots after it.
    pub fn shorten(&self, text: &str, width: i32) -> String {
        if self.start_within(text, width) == text {
            return text.to_owned();
        }
        format!("{}{ELLIPSIS}", self.start_within(text, width - self.width(ELLIPSIS)).trim_end())
    }

    /// Breaks `text` between words into lines that fit `width`.
    pub fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        let space = self.width(" ");
        let mut lines: Vec<String> = Vec::new();
        let mut used = 0;
        for mut word in text.split_whitespace() {
            let needed = space + self.width(word);
            if let Some(line) = lines.last_mut()
                && used + needed <= width
            {
                line.push(' ');
                line.push_str(word);
                used += needed;
                continue;
            }
            // A word too long for any line, such as a path, is broken wherever it must be.
            while !word.is_empty() {
                let piece = self.start_within(word, width);
                lines.push(piece.to_owned());
                used = self.width(piece);
                word = &word[piece.len()..];
            }
        }
        lines
    }

    /// As [`Self::wrap`], but with dots at the end of the last of `most` lines if there were more.
    pub fn wrap_within(&self, text: &str, width: i32, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, width);
        let is_cut = lines.len() > most;
        lines.truncate(most);
        if is_cut && let Some(last) = lines.last_mut() {
            let words = self.wrap(last, width - self.width(ELLIPSIS)).swap_remove(0);
            *last = format!("{}{ELLIPSIS}", words.trim_end_matches(['.', ',']));
        }
        lines
    }

    /// As much of the start of `text` as fits `width`, but at least one character.
    fn start_within<'a>(&self, text: &'a str, width: i32) -> &'a str {
        let mut used = 0;
        for (at, character) in text.char_indices() {
            used += self.width(character.encode_utf8(&mut [0; 4]));
            if used > width && at > 0 {
                return &text[..at];
            }
        }
        text
    }
}

fn index_of(byte: u8) -> usize {
    usize::from(byte.wrapping_sub(b' '))
}

/// Each glyph ends at its last drawn column.
fn cut(sheet: &Bitmap, rows: usize) -> Vec<Bitmap> {
    let width = sheet.width / COLUMNS;
    let height = sheet.height / rows;
    let space_width = width * 2 / 5;
    let glyph = |index: usize| {
        let cell = sheet.crop(index % COLUMNS * width, index / COLUMNS * height, width, height);
        let drawn_width = cell.drawn_columns().map_or(space_width, |(_, last)| last + 1);
        cell.crop(0, 0, drawn_width, height)
    };
    (0..COLUMNS * rows).map(glyph).collect()
}
