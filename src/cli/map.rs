//! `broodcall map`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::{output, target};
use crate::assets::Art;
use crate::content::Profile;
use crate::render;
use crate::world::{Options, World};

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
        let game = target::open(Some(&self.level))?;
        let world = World::new(game.stage(0, Profile::choose(&game.rules, None, None)?)?, Options::default());
        output::write_png(&render::draw_chart(&world, &*Art::load(&game.pack)?), &self.output)
    }
}
