//! Opening a game, and which difficulty it then has.

use std::path::Path;

use crate::app::difficulties::Difficulties;
use crate::app::loaded_game::LoadedGame;
use crate::app::user_data::UserData;
use crate::content::{Faults, Game, Profile};

pub struct Opener {
    /// From the command line. It holds from pack to pack, until the player chooses another.
    pub given_profile: Option<Profile>,
}

impl Opener {
    pub fn open(&self, target: Option<&Path>, user: &UserData) -> Result<LoadedGame, Faults> {
        // The faults of the user's own profiles were reported at the start.
        self.load(Game::open(target)?, user, &mut Faults::default())
    }

    /// The difficulty is the one given, or else the player's last choice, or else the pack's own.
    /// Profiles and sounds that have to be left out go in `faults`.
    pub fn load(&self, game: Game, user: &UserData, faults: &mut Faults) -> Result<LoadedGame, Faults> {
        let mut difficulties = Difficulties::new(&game.rules, &*user.storage, faults);
        if let Some(profile) = &self.given_profile {
            difficulties.adopt(profile.clone());
        } else if let Some(id) = &user.settings.difficulty {
            difficulties.prefer(id);
        }
        let loaded = LoadedGame::new(game, difficulties)?;
        faults.0.extend(loaded.sounds.left_silent.0.iter().cloned());
        Ok(loaded)
    }
}
