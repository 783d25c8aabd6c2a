//! A page of the story, typed out under the drifting ark.

use glam::IVec2;

use super::choice::Choice;
use super::controls::{Controls, Move};
use super::title;
use crate::assets::{Ramp, Ui};
use crate::render::{Align, Canvas, Pen, Rect};

const LETTERS_PER_SECOND: f32 = 70.0;
const WIDTH: i32 = 288;
const LINES_TO_A_PAGE: usize = 11;

pub struct Story {
    heading: String,
    lines: Vec<String>,
    /// The first line of the page that is up.
    first: usize,
    age: f32,
    pub next: Choice,
}

impl Story {
    /// A blank line in `text` parts its paragraphs.
    pub fn new(heading: String, text: &str, next: Choice, ui: &Ui) -> Self {
        let text: Vec<&str> = text.trim().lines().map(str::trim).collect();
        let paragraphs =
            text.split(|line| line.is_empty()).map(|lines| ui.font.wrap(&lines.join(" "), WIDTH));
        Self { heading, lines: paragraphs.collect::<Vec<_>>().join(&String::new()), first: 0, age: 0.0, next }
    }

    pub fn update(&mut self, controls: &Controls, seconds: f32) -> Option<Choice> {
        self.age += seconds;
        match controls.menu_move()? {
            Move::Accept | Move::Click if self.first + LINES_TO_A_PAGE < self.lines.len() => {
                (self.first, self.age) = (self.first + LINES_TO_A_PAGE, 0.0);
                None
            }
            Move::Accept | Move::Click | Move::Back => Some(self.next.clone()),
            _ => None,
        }
    }

    pub fn draw(&self, time: f32, ui: &Ui, canvas: &mut Canvas) {
        let corner = IVec2::new(canvas.width - WIDTH, canvas.height - title::HEIGHT) / 2;
        title::space(time, corner.y, ui, canvas);
        canvas.copper(Rect::new(0, corner.y + 94, canvas.width, 22), Ramp::Blue, 0.45);
        canvas.text(
            Pen::new(&ui.large, Ramp::Gold, Align::Centre),
            canvas.width / 2,
            corner.y + 98,
            &self.heading,
        );
        let mut letters = (self.age * LETTERS_PER_SECOND) as usize;
        for (y, line) in
            (corner.y + 124..).step_by(10).zip(self.lines.iter().skip(self.first).take(LINES_TO_A_PAGE))
        {
            let typed: String = line.chars().take(letters).collect();
            letters = letters.saturating_sub(line.len());
            canvas.text(Pen::new(&ui.font, Ramp::Teal, Align::Left), corner.x, y, &typed);
        }
        canvas.text(
            Pen::new(&ui.font, Ramp::Slate, Align::Centre),
            canvas.width / 2,
            corner.y + 242,
            "Enter: go on",
        );
    }
}
