//! The bot playing behind the logo, when the title screen is left alone.

use super::cartridge::LoadedGame;
use super::session::Session;
use super::sound::Sound;
use crate::assets::Ramp;
use crate::content::{Faults, LevelIndex, Ticks};
use crate::pilot::Bot;
use crate::render::{Align, Canvas, Frame, Pen, View};
use crate::world::Options;

const LONGEST: Ticks = Ticks::of(60.0);

pub struct Demo {
    session: Session,
    bot: Bot,
    lag: f32,
}

impl Demo {
    pub fn new(cartridge: &LoadedGame, level: LevelIndex, seed: u64) -> Result<Self, Faults> {
        Ok(Self {
            session: cartridge.session(level, Options { seed, ..Options::default() })?,
            bot: Bot::new(seed, crate::world::PlayerId::FIRST),
            lag: 0.0,
        })
    }

    /// Says whether there is more to see.
    pub fn play(&mut self, seconds: f32, sound: &mut Sound) -> bool {
        let session = &mut self.session;
        self.lag += seconds;
        while self.lag >= Ticks::DT {
            self.lag -= Ticks::DT;
            session.tick(self.bot.command(session.world.viewer(crate::world::PlayerId::FIRST)));
            sound.hear(&session.world, &session.events);
        }
        session.world.outcome.is_none() && session.world.now < LONGEST
    }

    pub fn draw(&mut self, view: View, darkness: f32, frame: &mut Frame) {
        self.session.draw(View { blend: self.lag / Ticks::DT, ..view }, darkness, frame);
        let (ui, mut canvas) = (&self.session.assets.art.ui, Canvas::new(frame));
        let (x, y) = (canvas.width - 5, canvas.height - 62);
        canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Right), x, y, "Broodcall");
        canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Right), x, y + 18, "Press any key");
    }
}
