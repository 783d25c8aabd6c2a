//! `broodcall shot`

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use super::player::PlayerChoice;
use super::setting::{self, Setting};
use super::{output, target};
use crate::app::{Game, Session, Title};
use crate::assets::{Art, Assets};
use crate::content::Ticks;
use crate::render::{Canvas, Frame, Size, Tint, View};

#[derive(Args)]
pub struct Shot {
    /// A level's file, or a built-in level's name
    #[arg(required_unless_present = "title")]
    level: Option<PathBuf>,
    /// The PNG to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "320x256")]
    size: Size,
    /// Play this long first
    #[arg(long, value_name = "S", default_value = "0", value_parser = setting::seconds)]
    seconds: Ticks,
    #[command(flatten)]
    player: PlayerChoice,
    /// Draw the AI overlay too
    #[arg(long)]
    overlay: bool,
    /// Draw the title screen instead
    #[arg(long, conflicts_with = "overlay")]
    title: bool,
    #[command(flatten)]
    setting: Setting,
}

impl Shot {
    pub fn run(self) -> Result<()> {
        let game = target::open(self.level.as_deref())?;
        let (art, mut frame) = (Art::load(&game.pack)?, Frame::new(self.size));
        if self.title {
            frame.set_tint(&art.palette, Tint::default());
            Title::default().draw(
                self.seconds.seconds(),
                &self.setting.profile(&game)?,
                &art.ui,
                &mut Canvas::new(&mut frame),
            );
        } else {
            let session = self.play(&game, art)?;
            session
                .draw(View { tint: session.notices.tint(session.world.now), ..View::default() }, &mut frame);
        }
        output::write_png(&frame, &self.output)
    }

    fn play(&self, game: &Game, art: Arc<Art>) -> Result<Session> {
        let world = self.setting.world(game)?;
        let assets = Assets::load(&game.pack, art, &world.stage)?;
        let mut pilot = self.player.cast()?.pilot(world.options.seed);
        let mut session = Session::new(world, assets);
        session.shows_overlay = self.overlay;
        while session.world.outcome.is_none() && session.world.now < self.seconds {
            session.tick(pilot.command(&session.world)?);
        }
        Ok(session)
    }
}
