//! Who plays when there is no window.

use std::path::PathBuf;

use clap::Args;

use crate::content::{Faults, Script, Source};
use crate::pilot::{Bot, Scripted};
use crate::world::{Command, World};

#[derive(Args)]
pub struct PlayerChoice {
    /// Who plays: nobody, the bot, or a script of orders
    #[arg(long, value_name = "idle|bot|SCRIPT", default_value = "idle")]
    player: PathBuf,
}

#[derive(Clone)]
pub enum Casting {
    Idle,
    Bot,
    Script(Script),
}

pub enum Pilot {
    Idle,
    Bot(Box<Bot>),
    Scripted(Scripted),
}

impl PlayerChoice {
    pub fn cast(&self) -> Result<Casting, Faults> {
        Ok(match self.player.to_string_lossy().to_lowercase().as_str() {
            "idle" => Casting::Idle,
            "bot" => Casting::Bot,
            _ => Casting::Script(Script::parse(Source::open(&self.player)?)?),
        })
    }
}

impl Casting {
    pub fn pilot(&self, seed: u64) -> Pilot {
        match self {
            Self::Idle => Pilot::Idle,
            Self::Bot => Pilot::Bot(Box::new(Bot::new(seed))),
            Self::Script(script) => Pilot::Scripted(Scripted::new(script.clone())),
        }
    }
}

impl Pilot {
    /// A bot goes on from where a saved one had got to.
    pub fn resume(self, saved: Option<Bot>) -> Self {
        match (self, saved) {
            (Self::Bot(_), Some(bot)) => Self::Bot(Box::new(bot)),
            (pilot, _) => pilot,
        }
    }

    pub fn into_bot(self) -> Option<Bot> {
        if let Self::Bot(bot) = self { Some(*bot) } else { None }
    }

    pub fn command(&mut self, world: &World) -> Result<Command, Faults> {
        Ok(match self {
            Self::Idle => Command::default(),
            Self::Bot(bot) => bot.command(world),
            Self::Scripted(scripted) => scripted.command(world)?,
        })
    }
}
