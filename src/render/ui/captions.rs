//! The captions of sounds, in the bottom left corner.

use super::notices::Notices;
use crate::assets::{Ramp, Ui};
use crate::render::canvas::{Align, Canvas, Pen, Rect};

const MARGIN: i32 = 6;

/// The latest is lowest and brightest. None is cut short, since its direction comes last.
pub fn draw(notices: &Notices, view: Rect, ui: &Ui, canvas: &mut Canvas) {
    let font = &ui.font;
    let mut y = view.height - MARGIN - font.height;
    for (caption, brightness) in notices.captions.iter().rev().zip([0.95, 0.8]) {
        let pen = Pen::new(font, Ramp::Teal, Align::Left).dimmed(brightness);
        canvas.label(pen, MARGIN, y, &caption.text);
        y -= font.line_height() + 3;
    }
}
