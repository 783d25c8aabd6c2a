//! Starting a level: with which seed, where, and carrying what.

use std::sync::Arc;

use super::saving;
use crate::app::launch::Launch;
use crate::app::loaded_game::LoadedGame;
use crate::app::play::Session;
use crate::app::screens::{Attempt, Carried, Demo, Origin};
use crate::content::{Faults, LevelIndex};
use crate::platform::Clock;
use crate::world::{Options, PlayerCount, World};

/// The demo keeps to the first few levels, so as to give away none of the rest.
const LEVELS_SHOWN: usize = 3;

pub struct Starter {
    given: Options,
    reseeds: bool,
    clock: Box<dyn Clock>,
    /// How many the party needs.
    pub places: usize,
}

impl Starter {
    pub fn new(launch: &Launch, clock: Box<dyn Clock>) -> Self {
        Self { given: launch.options, reseeds: launch.reseeds, clock, places: 1 }
    }

    pub fn attempt(&self, game: &LoadedGame, level: LevelIndex, carried: Carried) -> Result<Attempt, Faults> {
        let session = game.session(level, self.options(Some(level), &carried))?;
        let origin =
            Origin { pack: game.game.pack.clone(), target: game.target(), level: Some(level), carried };
        Ok(equipped(session, origin))
    }

    /// The same level from its start. One from a save whose campaign has gone is played as the save has it.
    pub fn again(
        &self,
        game: &LoadedGame,
        Attempt { session, origin, .. }: &Attempt,
    ) -> Result<Attempt, Faults> {
        if let Some(level) = origin.level {
            return self.attempt(game, level, origin.carried.clone());
        }
        let world = World::new(Arc::clone(&session.world.stage), self.options(None, &origin.carried));
        Ok(equipped(saving::session_in(&origin.pack, world)?, origin.clone()))
    }

    pub fn demo(&self, game: &LoadedGame) -> Result<Demo, Faults> {
        let levels: Vec<LevelIndex> = game.game.campaign.all().take(LEVELS_SHOWN).collect();
        let seed = self.fresh_seed();
        let level = levels[seed as usize % levels.len()];
        Ok(Demo::new(game.session(level, Options { seed, ..Options::default() })?))
    }

    /// A starting place from the command line is meant for the first level.
    /// One who is absent keeps a place, so as to keep their kit.
    fn options(&self, level: Option<LevelIndex>, carried: &Carried) -> Options {
        let players = PlayerCount::nearest_to(self.places.max(carried.kits.len()));
        let seed = if self.reseeds { self.fresh_seed() } else { self.given.seed };
        if level == Some(LevelIndex::FIRST) {
            Options { seed, players, ..self.given }
        } else {
            Options { seed, players, at: None, facing: None, ..self.given }
        }
    }

    fn fresh_seed(&self) -> u64 {
        self.clock.since_1970().as_micros() as u64
    }
}

fn equipped(mut session: Session, origin: Origin) -> Attempt {
    session.world.equip_all(&origin.carried.kits);
    let name = session.world.stage.level.name.clone();
    session.say(&name);
    Attempt::new(session, origin)
}
