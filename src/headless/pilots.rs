//! Who plays when there is no window.

use crate::content::{Faults, Script};
use crate::pilot::{Bot, Scripted};
use crate::world::{Command, PlayerId, Viewer, World};

/// One for each player, or one for all.
pub struct Roles(pub Vec<Role>);

pub enum Role {
    Idle,
    Bot,
    Script(Script),
}

/// One for each player.
pub struct Pilots(Vec<Pilot>);

pub enum Pilot {
    Idle,
    Bot(Box<Bot>),
    Scripted(Scripted),
}

impl Roles {
    pub fn pilots(&self, world: &World) -> Pilots {
        Pilots(world.player_ids().map(|id| self.pilot(world, id)).collect())
    }

    pub fn pilot(&self, world: &World, id: PlayerId) -> Pilot {
        match &self.0[id.index() % self.0.len()] {
            Role::Idle => Pilot::Idle,
            Role::Bot => Pilot::Bot(Box::new(Bot::new(world.options.seed, id))),
            Role::Script(script) => Pilot::Scripted(Scripted::new(script.clone())),
        }
    }
}

impl Pilots {
    /// Each bot goes on from where a saved one had got to.
    pub fn resume(&mut self, saved: &[Option<Bot>]) {
        for (pilot, saved) in self.0.iter_mut().zip(saved) {
            if let Pilot::Bot(bot) = pilot
                && let Some(saved) = saved
            {
                **bot = saved.clone();
            }
        }
    }

    pub fn into_bots(self) -> Vec<Option<Bot>> {
        self.0.into_iter().map(|pilot| if let Pilot::Bot(bot) = pilot { Some(*bot) } else { None }).collect()
    }

    pub fn commands(&mut self, world: &World) -> Result<Vec<Command>, Faults> {
        self.0.iter_mut().zip(world.viewers()).map(|(pilot, me)| pilot.command(me)).collect()
    }
}

impl Pilot {
    pub fn command(&mut self, me: Viewer) -> Result<Command, Faults> {
        Ok(match self {
            // A fallen player's script would stop the game at its next walk.
            _ if !me.body.is_alive() => Command::default(),
            Self::Idle => Command::default(),
            Self::Bot(bot) => bot.command(me),
            Self::Scripted(scripted) => scripted.command(me)?,
        })
    }
}
