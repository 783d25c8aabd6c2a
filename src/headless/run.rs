//! Playing a level as fast as possible.

use anyhow::Result;

use super::pilots::Pilots;
use crate::content::Ticks;
use crate::sim::{begin, step};
use crate::world::{Event, World};

/// Plays until the level ends or `length` has passed. `watch` is shown each tick.
pub fn play(
    world: &mut World,
    pilots: &mut Pilots,
    length: Ticks,
    mut watch: impl FnMut(&World, &[Event]) -> Result<()>,
) -> Result<()> {
    let until = world.now + length;
    let mut events = Vec::new();
    // So that a pilot sees the same level whether or not the run is watched.
    begin(world, &mut events);
    while world.outcome.is_none() && world.now < until {
        events.clear();
        step(world, &pilots.commands(world)?, &mut events);
        watch(world, &events)?;
    }
    Ok(())
}
