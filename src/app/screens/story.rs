//! A page of the story, typed out under the drifting ark.

use glam::IVec2;

use super::frame_context::FrameContext;
use super::request::Request;
use super::title;
use crate::app::input::MenuMove;
use crate::assets::{Ramp, Ui};
use crate::render::{Align, Canvas, Pen, Rect};

const LETTERS_PER_SECOND: f32 = 70.0;
const WIDTH: i32 = 288;
const PAGE_HEIGHT: i32 = 110;

pub struct Story {
    heading: String,
    lines: Vec<String>,
    /// The first line of the page that is up.
    first: usize,
    lines_to_a_page: usize,
    age: f32,
    next: Request,
}

impl Story {
    /// A blank line in `text` parts its paragraphs.
    pub fn new(heading: String, text: &str, next: Request, ui: &Ui) -> Self {
        let text: Vec<&str> = text.trim().lines().map(str::trim).collect();
        let paragraphs =
            text.split(|line| line.is_empty()).map(|lines| ui.font.wrap(&lines.join(" "), WIDTH));
        let lines = paragraphs.collect::<Vec<_>>().join(&String::new());
        let lines_to_a_page = (PAGE_HEIGHT / line_height(ui)).max(1) as usize;
        Self { heading, lines, first: 0, lines_to_a_page, age: 0.0, next }
    }

    pub fn update(&mut self, frame: &FrameContext) -> Option<Request> {
        self.age += frame.seconds;
        match frame.controls.menu_move()? {
            MenuMove::Accept | MenuMove::Click if self.first + self.lines_to_a_page < self.lines.len() => {
                self.first += self.lines_to_a_page;
                self.age = 0.0;
                None
            }
            MenuMove::Accept | MenuMove::Click | MenuMove::Back => Some(self.next.clone()),
            _ => None,
        }
    }

    pub fn draw(&self, time: f32, ui: &Ui, canvas: &mut Canvas) {
        let corner = IVec2::new(canvas.width - WIDTH, canvas.height - title::HEIGHT) / 2;
        title::space(time, corner.y, ui, canvas);
        canvas.copper(Rect::new(0, corner.y + 94, canvas.width, 22), Ramp::Blue, 0.45);
        let middle = canvas.width / 2;
        let heading = ui.large.shorten(&self.heading, canvas.width - 8);
        canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Centre), middle, corner.y + 98, &heading);
        let page = self.lines.iter().skip(self.first).take(self.lines_to_a_page);
        let mut letters = (self.age * LETTERS_PER_SECOND) as usize;
        for (y, line) in (corner.y + 124..).step_by(line_height(ui) as usize).zip(page) {
            let typed: String = line.chars().take(letters).collect();
            letters = letters.saturating_sub(line.len());
            canvas.text(Pen::new(&ui.font, Ramp::Teal, Align::Left), corner.x, y, &typed);
        }
        canvas.text(Pen::new(&ui.font, Ramp::Slate, Align::Centre), middle, corner.y + 242, "Enter: go on");
    }
}

fn line_height(ui: &Ui) -> i32 {
    10 + ui.font.leading()
}

#[cfg(test)]
impl Story {
    /// All that it tells.
    pub fn reading(&self) -> String {
        format!("{}: {}", self.heading, self.lines.join(" "))
    }
}
