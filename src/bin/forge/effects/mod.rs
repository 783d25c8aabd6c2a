//! Passing effects, and the marks that they leave.

mod explosion;
mod impacts;
mod marks;
mod puffs;
mod reel;
mod sketch;

use anyhow::Result;

use crate::output::Output;

pub fn make(output: &Output) -> Result<()> {
    explosion::make(output)?;
    impacts::make(output)?;
    marks::make(output)?;
    puffs::make(output)
}
