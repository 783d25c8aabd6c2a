//! The bot playing behind the logo, when the title screen is left alone.

use super::frame_context::FrameContext;
use super::request::Request;
use crate::app::play::{Session, TickTimer};
use crate::assets::Ramp;
use crate::content::Ticks;
use crate::pilot::Bot;
use crate::render::{Align, Canvas, Frame, Pen, Rect, View};

const NAME: &str = "Broodcall";
const INVITATION: &str = "Press any key";
const LONGEST: Ticks = Ticks::of(60.0);

pub struct Demo {
    session: Session,
    bot: Bot,
    timer: TickTimer,
}

impl Demo {
    pub fn new(session: Session) -> Self {
        Self {
            bot: Bot::new(session.world.options.seed, session.player),
            session,
            timer: TickTimer::default(),
        }
    }

    pub fn update(&mut self, frame: &mut FrameContext) -> Option<Request> {
        let session = &mut self.session;
        for _ in 0..self.timer.advance(frame.seconds) {
            session.tick(&[self.bot.command(session.viewer())]);
            frame.sound.hear(session.viewer(), session.events());
        }
        let is_over = session.world.outcome.is_some() || session.world.now >= LONGEST;
        (is_over || frame.controls.press().is_some()).then_some(Request::ToTitle)
    }

    pub fn draw(&mut self, view: View, darkness: f32, frame: &mut Frame) {
        self.session.draw(View { blend: self.timer.blend(), ..view }, darkness, frame);
        let ui = &self.session.assets.art.ui;
        let mut canvas = Canvas::new(frame);
        let right = canvas.width - 5;
        let top = canvas.height - 64;
        let width = ui.large.width(NAME).max(ui.font.width(INVITATION));
        canvas.backing(Rect::new(right - width - 4, top - 3, width + 6, 32));
        canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Right), right, top, NAME);
        canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Right), right, top + 18, INVITATION);
    }
}
