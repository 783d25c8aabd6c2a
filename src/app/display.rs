//! The frame that the app draws in: how large it is, and when it needs drawing again.

use glam::Vec2;

use crate::platform::Pixels;
use crate::render::{Frame, Size};

/// A picture that has not changed is still shown this often, in case something has covered it.
const REPAINTS_AFTER_SECONDS: f32 = 0.5;
/// The narrowest and widest frame, for its height.
const ASPECTS: [f32; 2] = [1.25, 2.5];

pub struct Display {
    frame: Frame,
    /// Seconds since it was drawn, unless it is blank.
    unpainted: Option<f32>,
}

impl Default for Display {
    fn default() -> Self {
        Self { frame: Frame::new(Size::CLASSIC), unpainted: None }
    }
}

impl Display {
    /// A wide window sees more to the sides; any other shape gets black borders.
    pub fn fit(&mut self, window: Vec2, lines: u16) {
        let aspect = (window.x / window.y).clamp(ASPECTS[0], ASPECTS[1]);
        let room = window.y.min(window.x / aspect);
        let height = f32::from(lines).min(room).max(Size::CLASSIC.height as f32).floor();
        let size = Size { width: (height * aspect).round() as usize, height: height as usize };
        if size != self.frame.size() {
            self.frame = Frame::new(size);
            self.unpainted = None;
        }
    }

    /// From a place in the window to one in the pixels of menus.
    pub fn place_in_menus(&self, pointer: Vec2, window: Vec2) -> Vec2 {
        let size = self.frame.size();
        let frame = Vec2::new(size.width as f32, size.height as f32);
        let stretch = (window / frame).min_element();
        ((pointer - window / 2.0) / stretch + frame / 2.0) / size.ui_scale() as f32
    }

    /// Has `draw` paint the frame, unless the picture is still and was shown lately.
    pub fn paint(
        &mut self,
        seconds: f32,
        is_still: bool,
        draw: impl FnOnce(&mut Frame),
    ) -> Option<Pixels<'_>> {
        self.unpainted = self.unpainted.map(|unpainted| unpainted + seconds);
        if is_still && self.unpainted.is_some_and(|unpainted| unpainted < REPAINTS_AFTER_SECONDS) {
            return None;
        }
        self.unpainted = Some(0.0);
        draw(&mut self.frame);
        Some(Pixels { colours: &self.frame.pixels, width: self.frame.size().width })
    }
}
