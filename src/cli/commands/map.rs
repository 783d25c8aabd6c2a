//! `broodcall map`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::assets::Art;
use crate::cli::output;
use crate::content::{Game, LevelIndex, Profile};
use crate::render;
use crate::world::{Options, Stage, World};

#[derive(Args)]
pub struct Map {
    /// A level's file, or a built-in level's name
    level: PathBuf,
    /// The PNG to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
}

impl Map {
    pub fn run(self) -> Result<()> {
        let game = Game::open(Some(&self.level))?;
        let world = World::new(
            Stage::load(&game, LevelIndex::FIRST, Profile::usual(&game.rules))?,
            Options::default(),
        );
        output::write_png(&render::draw_chart(&world, &*Art::load(&game.pack)?), &self.output)
    }
}
