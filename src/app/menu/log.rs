//! The log's page: the messages of this try at a level, to scroll through.

use super::choice::Choice;
use super::draw;
use super::page::Page;
use super::pages::Facts;
use crate::app::input::{Controls, MenuMove};
use crate::app::settings::{Bindings, InputAction};
use crate::assets::{Ramp, Ui};
use crate::platform::Button;
use crate::render::{Align, Canvas, Pen, Rect};

/// With the heading and the footer, the page just clears the status bar.
const HEIGHT: i32 = 144;
const FOOTER_HEIGHT: i32 = 18;
/// From the left of the page: where the times end, and where the words begin.
const TIME_COLUMN: i32 = 22;
const TEXT_COLUMN: i32 = 27;
const LINES_TO_A_NOTCH: isize = 3;

struct Line {
    /// Only the first line of an entry has one.
    time: Option<String>,
    text: String,
    ramp: Ramp,
}

#[derive(Default)]
pub struct LogPage {
    lines: Vec<Line>,
    /// How many fit on the page.
    room: usize,
    /// The first in view.
    first: usize,
}

impl LogPage {
    /// It opens at the latest.
    pub fn of(facts: &Facts) -> Self {
        let font = &facts.game.art.ui.font;
        let mut lines = Vec::new();
        for entry in facts.attempt.iter().flat_map(|attempt| attempt.session.notices.log()) {
            let mut time = Some(entry.when.on_a_clock());
            for text in font.wrap(&entry.wording(), draw::WIDTH - TEXT_COLUMN - 2) {
                lines.push(Line { time: time.take(), text, ramp: entry.kind.ramp() });
            }
        }
        let room = (HEIGHT / line_height(&facts.game.art.ui)).max(1) as usize;
        Self { first: lines.len().saturating_sub(room), lines, room }
    }

    pub fn first_in_view(&self) -> usize {
        self.first
    }

    pub fn update(&mut self, controls: &Controls, keys: &Bindings) -> Option<Choice> {
        // A line of the last page stays in view, to keep the reader's place.
        let page = (self.room as isize - 1).max(1);
        let by = match (controls.press()?, controls.menu_move()) {
            (Button::WheelUp, _) => -LINES_TO_A_NOTCH,
            (Button::WheelDown, _) => LINES_TO_A_NOTCH,
            (_, Some(MenuMove::Up)) => -1,
            (_, Some(MenuMove::Down)) => 1,
            (Button::PageUp | Button::LeftBumper, _) | (_, Some(MenuMove::Left)) => -page,
            (Button::PageDown | Button::RightBumper, _) | (_, Some(MenuMove::Right)) => page,
            (Button::Home, _) => isize::MIN,
            (Button::End, _) => isize::MAX,
            (_, Some(MenuMove::Back | MenuMove::Accept | MenuMove::Click)) => return Some(Choice::Back),
            _ => return controls.pressed(keys, InputAction::Log).then_some(Choice::Back),
        };
        self.first = self.first.saturating_add_signed(by).min(self.lines.len().saturating_sub(self.room));
        None
    }

    pub fn draw(&self, ui: &Ui, canvas: &mut Canvas) {
        let top = draw::panel(Page::Log.heading(), HEIGHT + FOOTER_HEIGHT, ui, canvas);
        let area = Rect::new((canvas.width - draw::WIDTH) / 2, top, draw::WIDTH, HEIGHT);
        let quiet = Pen::new(&ui.font, Ramp::Slate, Align::Centre).dimmed(0.8);
        let time_pen = Pen::new(&ui.tiny, Ramp::Slate, Align::Right).dimmed(0.7);
        let mut y = top + 1;
        for line in self.in_view() {
            if let Some(time) = &line.time {
                canvas.text(time_pen, area.x + TIME_COLUMN, y + ui.font.height - ui.tiny.height, time);
            }
            canvas.text(Pen::new(&ui.font, line.ramp, Align::Left), area.x + TEXT_COLUMN, y, &line.text);
            y += line_height(ui);
        }
        if self.lines.is_empty() {
            canvas.text(quiet, canvas.width / 2, top + HEIGHT / 2 - 8, "Nothing yet.");
        }
        let scrolls = self.lines.len() > self.room;
        if scrolls {
            draw::scroll_bar(area, self.first..self.first + self.room, self.lines.len(), canvas);
        }
        let keys = if scrolls { "Arrows or wheel: scroll    Esc: back" } else { "Esc: back" };
        canvas.text(quiet, canvas.width / 2, top + HEIGHT + 3, keys);
    }

    fn in_view(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().skip(self.first).take(self.room)
    }
}

fn line_height(ui: &Ui) -> i32 {
    ui.font.line_height() + 1
}

#[cfg(test)]
impl LogPage {
    /// The lines in view.
    pub fn reading(&self) -> String {
        let line = |line: &Line| format!("{} {}\n", line.time.as_deref().unwrap_or(""), line.text);
        self.in_view().map(line).collect()
    }
}
