//! The one message, at the top of the view.

use super::notices::Notices;
use crate::assets::{Font, Ramp, Ui};
use crate::render::canvas::{Align, Canvas, Pen, Rect};

const MARGIN: i32 = 3;
/// Between the letters and the edges of their backing.
const PADDING_ACROSS: i32 = 6;
const PADDING_DOWN: i32 = 4;
/// A longer line is tiring to read, however wide the frame.
const LONGEST_LINE: i32 = 300;
const MOST_LINES: usize = 4;
const CUT_SHORT: &str = "The rest is in the log";

/// It is in the middle of `view`, or as near to that as keeps it within `room`.
pub fn draw(notices: &Notices, view: Rect, room: Rect, ui: &Ui, canvas: &mut Canvas) {
    let Some(message) = notices.showing() else { return };
    let font = &ui.font;
    let text = message.wording();
    let longest = (room.width - (MARGIN + PADDING_ACROSS) * 2).min(LONGEST_LINE);
    let is_cut = font.wrap(&text, longest).len() > MOST_LINES;
    let lines =
        if is_cut { font.wrap_within(&text, longest, MOST_LINES) } else { balanced(font, &text, longest) };

    let note_width = if is_cut { ui.tiny.width(CUT_SHORT) } else { 0 };
    let note_height = if is_cut { ui.tiny.line_height() + 2 } else { 0 };
    let width = lines.iter().map(|line| font.width(line)).fold(note_width, i32::max) + PADDING_ACROSS * 2;
    let last_line = (lines.len() as i32 - 1) * font.line_height();
    let height = last_line + font.height + font.leading() + note_height + PADDING_DOWN * 2;
    let left = ((view.width - width) / 2).min(room.width - MARGIN - width);
    let plate = Rect::new(left, room.y + MARGIN, width, height);
    let middle = left + width / 2 + 1;

    let ramp = message.kind.ramp();
    canvas.rimmed_backing(plate, ramp.ink(0.3));
    let mut y = plate.y + PADDING_DOWN;
    for line in &lines {
        canvas.text(Pen::new(font, ramp, Align::Centre), middle, y, line);
        y += font.line_height();
    }
    if is_cut {
        canvas.text(Pen::new(&ui.tiny, Ramp::Slate, Align::Centre).dimmed(0.8), middle, y + 1, CUT_SHORT);
    }
}

/// Lines of about one length, and no more of them than `width` needs, so that no word is left by itself.
fn balanced(font: &Font, text: &str, width: i32) -> Vec<String> {
    let mut lines = font.wrap(text, width);
    if lines.len() < 2 {
        return lines;
    }
    let longest_word = text.split_whitespace().map(|word| font.width(word)).max().unwrap_or(0);
    for narrower in (longest_word..width).rev().step_by(8) {
        let tighter = font.wrap(text, narrower);
        if tighter.len() > lines.len() {
            break;
        }
        lines = tighter;
    }
    lines
}
