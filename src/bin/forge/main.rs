//! The forge: remakes the game's pictures, samples and music, byte for byte, from their recipes.

mod effects;
mod fire;
mod font;
mod height_map;
mod layout;
mod models;
mod music;
mod noise;
mod output;
mod palette;
mod picture;
#[path = "../../assets/ramp.rs"]
mod ramp;
mod samples;
mod synth;
mod textures;
mod ui;

use clap::Parser;

use output::Output;
use picture::Picture;

fn main() -> anyhow::Result<()> {
    let output = Output::parse();
    output.write_if_wanted("sprites/palette.png", || Picture::of_palette().to_png())?;
    textures::make(&output)?;
    models::make(&output)?;
    effects::make(&output)?;
    ui::make(&output)?;
    samples::make(&output)?;
    music::make(&output)
}
