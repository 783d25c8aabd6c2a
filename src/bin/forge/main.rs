//! The forge: remakes the game's pictures, samples and music, byte for byte, from their recipes.

mod effects;
mod font;
mod layout;
mod models;
mod music;
mod noise;
mod order;
mod palette;
mod picture;
mod plate;
#[path = "../../assets/ramp.rs"]
mod ramp;
mod samples;
mod synth;
mod textures;
mod ui;

use clap::Parser;

use order::Order;
use picture::Picture;

fn main() -> anyhow::Result<()> {
    let order = Order::parse();
    order.fill("sprites/palette.png", || Picture::of_palette().to_png())?;
    textures::make(&order)?;
    models::make(&order)?;
    effects::make(&order)?;
    ui::make(&order)?;
    samples::make(&order)?;
    music::make(&order)
}
