//! The forge: remakes the game's pictures, samples and music, byte for byte, from their recipes.

mod effects;
mod font;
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
mod textures;
mod ui;

use clap::Parser;

use order::Order;

fn main() -> anyhow::Result<()> {
    let order = Order::parse();
    palette::make(&order)?;
    textures::make(&order)?;
    models::make(&order)?;
    effects::make(&order)?;
    ui::make(&order)?;
    samples::make(&order)?;
    music::make(&order)
}
