//! Writing on a canvas, and the backing that makes it read over anything.

use glam::IVec2;

use super::{Canvas, Pen, Rect};
use crate::assets::{Ink, Ramp};

impl Canvas<'_> {
    /// Writes with a shadow, and a gradient down each letter. `y` is the top of a capital.
    pub fn text(&mut self, pen: Pen, x: i32, y: i32, text: &str) {
        let mut x = pen.start(x, text);
        for (glyph, advance) in pen.font.glyphs(text) {
            if (-advance..self.width).contains(&x) {
                self.stencil(glyph, x + 1, y + 1, |_, _| Ink::CLEAR);
                self.stencil(glyph, x, y, |_, row| pen.ink_at(row));
            }
            x += advance;
        }
    }

    /// Writes at most `most` lines that fit `width`, and gives the row below the last.
    pub fn paragraph(&mut self, pen: Pen, at: IVec2, width: i32, most: usize, text: &str) -> i32 {
        let mut y = at.y;
        for line in pen.font.wrap_within(text, width, most) {
            self.text(pen, at.x, y, &line);
            y += pen.font.line_height();
        }
        y
    }

    /// Writes one line on a backing of its own.
    pub fn label(&mut self, pen: Pen, x: i32, y: i32, text: &str) {
        let font = pen.font;
        let letters =
            Rect::new(pen.start(x, text) - 1, y, font.width(text) + 1, font.height + font.leading());
        self.backing(letters.inset(-2));
        self.text(pen, x, y, text);
    }

    /// A dark plate with blunt corners.
    pub fn backing(&mut self, rect: Rect) {
        self.plate(rect, Ramp::Slate.ink(0.0));
    }

    /// A backing with a rim, which shows against black too.
    pub fn rimmed_backing(&mut self, rect: Rect, rim: Ink) {
        self.plate(rect, rim);
        self.backing(rect.inset(1));
    }

    fn plate(&mut self, rect: Rect, ink: Ink) {
        self.fill(Rect { x: rect.x + 1, width: rect.width - 2, ..rect }, ink);
        self.fill(Rect { y: rect.y + 1, height: rect.height - 2, ..rect }, ink);
    }
}
