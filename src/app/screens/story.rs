//! What is told before a level, under the drifting ark.

use glam::IVec2;

use super::frame_context::FrameContext;
use super::pages::{Pages, WIDTH};
use super::request::Request;
use super::title;
use crate::app::input::MenuMove;
use crate::assets::{Ramp, Ui};
use crate::render::{Align, Canvas, Pen, Rect};

const PAGE_HEIGHT: i32 = 110;

pub struct Story {
    heading: String,
    pages: Pages,
    pub(super) next: Request,
}

impl Story {
    pub fn new(heading: String, text: &str, next: Request, ui: &Ui) -> Self {
        Self { heading, pages: Pages::filled(text, PAGE_HEIGHT, ui), next }
    }

    pub fn update(&mut self, frame: &FrameContext) -> Option<Request> {
        self.pages.let_pass(frame.seconds);
        match frame.controls.menu_move()? {
            MenuMove::Accept | MenuMove::Click if !self.pages.is_on_the_last() => {
                self.pages.turn();
                None
            }
            MenuMove::Accept | MenuMove::Click | MenuMove::Back => Some(self.next.clone()),
            _ => None,
        }
    }

    pub fn draw(&self, time: f32, ui: &Ui, canvas: &mut Canvas) {
        let corner = IVec2::new(canvas.width - WIDTH, canvas.height - title::HEIGHT) / 2;
        title::space(time, corner.y, ui, canvas);
        draw_heading(&self.heading, corner.y + 94, ui, canvas);
        self.pages.draw(corner + IVec2::Y * 124, ui, canvas);
        draw_prompt(corner.y, ui, canvas);
    }
}

pub fn draw_heading(heading: &str, top: i32, ui: &Ui, canvas: &mut Canvas) {
    canvas.copper(Rect::new(0, top, canvas.width, 22), Ramp::Blue, 0.45);
    let heading = ui.large.shorten(heading, canvas.width - 8);
    canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Centre), canvas.width / 2, top + 4, &heading);
}

/// At the foot of a page that begins at `top`.
pub fn draw_prompt(top: i32, ui: &Ui, canvas: &mut Canvas) {
    canvas.text(Pen::new(&ui.font, Ramp::Slate, Align::Centre), canvas.width / 2, top + 242, "Enter: go on");
}

#[cfg(test)]
impl Story {
    /// All that it tells.
    pub fn reading(&self) -> String {
        format!("{}: {}", self.heading, self.pages.reading())
    }
}
