//! The ProTracker modules.

mod instruments;
mod protracker;
mod score;
mod songs;

use anyhow::Result;

use crate::order::Order;

pub fn make(order: &Order) -> Result<()> {
    for song in &songs::SONGS {
        order.fill(&format!("sounds/music/{}.mod", song.file), || {
            Ok(protracker::write(song.title, &song.patterns()?, song.order))
        })?;
    }
    Ok(())
}
