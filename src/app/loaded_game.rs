//! A game that is ready to play: its levels, its pictures and sounds, and the difficulties on offer.

use std::sync::Arc;

use super::difficulties::Difficulties;
use super::play::Session;
use crate::assets::{Art, Assets, Sounds};
use crate::content::{Faults, Game, LevelIndex};
use crate::world::{Options, Stage, World};

pub struct LoadedGame {
    pub game: Game,
    pub art: Arc<Art>,
    pub sounds: Arc<Sounds>,
    pub difficulties: Difficulties,
}

impl LoadedGame {
    pub fn new(game: Game, difficulties: Difficulties) -> Result<Self, Faults> {
        let sounds = Arc::new(Sounds::load(&game.pack));
        Self::with_sounds(game, difficulties, sounds)
    }

    /// For a game whose sounds are loaded already.
    pub fn with_sounds(game: Game, difficulties: Difficulties, sounds: Arc<Sounds>) -> Result<Self, Faults> {
        Ok(Self { art: Art::load(&game.pack)?, game, sounds, difficulties })
    }

    /// Another game of the same pack and rules, for which nothing need be read again.
    pub fn with_levels_of(&self, game: Game) -> Self {
        Self {
            game,
            art: self.art.clone(),
            sounds: self.sounds.clone(),
            difficulties: self.difficulties.clone(),
        }
    }

    pub fn session(&self, level: LevelIndex, options: Options) -> Result<Session, Faults> {
        let stage = Stage::load(&self.game, level, self.difficulties.current().clone())?;
        let assets = Assets::load(&self.game.pack, self.art.clone(), &stage)?;
        let at = options.at.filter(|&cell| stage.level.is_floor(cell));
        Ok(Session::new(World::new(stage, Options { at, ..options }), assets))
    }

    /// What a save keeps so as to open this game again.
    pub fn target(&self) -> Option<String> {
        self.game.target.as_ref().map(|path| path.display().to_string())
    }
}
