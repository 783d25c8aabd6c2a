//! A game that is ready to play: its levels, its pictures and the difficulties on offer.

use std::sync::Arc;

use super::session::Session;
use crate::assets::{Art, Assets};
use crate::content::{Faults, Game, LevelIndex, Profile};
use crate::world::{Options, Stage, World};

pub struct LoadedGame {
    pub game: Game,
    pub art: Arc<Art>,
    profiles: Vec<Profile>,
    chosen: usize,
}

impl LoadedGame {
    /// Also gives the faults of the user's own profiles in `folder`, which are left out.
    pub fn new(game: Game, storage: &dyn crate::platform::Storage) -> Result<(Self, Faults), Faults> {
        let (profiles, left_out) = crate::store::list_profiles(&game.rules, storage);
        let usual = game.rules.game.difficulty.to_string();
        let mut cartridge = Self { art: Art::load(&game.pack)?, game, profiles, chosen: 0 };
        cartridge.prefer(&usual);
        Ok((cartridge, left_out))
    }

    pub fn profile(&self) -> &Profile {
        &self.profiles[self.chosen]
    }

    /// Chooses the profile of this name, if there is one.
    pub fn prefer(&mut self, id: &str) {
        self.chosen = self
            .profiles
            .iter()
            .position(|profile| profile.id.eq_ignore_ascii_case(id))
            .unwrap_or(self.chosen);
    }

    /// Chooses a profile, which takes the place of any of its name.
    pub fn adopt(&mut self, profile: Profile) {
        let count = self.profiles.len();
        self.chosen = self.profiles.iter().position(|known| known.id == profile.id).unwrap_or(count);
        self.profiles.splice(self.chosen..count.min(self.chosen + 1), [profile]);
    }

    pub fn has_profile(&self, id: &str) -> bool {
        self.profiles.iter().any(|profile| profile.id == id)
    }

    pub fn turn_profile(&mut self, way: i16) {
        self.chosen =
            (self.chosen as isize + isize::from(way)).rem_euclid(self.profiles.len() as isize) as usize;
    }

    pub fn session(&self, level: LevelIndex, options: Options) -> Result<Session, Faults> {
        let stage = Stage::load(&self.game, level, self.profile().clone())?;
        let assets = Assets::load(&self.game.pack, self.art.clone(), &stage)?;
        let at = options.at.filter(|&cell| stage.level.is_floor(cell));
        Ok(Session::new(World::new(stage, Options { at, ..options }), assets))
    }

    /// What a save keeps so as to open this game again.
    pub fn target(&self) -> Option<String> {
        self.game.target.as_ref().map(|path| path.display().to_string())
    }
}
