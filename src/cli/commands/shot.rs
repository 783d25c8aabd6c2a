//! `broodcall shot`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::play;
use crate::app::{App, Launch, Session};
use crate::assets::{Art, Assets};
use crate::cli::game_options::{self, GameOptions};
use crate::cli::output;
use crate::cli::pilot_options::PilotOptions;
use crate::content::{Game, Ticks};
use crate::render::{Frame, Size, View};
use crate::world::PlayerCount;

#[derive(Args)]
pub struct Shot {
    /// A level's file, a built-in level's name, or a pack's folder or zip
    #[arg(required_unless_present = "title")]
    level: Option<PathBuf>,
    /// The PNG to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "320x256")]
    size: Size,
    /// Play this long first
    #[arg(long, value_name = "S", default_value = "0", value_parser = game_options::seconds)]
    seconds: Ticks,
    /// How many players there are, from 1 to 4. It draws what the first one sees
    #[arg(long, value_name = "N", default_value = "1")]
    players: PlayerCount,
    #[command(flatten)]
    pilots: PilotOptions,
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
    game_options: GameOptions,
}

impl Shot {
    pub fn run(self) -> Result<()> {
        let game = Game::open(self.level.as_deref())?;
        let mut frame = Frame::new(self.size);
        if self.title {
            let launch = Launch { profile: self.game_options.chosen_profile(&game)?, ..Launch::default() };
            App::new(game, &launch, play::desktop(None))?.draw_after(self.seconds.seconds(), &mut frame);
        } else if self.bare {
            self.play(&game)?
                .draw_scene(View { status_bar: false, weapon: false, ..View::default() }, &mut frame);
        } else {
            self.play(&game)?.draw(View::default(), 0.0, &mut frame);
        }
        output::write_png(&frame, &self.output)
    }

    fn play(&self, game: &Game) -> Result<Session> {
        let world = self.game_options.world(game, self.players)?;
        let assets = Assets::load(&game.pack, Art::load(&game.pack)?, &world.stage)?;
        let mut pilots = self.pilots.roles(world.players.len())?.pilots(&world);
        let mut session = Session::new(world, assets);
        session.shows_overlay = self.overlay;
        session.begin();
        while session.world.outcome.is_none() && session.world.now < self.seconds {
            session.tick(&pilots.commands(&session.world)?);
        }
        Ok(session)
    }
}
