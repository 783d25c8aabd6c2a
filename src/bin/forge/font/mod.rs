//! The three fonts, as sheets for the game and as lines of lettering for signs.

mod dots;
mod glyph;
mod strokes;

use std::ops::RangeInclusive;

use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};
use glyph::{Glyph, Glyphs};

const INK: Ink = Ramp::Steel.step(15);
const COLUMNS: usize = 16;

#[derive(Clone, Copy)]
pub enum Font {
    /// It has only capitals.
    Tiny,
    Bold,
    Large,
}

impl Font {
    /// Space to underscore.
    pub fn sheet(self) -> Picture {
        self.sheet_of(' '..='_')
    }

    /// Backquote to tilde.
    pub fn lower_sheet(self) -> Picture {
        self.sheet_of('`'..='~')
    }

    /// `text` on one line, with a gap after each letter.
    pub fn line(self, text: &str) -> Picture {
        let glyphs = self.glyphs();
        let (cell_width, height) = extent(glyphs.values().flatten());
        let mut dots = Glyph::new();
        let mut left = 0;
        for letter in text.chars() {
            let glyph = &glyphs[&letter];
            dots.extend(glyph.iter().map(|&(x, y)| (left + x, y)));
            left += 1 + if glyph.is_empty() { cell_width * 2 / 5 } else { extent(glyph).0 };
        }
        picture(&dots, (left, height))
    }

    fn sheet_of(self, letters: RangeInclusive<char>) -> Picture {
        let glyphs = self.glyphs();
        let cell = extent(glyphs.values().flatten());
        let cells: Vec<Picture> = letters.map(|letter| picture(&glyphs[&letter], cell)).collect();
        Picture::sheet(&cells, COLUMNS)
    }

    fn glyphs(self) -> Glyphs {
        let mut glyphs = match self {
            Self::Tiny => dots::read(include_str!("tiny.txt")),
            Self::Bold => dots::read(include_str!("bold.txt")),
            Self::Large => strokes::read(include_str!("large.txt")),
        };
        glyphs.insert(' ', Glyph::new());
        glyphs
    }
}

/// The width and height that hold all of `dots`.
fn extent<'a>(dots: impl IntoIterator<Item = &'a (i32, i32)>) -> (i32, i32) {
    dots.into_iter().fold((0, 0), |(width, height), &(x, y)| (width.max(x + 1), height.max(y + 1)))
}

fn picture(dots: &Glyph, (width, height): (i32, i32)) -> Picture {
    let ink = |x: usize, y: usize| if dots.contains(&(x as i32, y as i32)) { INK } else { Ink::CLEAR };
    Picture::from_fn(width as usize, height as usize, ink)
}
