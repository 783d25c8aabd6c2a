//! `broodcall shot`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::output;
use super::player::PlayerChoice;
use super::setting::{self, Setting};
use crate::app::{App, Launch, Session};
use crate::assets::{Art, Assets};
use crate::content::{Game, Ticks};
use crate::render::{self, Frame, Size, View};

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
    /// Leave out the weapon, the status bar and all text
    #[arg(long, conflicts_with_all = ["overlay", "title"])]
    bare: bool,
    /// Draw the title screen instead
    #[arg(long, conflicts_with = "overlay")]
    title: bool,
    #[command(flatten)]
    setting: Setting,
}

impl Shot {
    pub fn run(self) -> Result<()> {
        let (game, mut frame) = (Game::open(self.level.as_deref())?, Frame::new(self.size));
        if self.title {
            let profile = self.setting.chosen_profile(&game)?;
            App::new(game, profile, Launch::default())?.portray(self.seconds.seconds(), &mut frame);
        } else if self.bare {
            let session = self.play(&game)?;
            render::draw(
                &session.world,
                &View { status_bar: false, weapon: false, ..View::default() },
                &session.assets,
                &mut frame,
            );
        } else {
            self.play(&game)?.draw(View::default(), 0.0, &mut frame);
        }
        output::write_png(&frame, &self.output)
    }

    fn play(&self, game: &Game) -> Result<Session> {
        let world = self.setting.world(game)?;
        let assets = Assets::load(&game.pack, Art::load(&game.pack)?, &world.stage)?;
        let mut pilot = self.player.cast()?.pilot(world.options.seed);
        let mut session = Session::new(world, assets);
        session.shows_overlay = self.overlay;
        while session.world.outcome.is_none() && session.world.now < self.seconds {
            session.tick(pilot.command(&session.world)?);
        }
        Ok(session)
    }
}
