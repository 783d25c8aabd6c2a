//! Checking all that has no mind.

use anyhow::{Result, ensure};
use glam::Vec3;

use super::limits::{check_count, check_id, check_loot, check_size, check_spot};
use crate::world::mover::Mover;
use crate::world::objects::{Missile, Noise, Puff, Thing};
use crate::world::state::World;

/// Under an open sky a missile may go on climbing for an hour, so it has a wider limit than a body.
const HIGHEST_FLIGHT: f32 = 1e8;

pub fn check_thing(world: &World, thing: &Thing) -> Result<()> {
    ensure!(world.stage.rules.things.has(thing.kind), "its kind is unknown");
    ensure!(world.stage.grid.tiles().contains(thing.cell), "it is outside the map");
    check_count(thing.health.unwrap_or(0).unsigned_abs())?;
    check_id(world, thing.doomed.and_then(|(_, by)| by))?;
    thing.loot.iter().try_for_each(check_loot)
}

pub fn check_mover(mover: &Mover) -> Result<()> {
    check_size(mover.height)?;
    check_size(mover.previous)
}

pub fn check_missile(world: &World, missile: &Missile) -> Result<()> {
    ensure!(world.stage.rules.missiles.has(missile.kind), "its kind is unknown");
    check_id(world, missile.owner)?;
    check_count(missile.damage)?;
    check_spot(missile.origin)?;
    [missile.position, missile.previous, missile.velocity].into_iter().try_for_each(check_flight)
}

pub fn check_noise(world: &World, noise: &Noise) -> Result<()> {
    check_id(world, noise.maker)?;
    check_spot(noise.spot)?;
    let mut cells = noise.earshot.iter().flat_map(|earshot| earshot.cells());
    cells.try_for_each(|heard| check_size(heard.distance))
}

pub fn check_puff(puff: &Puff) -> Result<()> {
    check_flight(puff.at)?;
    check_size(puff.glare)
}

fn check_flight(vector: Vec3) -> Result<()> {
    check_spot(vector.truncate())?;
    ensure!(vector.z.abs() <= HIGHEST_FLIGHT, "its height is out of range");
    Ok(())
}
