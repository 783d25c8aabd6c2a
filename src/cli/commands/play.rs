//! `broodcall` and `broodcall play`

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::app::{App, Launch, Start};
use crate::cli::game_options::GameOptions;
use crate::cli::report;
use crate::content::Game;
use crate::world::PlayerCount;

#[derive(Args)]
pub struct Play {
    /// A level's file, a built-in level's name or a pack's folder [default: the campaign]
    #[arg(value_name = "LEVEL|PACK")]
    target: Option<PathBuf>,
    /// Reload whenever one of its files is saved, keeping the player's place
    #[arg(long, requires = "target")]
    watch: bool,
    #[command(flatten)]
    window: InAWindow,
}

#[derive(Args)]
pub struct InAWindow {
    /// Leave the sound device alone
    #[arg(long)]
    mute: bool,
    /// Print events as `sim` does, and every actor's state every TICKS ticks
    #[arg(long, value_name = "TICKS", value_parser = clap::value_parser!(u32).range(1..))]
    trace: Option<u32>,
    #[command(flatten)]
    game_options: GameOptions,
}

impl Play {
    pub fn run(self) -> Result<()> {
        self.window.run(
            self.target.as_deref(),
            Launch { start: Start::InPlay, watches: self.watch, ..Launch::default() },
        )
    }
}

impl InAWindow {
    pub fn run(self, target: Option<&Path>, launch: Launch) -> Result<()> {
        let game = Game::open(target)?;
        let options = self.game_options.world(&game, PlayerCount::default())?.options;
        // A fault in a pack's later level is better met now than after playing up to it.
        for level in game.campaign.all().filter(|_| target.is_some()) {
            game.level(level)?;
        }
        let profile = self.game_options.chosen_profile(&game)?;
        let launch = Launch { options, reseeds: self.game_options.seed.is_none(), mute: self.mute, ..launch };
        App::new(game, profile, launch)?.run(&mut |world, events| match self.trace {
            Some(_) => Ok(report::tick(&mut io::stdout().lock(), world, events, self.trace)?),
            None => Ok(()),
        })
    }
}
