//! Checking how far the level's events are said to have got.

use anyhow::{Result, ensure};

use super::limits::{check_count, check_id};
use crate::world::state::World;

pub fn check(world: &World) -> Result<()> {
    let plot = &world.plot;
    let level = &world.stage.level;
    let mut events = plot.timers.iter().map(|timer| timer.event).chain(plot.fired.iter().copied());
    ensure!(events.all(|event| event.index() < level.events.len()), "one is not its level's");
    let instigator = plot.instigator.map(|instigator| instigator.player);
    ensure!(instigator.is_none_or(|id| id.index() < world.players.len()), "their instigator is not there");
    for wave in &plot.waves {
        ensure!(wave.in_level(level).is_some(), "one spawns nothing");
        check_count(wave.to_come)?;
        wave.members.iter().try_for_each(|&id| check_id(world, id))?;
    }
    Ok(())
}
