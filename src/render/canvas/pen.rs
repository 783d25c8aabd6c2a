//! A way of writing.

use crate::assets::{Font, Ink, Ramp};

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub font: &'a Font,
    pub ramp: Ramp,
    pub align: Align,
    pub brightness: f32,
}

impl<'a> Pen<'a> {
    pub fn new(font: &'a Font, ramp: Ramp, align: Align) -> Self {
        Self { font, ramp, align, brightness: 1.0 }
    }

    pub fn dimmed(self, brightness: f32) -> Self {
        Self { brightness, ..self }
    }

    /// The column at which `text` begins, when it is aligned on `x`.
    pub(super) fn start(self, x: i32, text: &str) -> i32 {
        match self.align {
            Align::Left => x,
            Align::Centre => x - self.font.width(text) / 2,
            Align::Right => x - self.font.width(text),
        }
    }

    /// A letter darkens toward its foot. A small one does so less, to stay legible, and so does lower case,
    /// which is nearly all foot.
    pub(super) fn ink_at(self, row: usize) -> Ink {
        let Font { height, descent, .. } = *self.font;
        let darkening = if height < 7 {
            0.15
        } else if descent > 0 {
            0.3
        } else {
            0.42
        };
        let per_row = darkening / height as f32;
        let row = (row as i32).min(height - 1);
        self.ramp.ink(self.brightness * (1.0 - row as f32 * per_row))
    }
}
