//! A grid of glyphs as it was typed, which remembers where each one is in its file.

use std::ops::Range;

use toml::Spanned;

use super::finding::{Code, Faults};
use super::plane::{Cell, Plane};
use super::source::Source;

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
        let (text, span) = (value.get_ref().as_str(), value.span());
        let opening = span.start..span.start + 3;
        let body = source.text[span.clone()].find(text).map(|offset| span.start + offset);
        let place = |offset: usize| body.map_or(opening.clone(), |body| body + offset..body + offset + 1);

        let mut rows: Vec<(usize, &str)> = (text.trim_end().split_inclusive('\n'))
            .scan(0, |next, line| Some((std::mem::replace(next, *next + line.len()), line.trim_end())))
            .skip_while(|(_, row)| row.is_empty())
            .take(LONGEST_SIDE + 1)
            .collect();
        let indent = shared_indent(rows.iter().map(|(_, row)| *row));
        let mut faults = Faults::default();
        for (start, row) in &mut rows {
            (*start, *row) = (*start + indent, row.get(indent..).unwrap_or(""));
            if let Some(tab) = row.find('\t') {
                let message = "a tab has no fixed width, so the columns are unclear; use spaces";
                faults.add(|| source.finding(Code::TabInMap, place(*start + tab), message));
            }
        }
        let width = rows.iter().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
        if width.max(rows.len()) > LONGEST_SIDE {
            let message = format!("this is over the limit of {LONGEST_SIDE}x{LONGEST_SIDE} cells");
            return Err(source.finding(Code::OverLimit, opening, message).into());
        }
        let glyphs: Vec<Vec<char>> = rows.iter().map(|(_, row)| row.chars().collect()).collect();
        let glyph = |cell: Cell| *glyphs[cell.row as usize].get(cell.col as usize).unwrap_or(&OUTSIDE);
        faults.or(Some(Self {
            plane: Plane::from_fn(width as i32, rows.len() as i32, OUTSIDE, glyph),
            row_starts: rows.iter().filter_map(|(start, _)| Some(body? + start)).collect(),
            opening,
        }))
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

/// The bytes of spaces and tabs that every row with a glyph begins with.
fn shared_indent<'a>(rows: impl Iterator<Item = &'a str>) -> usize {
    rows.filter(|row| !row.is_empty())
        .map(|row| &row[..row.len() - row.trim_start_matches([' ', '\t']).len()])
        .reduce(|shared, indent| {
            let alike = shared.bytes().zip(indent.bytes()).take_while(|(a, b)| a == b);
            &shared[..alike.count()]
        })
        .map_or(0, str::len)
}
