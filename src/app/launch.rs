//! What there is to play, and how it was asked for.

use std::sync::Arc;

use crate::content::{Faults, Level, Pack, Profile, Rules, Source};
use crate::world::{Options, Stage};

/// A pack, and the levels to play from it.
pub struct Game {
    pub name: String,
    pub pack: Pack,
    pub rules: Arc<Rules>,
    pub levels: Vec<Source>,
}

impl Game {
    pub fn stage(&self, level: usize, profile: Profile) -> Result<Arc<Stage>, Faults> {
        let level = Level::load(self.levels[level].clone(), &self.pack, &self.rules)?;
        Ok(Stage::new(self.rules.clone(), Arc::new(level), profile))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    AtTheTitle,
    InPlay,
}

pub struct Launch {
    pub game: Game,
    pub start: Start,
    pub profiles: Vec<Profile>,
    /// The index of the profile in force.
    pub chosen: usize,
    pub options: Options,
    /// Whether each try gets a fresh seed.
    pub reseeds: bool,
    pub mute: bool,
}

impl Launch {
    pub fn profile(&self) -> &Profile {
        &self.profiles[self.chosen]
    }

    pub fn turn_profile(&mut self, by: isize) {
        self.chosen = (self.chosen as isize + by).rem_euclid(self.profiles.len() as isize) as usize;
    }
}
