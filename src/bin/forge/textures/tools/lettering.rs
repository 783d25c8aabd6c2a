//! Captions, and small drawings that are written out as text.

use super::places::Point;
use crate::font::Font;
use crate::height_map::{HeightMap, Paint, Texel};

impl HeightMap {
    /// Lines of tiny capitals, centred on `x`.
    pub fn caption(&mut self, x: i32, top: i32, lines: &[&str], paint: Paint) -> &mut Self {
        for (row, line) in (0..).zip(lines) {
            self.text(Font::Tiny, x, top + row * 7, line, paint);
        }
        self
    }

    /// Paints each `#`.
    pub fn doodle(&mut self, [left, top]: Point, rows: &[&str], paint: Paint) -> &mut Self {
        for (y, row) in (top..).zip(rows) {
            for (x, _) in row.match_indices('#') {
                self.fill([left + x as i32, y, 1, 1], paint);
            }
        }
        self
    }

    /// A shaded drawing at `height`, in which a digit is ninths of the paint's tone and a dot is nothing.
    pub fn stamp(
        &mut self,
        [left, top]: Point,
        rows: &[&str],
        height: f32,
        (ramp, tone): Paint,
    ) -> &mut Self {
        self.edit_area([left, top, rows[0].len() as i32, rows.len() as i32], |at, texel| {
            let mark = char::from(rows[at.y as usize].as_bytes()[at.x as usize]);
            if let Some(digit) = mark.to_digit(10) {
                *texel = Texel { paint: (ramp, tone * digit as f32 / 9.0), height };
            }
        })
    }
}
