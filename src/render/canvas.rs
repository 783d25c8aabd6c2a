//! Flat drawing for the status bar, menus and plans, in chunky pixels whatever the frame's size.

use glam::{IVec2, Vec2};

use super::frame::Frame;
use crate::assets::{Bitmap, FULL_LIGHT, Font, Ink, Ramp};

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn middle(self) -> Vec2 {
        Vec2::new(self.x as f32 + self.width as f32 / 2.0, self.y as f32 + self.height as f32 / 2.0)
    }

    pub fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - by * 2, self.height - by * 2)
    }

    pub fn contains(self, point: IVec2) -> bool {
        (self.x..self.x + self.width).contains(&point.x) && (self.y..self.y + self.height).contains(&point.y)
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A way of writing.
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
}

pub struct Canvas<'a> {
    frame: &'a mut Frame,
    scale: i32,
    pub width: i32,
    pub height: i32,
    /// Nothing is drawn outside it.
    pub clip: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(frame: &'a mut Frame) -> Self {
        Self::scaled(frame.size().ui_scale(), frame)
    }

    pub fn scaled(scale: usize, frame: &'a mut Frame) -> Self {
        let [width, height] =
            [frame.size().width, frame.size().height].map(|side| side.div_ceil(scale) as i32);
        Self { frame, scale: scale as i32, width, height, clip: Rect::new(0, 0, width, height) }
    }

    pub fn whole(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        let (size, clip) = (self.frame.size(), self.clip);
        // Rows are counted up from the bottom, so that the status bar meets the view at any height.
        let spare = self.height * self.scale - size.height as i32;
        let column = |x: i32| {
            (x.max(clip.x).min(clip.x + clip.width) * self.scale).clamp(0, size.width as i32) as usize
        };
        let row = |y: i32| {
            (y.max(clip.y).min(clip.y + clip.height) * self.scale - spare).clamp(0, size.height as i32)
                as usize
        };
        let (left, right) = (column(rect.x), column(rect.x + rect.width.max(0)));
        let colour = self.frame.colours[FULL_LIGHT][usize::from(ink.0)];
        for y in row(rect.y)..row(rect.y + rect.height) {
            self.frame.pixels[y * size.width..][left..right].fill(colour);
        }
    }

    pub fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        self.fill(Rect::new(x, y, 1, 1), ink);
    }

    /// A square of `size` centred on a point.
    pub fn blob(&mut self, at: Vec2, size: i32, ink: Ink) {
        let corner = (at - size as f32 / 2.0).round().as_ivec2();
        self.fill(Rect::new(corner.x, corner.y, size, size), ink);
    }

    /// Draws one dot in every `spacing` along the line.
    pub fn line(&mut self, from: Vec2, to: Vec2, spacing: usize, ink: Ink) {
        let steps = (to - from).abs().max_element().ceil().clamp(1.0, 4096.0);
        for step in (0..=steps as i32).step_by(spacing) {
            self.blob(from.lerp(to, step as f32 / steps), 1, ink);
        }
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, spacing: usize, ink: Ink) {
        let dots = (radius * 7.0).max(4.0);
        for dot in (0..dots as usize).step_by(spacing) {
            self.blob(centre + Vec2::from_angle(dot as f32 / dots * std::f32::consts::TAU) * radius, 1, ink);
        }
    }

    /// A dark box with a bevelled metal rim.
    pub fn panel(&mut self, rect: Rect) {
        self.fill(rect.inset(-1), Ink::CLEAR);
        self.fill(rect, Ramp::Slate.ink(0.3));
        self.fill(Rect { width: rect.width - 1, height: rect.height - 1, ..rect }, Ramp::Slate.ink(0.85));
        self.fill(rect.inset(1), Ramp::Slate.ink(0.55));
        self.fill(rect.inset(2), Ink::CLEAR);
        self.fill(rect.inset(3), Ramp::Slate.ink(0.07));
    }

    /// A bar that is brightest along its middle, as the Amiga's copper drew them.
    pub fn copper(&mut self, rect: Rect, ramp: Ramp, brightness: f32) {
        for row in 0..rect.height {
            let from_middle = ((row as f32 + 0.5) / rect.height as f32 * 2.0 - 1.0).abs();
            self.fill(
                Rect { y: rect.y + row, height: 1, ..rect },
                ramp.ink(brightness * (1.0 - from_middle * 0.85)),
            );
        }
    }

    pub fn picture(&mut self, bitmap: &Bitmap, left: i32, top: i32) {
        self.stencil(bitmap, left, top, |ink, _| ink);
    }

    fn stencil(&mut self, bitmap: &Bitmap, left: i32, top: i32, colour: impl Fn(Ink, usize) -> Ink) {
        for y in 0..bitmap.height {
            let mut x = left;
            for run in bitmap.row(y).chunk_by(|a, b| a == b) {
                if run[0] != Ink::CLEAR {
                    self.fill(Rect::new(x, top + y as i32, run.len() as i32, 1), colour(run[0], y));
                }
                x += run.len() as i32;
            }
        }
    }

    /// Writes with a shadow, and a gradient down each letter.
    pub fn text(&mut self, pen: Pen, x: i32, y: i32, text: &str) {
        let mut x = match pen.align {
            Align::Left => x,
            Align::Centre => x - pen.font.width(text) / 2,
            Align::Right => x - pen.font.width(text),
        };
        let fall = if pen.font.height < 7 { 0.15 } else { 0.42 } / pen.font.height as f32;
        for (glyph, advance) in pen.font.glyphs(text) {
            if (-advance..self.width).contains(&x) {
                self.stencil(glyph, x + 1, y + 1, |_, _| Ink::CLEAR);
                self.stencil(glyph, x, y, |_, row| pen.ramp.ink(pen.brightness * (1.0 - row as f32 * fall)));
            }
            x += advance;
        }
    }

    /// Writes at most `most` lines that fit `width`, and gives the row below the last.
    pub fn paragraph(&mut self, pen: Pen, at: IVec2, width: i32, most: usize, text: &str) -> i32 {
        let mut y = at.y;
        for line in pen.font.wrap(text, width).iter().take(most) {
            self.text(pen, at.x, y, line);
            y += pen.font.height + 2;
        }
        y
    }
}
