//! The options that `play`, `shot` and `sim` share.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, ensure};
use clap::Args;

use crate::content::{Bearing, Faults, Game, LevelIndex, Pack, Place, Profile, Ticks};
use crate::platform::Disk;
use crate::store;
use crate::world::{Options, PlayerCount, Stage, World};

#[derive(Args)]
pub struct GameOptions {
    /// A difficulty profile, by name or as a file
    #[arg(long, value_name = "NAME|FILE")]
    difficulty: Option<PathBuf>,
    /// Seed for everything random [default: 0, or a fresh one in a window]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start in this cell, or in the middle of the area of this name
    #[arg(long, value_name = "COL,ROW")]
    at: Option<Place>,
    /// Start facing this bearing: 0 is up the page, 90 is right
    #[arg(long, value_name = "DEGREES", value_parser = bearing, allow_negative_numbers = true)]
    facing: Option<Bearing>,
    /// Hits are reported and counted, but take no health
    #[arg(long)]
    god: bool,
    /// Nothing sees or hears the player
    #[arg(long)]
    unseen: bool,
    /// Every alien starts knowing that there is an intruder, but not where
    #[arg(long)]
    alerted: bool,
    /// Players can hurt each other
    #[arg(long)]
    friendly_fire: bool,
}

impl GameOptions {
    fn profile(&self, game: &Game) -> Result<Profile, Faults> {
        store::choose_profile(&game.rules, &Disk::of_the_user(), self.difficulty.as_deref())
    }

    /// The profile, if one was asked for.
    pub fn chosen_profile(&self, game: &Game) -> Result<Option<Profile>, Faults> {
        self.difficulty.as_ref().map(|_| self.profile(game)).transpose()
    }

    /// The game's first level, ready to play.
    pub fn world(&self, game: &Game, players: PlayerCount) -> Result<World> {
        let stage = Stage::load(game, LevelIndex::FIRST, self.profile(game)?)?;
        let at =
            self.at.as_ref().map(|place| stage.level.areas.cell(place)).transpose().map_err(Error::msg)?;
        if let Some(cell) = at {
            ensure!(stage.level.is_floor(cell), "--at {cell} is not floor in {}", stage.level.source.file);
        }
        let &Self { facing, god, unseen, alerted, friendly_fire, .. } = self;
        let seed = self.seed.unwrap_or(0);
        Ok(World::new(stage, Options { seed, players, at, facing, god, unseen, alerted, friendly_fire }))
    }
}

/// The built-in game, or the pack at `path`, whose files need not be sound.
pub fn pack_of(path: Option<&Path>) -> Result<Pack, Faults> {
    path.map_or_else(|| Ok(Pack::built_in().clone()), Pack::open)
}

fn bearing(text: &str) -> Result<Bearing, &'static str> {
    text.parse::<f32>()
        .ok()
        .filter(|degrees| degrees.is_finite())
        .map(Bearing::from_degrees)
        .ok_or("expected degrees, such as 90")
}

pub fn seconds(text: &str) -> Result<Ticks, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.0..=1e7).contains(seconds));
    seconds
        .map(|seconds| Ticks((seconds * f64::from(Ticks::PER_SECOND)).round() as u32))
        .ok_or("expected seconds, from 0 to 10000000")
}
