//! `broodcall` and `broodcall play`

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use clap::Args;
use clap::error::ErrorKind;

use crate::app::{App, Host, Launch, Purpose, Start, Venue};
use crate::cli::co_op_options::CoOpOptions;
use crate::cli::game_options::GameOptions;
use crate::content::Game;
use crate::headless::report;
use crate::platform::{self, Disk, SystemClock, Udp};
use crate::world::{Event, PlayerCount, World};

#[derive(Args)]
pub struct Play {
    /// A level's file, a built-in level's name or a pack's folder or zip [default: the campaign]
    #[arg(value_name = "LEVEL|PACK")]
    target: Option<PathBuf>,
    /// Reload whenever one of its files is saved, keeping the player's place
    #[arg(long, requires = "target", conflicts_with = "co_op")]
    watch: bool,
    /// Go on from a saved game, such as one downloaded from the web page
    #[arg(long, value_name = "FILE", conflicts_with_all = ["target", "co_op", "GameOptions"])]
    load: Option<PathBuf>,
    /// With --host, begin as soon as this many are there, and let no more in
    #[arg(long, value_name = "N")]
    players: Option<PlayerCount>,
    #[command(flatten)]
    co_op: CoOpOptions,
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
        let start = if let Some(invitation) = self.co_op.invitation(self.players) {
            Start::Hosting(invitation)
        } else if let Some(visit) = self.co_op.visit() {
            Start::Joining(visit)
        } else if self.players.is_some_and(|players| players.get() > 1) {
            let message = "a window plays one player; add --host PORT to wait for the others\n";
            return Err(clap::Error::raw(ErrorKind::MissingRequiredArgument, message).into());
        } else {
            self.load.map_or(Start::InPlay, Start::Loading)
        };
        let purpose = if self.watch { Purpose::WatchingFiles } else { Purpose::Playing };
        self.window.run(self.target.as_deref(), Launch { start, purpose, ..Launch::default() })
    }
}

impl InAWindow {
    pub fn run(self, target: Option<&Path>, launch: Launch) -> Result<()> {
        let game = Game::open(target)?;
        let options = self.game_options.world(&game, PlayerCount::default())?.options;
        if target.is_some() {
            game.try_every_level()?;
        }
        let launch = Launch {
            options,
            profile: self.game_options.chosen_profile(&game)?,
            reseeds: self.game_options.seed.is_none(),
            mute: self.mute,
            ..launch
        };
        platform::run(&mut App::new(game, &launch, desktop(self.trace))?)
    }
}

/// The user's own folders, and the system's clock and network. With a `trace`, each tick is printed as `sim` prints it.
pub fn desktop(trace: Option<u32>) -> Host {
    let print = move |world: &World, events: &[Event]| {
        if trace.is_some() {
            report::tick(&mut io::stdout().lock(), world, events, trace)?;
        }
        Ok(())
    };
    Host {
        storage: Rc::new(Disk::of_the_user()),
        clock: Box::new(SystemClock),
        venue: Venue::Desktop(Rc::new(Udp)),
        listener: Box::new(print),
    }
}
