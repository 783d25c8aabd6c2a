//! The checks of single values. The limits are far beyond anything in play, and far short of an overflow.

use anyhow::{Context, Result, ensure};
use glam::{Vec2, Vec3};
use rand::RngExt;

use crate::space::PointId;
use crate::world::dice::Dice;
use crate::world::ids::ActorId;
use crate::world::objects::Loot;
use crate::world::state::World;

/// Of a place, a height or a speed, in cells or cells a second.
const LARGEST_SIZE: f32 = 20_000.0;
const LARGEST_COUNT: u32 = 1 << 28;

/// Says which of them failed, counting from 0.
pub fn each<T>(what: &str, all: impl IntoIterator<Item = T>, check: impl Fn(T) -> Result<()>) -> Result<()> {
    (0..).zip(all).try_for_each(|(index, one)| check(one).with_context(|| format!("{what} {index}")))
}

pub fn check_size(size: impl Into<Option<f32>>) -> Result<()> {
    ensure!(size.into().is_none_or(|size| size.abs() <= LARGEST_SIZE), "a place or a speed is out of range");
    Ok(())
}

pub fn check_spot(spot: impl Into<Option<Vec2>>) -> Result<()> {
    spot.into().iter().flat_map(Vec2::to_array).try_for_each(check_size)
}

pub fn check_place(place: Vec3) -> Result<()> {
    place.to_array().into_iter().try_for_each(check_size)
}

pub fn check_count(count: impl TryInto<u32>) -> Result<()> {
    ensure!(count.try_into().is_ok_and(|count| count <= LARGEST_COUNT), "a count is out of range");
    Ok(())
}

pub fn check_loot(loot: &Loot) -> Result<()> {
    loot.values().try_for_each(|&rounds| check_count(rounds))
}

pub fn check_id(world: &World, id: impl Into<Option<ActorId>>) -> Result<()> {
    ensure!(
        id.into().is_none_or(|id| id.index() < world.actors.len()),
        "it knows of someone who is not there"
    );
    Ok(())
}

pub fn check_point(world: &World, point: impl Into<Option<PointId>>) -> Result<()> {
    let is_known = point.into().is_none_or(|point| world.stage.graph.has(point));
    ensure!(is_known, "it knows of a control point that is not there");
    Ok(())
}

/// Dice that are all noughts stay so, and a roll that throws noughts away would never end.
pub fn check_dice(dice: &Dice) -> Result<()> {
    ensure!(dice.clone().random::<[u64; 4]>() != [0; 4], "its dice are blank");
    Ok(())
}
