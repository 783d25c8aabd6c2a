//! A grid of glyphs as it was typed, which remembers where each one is in its file.

use std::ops::Range;

use toml::Spanned;

use crate::content::basics::{Cell, Plane};
use crate::content::files::{Code, Faults, Source};

pub const LONGEST_SIDE: usize = 512;
pub const OUTSIDE: char = ' ';

#[derive(Clone, Debug)]
pub struct Glyphs {
    pub plane: Plane<char>,
    /// Where each row starts in the file. Empty if escapes hide that.
    row_starts: Vec<usize>,
    /// The opening quotes.
    pub opening: Range<usize>,
}

impl Glyphs {
    pub fn read(source: &Source, value: &Spanned<String>) -> Result<Self, Faults> {
        let text = value.get_ref().as_str();
        let span = value.span();
        let opening = span.start..span.start + 3;
        // With escapes in it, the text is not in the file as it is.
        let text_start = source.text[span.clone()].find(text).map(|offset| span.start + offset);
        let span_at = |offset: usize| match text_start {
            Some(start) => start + offset..start + offset + 1,
            None => opening.clone(),
        };

        let rows = rows(text);
        let mut faults = Faults::default();
        for row in &rows {
            if let Some(tab) = row.text.find('\t') {
                let message = "a tab has no fixed width, so the columns are unclear; use spaces";
                faults.add(|| source.finding(Code::TabInMap, span_at(row.start + tab), message));
            }
        }
        let width = rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
        if width.max(rows.len()) > LONGEST_SIDE {
            let message = format!("this is over the limit of {LONGEST_SIDE}x{LONGEST_SIDE} cells");
            return Err(source.finding(Code::OverLimit, opening, message).into());
        }

        let glyphs: Vec<Vec<char>> = rows.iter().map(|row| row.text.chars().collect()).collect();
        let glyph = |cell: Cell| *glyphs[cell.row as usize].get(cell.col as usize).unwrap_or(&OUTSIDE);
        let plane = Plane::from_fn(width as i32, rows.len() as i32, OUTSIDE, glyph);
        let row_starts = match text_start {
            Some(start) => rows.iter().map(|row| start + row.start).collect(),
            None => Vec::new(),
        };
        faults.or(Some(Self { plane, row_starts, opening }))
    }

    /// Where the glyph of `cell` is in the file.
    pub fn span(&self, cell: Cell) -> Range<usize> {
        let Some(start) = self.row_starts.get(cell.row as usize) else {
            return self.opening.clone();
        };
        let before: usize = (0..cell.col).map(|col| self.plane[Cell::new(col, cell.row)].len_utf8()).sum();
        start + before..start + before + self.plane[cell].len_utf8()
    }
}

struct GlyphRow<'a> {
    /// In bytes from the start of the grid's text.
    start: usize,
    text: &'a str,
}

/// The rows of a grid, without their indent or the blank lines round them. It stops at one too many.
fn rows(text: &str) -> Vec<GlyphRow<'_>> {
    let mut rows = Vec::new();
    let mut start = 0;
    for line in text.trim_end().split_inclusive('\n') {
        let text = line.trim_end();
        if !text.is_empty() || !rows.is_empty() {
            rows.push(GlyphRow { start, text });
        }
        if rows.len() > LONGEST_SIDE {
            break;
        }
        start += line.len();
    }
    let indent = shared_indent(&rows);
    for row in &mut rows {
        row.start += indent;
        row.text = row.text.get(indent..).unwrap_or("");
    }
    rows
}

/// The bytes of spaces and tabs that every row with a glyph begins with.
fn shared_indent(rows: &[GlyphRow]) -> usize {
    let texts = rows.iter().map(|row| row.text).filter(|text| !text.is_empty());
    texts.map(indent_of).reduce(shared_start).map_or(0, str::len)
}

fn indent_of(text: &str) -> &str {
    let rest = text.trim_start_matches([' ', '\t']);
    &text[..text.len() - rest.len()]
}

fn shared_start<'a>(a: &'a str, b: &'a str) -> &'a str {
    let alike = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b);
    &a[..alike.count()]
}
