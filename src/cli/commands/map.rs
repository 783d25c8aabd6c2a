//! `broodcall map`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::assets::Art;
use crate::cli::output;
use crate::content::{Game, LevelIndex, Ticks};
use crate::headless::{self, Role, Roles};
use crate::platform::Disk;
use crate::render::{self, Heat};
use crate::store;
use crate::world::{Options, Stage, World};

/// A level with no way out is played for this long.
const LONGEST_RUN: Ticks = Ticks::of(600.0);

#[derive(Args)]
pub struct Map {
    /// A level's file, a built-in level's name, or a pack's folder or zip
    level: PathBuf,
    /// The PNG to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// Have the bot play N seeds, from 1 to 1000, and mark where aliens hid, called and struck
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1000))]
    runs: Option<u64>,
    /// The difficulty profile of those runs, by name or as a file
    #[arg(long, value_name = "NAME|FILE", requires = "runs")]
    difficulty: Option<PathBuf>,
    /// The first of their seeds
    #[arg(long, value_name = "N", default_value = "0", requires = "runs")]
    seed: u64,
}

impl Map {
    pub fn run(self) -> Result<()> {
        let game = Game::open(Some(&self.level))?;
        let profile = store::choose_profile(&game.rules, &Disk::of_the_user(), self.difficulty.as_deref())?;
        let world = World::new(Stage::load(&game, LevelIndex::FIRST, profile)?, Options::default());
        let art = Art::load(&game.pack)?;
        let heat = self.runs.map(|runs| self.play(&world, runs)).transpose()?;
        output::write_png(&render::draw_chart(&world, heat.as_ref(), &art), &self.output)
    }

    /// The bot cannot die, so that every run shows the whole level.
    fn play(&self, level: &World, runs: u64) -> Result<Heat> {
        let mut heat = Heat::default();
        for seed in (0..runs).map(|run| self.seed.wrapping_add(run)) {
            let mut world =
                World::new(level.stage.clone(), Options { seed, god: true, ..Options::default() });
            let mut pilots = Roles(vec![Role::Bot]).pilots(&world);
            headless::play(&mut world, &mut pilots, LONGEST_RUN, |world, events| {
                heat.note(world, events);
                Ok(())
            })?;
            heat.end_run(&world);
        }
        Ok(heat)
    }
}
