//! The ProTracker modules.

mod instruments;
mod protracker;
mod score;
mod songs;

use anyhow::Result;

use crate::output::Output;

pub fn make(output: &Output) -> Result<()> {
    for song in songs::all() {
        output.write_if_wanted(&format!("sounds/music/{}.mod", song.file), || {
            Ok(protracker::write(song.title, &song.patterns()?, song.order))
        })?;
    }
    Ok(())
}
