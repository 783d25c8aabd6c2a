//! Messages at the top of the view, and the captions of sounds at the bottom.

use super::notices::Notices;
use crate::assets::{Ramp, Ui};
use crate::render::canvas::{Align, Canvas, Pen, Rect};

const MARGIN: i32 = 4;
const MOST_LINES_EACH: usize = 4;
const CAPTION_HEIGHT: i32 = 10;

/// They keep to `area`.
pub fn draw_messages(notices: &Notices, area: Rect, ui: &Ui, canvas: &mut Canvas) {
    let pen = Pen::new(&ui.font, Ramp::Gold, Align::Left);
    let mut at = area.corner() + MARGIN;
    for message in &notices.messages {
        let below = canvas.paragraph(pen, at, area.width - MARGIN * 2, MOST_LINES_EACH, &message.text);
        at.y = below + 1;
    }
}

/// The latest is lowest.
pub fn draw_captions(notices: &Notices, view: Rect, ui: &Ui, canvas: &mut Canvas) {
    let pen = Pen::new(&ui.font, Ramp::Teal, Align::Left);
    let mut y = view.height - 1;
    for caption in notices.captions.iter().rev() {
        y -= CAPTION_HEIGHT;
        canvas.text(pen, MARGIN, y, &caption.text);
    }
}
