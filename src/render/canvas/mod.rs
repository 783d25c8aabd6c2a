//! Flat drawing for the status bar, menus and plans, in chunky pixels whatever the frame's size.

mod pen;
mod rect;
mod text;

use std::f32::consts::TAU;

use glam::Vec2;

pub use pen::{Align, Pen};
pub use rect::Rect;

use super::frame::Frame;
use crate::assets::{Bitmap, Ink, Ramp};

pub struct Canvas<'a> {
    frame: &'a mut Frame,
    scale: i32,
    pub width: i32,
    pub height: i32,
    /// Nothing is drawn outside it.
    clip: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(frame: &'a mut Frame) -> Self {
        Self::scaled(frame.size().ui_scale(), frame)
    }

    pub fn scaled(scale: usize, frame: &'a mut Frame) -> Self {
        let width = frame.size().width.div_ceil(scale) as i32;
        let height = frame.size().height.div_ceil(scale) as i32;
        Self { frame, scale: scale as i32, width, height, clip: Rect::new(0, 0, width, height) }
    }

    pub fn whole(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Runs `draw` with `area` as the clip.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = area;
        draw(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        let left = self.frame_column(rect.x);
        let right = self.frame_column(rect.x + rect.width.max(0));
        let stride = self.frame.size().width;
        let colour = self.frame.colours[usize::from(ink.0)];
        for y in self.frame_row(rect.y)..self.frame_row(rect.y + rect.height) {
            self.frame.pixels[y * stride..][left..right].fill(colour);
        }
    }

    fn frame_column(&self, x: i32) -> usize {
        let x = x.max(self.clip.x).min(self.clip.x + self.clip.width);
        (x * self.scale).clamp(0, self.frame.size().width as i32) as usize
    }

    fn frame_row(&self, y: i32) -> usize {
        let y = y.max(self.clip.y).min(self.clip.y + self.clip.height);
        let frame_height = self.frame.size().height as i32;
        // Rows are counted up from the bottom, so that the status bar meets the view at any height.
        let spare = self.height * self.scale - frame_height;
        (y * self.scale - spare).clamp(0, frame_height) as usize
    }

    /// The half of `rect` that lies `toward` one of its corners.
    pub fn triangle(&mut self, rect: Rect, toward: Vec2, ink: Ink) {
        for row in 0..rect.height {
            let from_the_point = if toward.y < 0.0 { rect.height - row } else { row + 1 };
            let width = from_the_point * rect.width / rect.height;
            let x = if toward.x < 0.0 { rect.x } else { rect.x + rect.width - width };
            self.fill(Rect::new(x, rect.y + row, width, 1), ink);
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
            let direction = Vec2::from_angle(dot as f32 / dots * TAU);
            self.blob(centre + direction * radius, 1, ink);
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
            let ink = ramp.ink(brightness * (1.0 - from_middle * 0.85));
            self.fill(Rect { y: rect.y + row, height: 1, ..rect }, ink);
        }
    }

    pub fn picture(&mut self, bitmap: &Bitmap, left: i32, top: i32) {
        self.stencil(bitmap, left, top, |ink, _| ink);
    }

    /// Draws the shape of `bitmap`, in what `recolour` makes of each ink and its row.
    fn stencil(&mut self, bitmap: &Bitmap, left: i32, top: i32, recolour: impl Fn(Ink, usize) -> Ink) {
        let scale = self.scale as usize;
        let columns = self.frame_column(left)..self.frame_column(left + bitmap.width as i32);
        if columns.is_empty() {
            return;
        }
        let clipped_away = (columns.start as i32 / self.scale - left) as usize;
        let stride = self.frame.size().width;
        for y in 0..bitmap.height {
            let inks = &bitmap.row(y)[clipped_away..];
            for row in self.frame_row(top + y as i32)..self.frame_row(top + y as i32 + 1) {
                let pixels = &mut self.frame.pixels[row * stride..][columns.clone()];
                let colour_of = |ink: Ink| self.frame.colours[usize::from(recolour(ink, y).0)];
                // The usual frame has one pixel for each, and is far quicker to draw without chunks.
                if scale == 1 {
                    for (pixel, &ink) in pixels.iter_mut().zip(inks).filter(|&(_, &ink)| ink != Ink::CLEAR) {
                        *pixel = colour_of(ink);
                    }
                } else {
                    for (chunk, &ink) in
                        pixels.chunks_mut(scale).zip(inks).filter(|&(_, &ink)| ink != Ink::CLEAR)
                    {
                        chunk.fill(colour_of(ink));
                    }
                }
            }
        }
    }
}
