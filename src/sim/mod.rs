//! The rules of play: one command in, one tick on, and the events that it made.

mod acts;
mod attacks;
mod combat;
mod ground;
mod jostling;
mod missiles;
mod motion;
mod movers;
mod noise;
mod player;
mod shots;
mod spawner;
#[cfg(test)]
mod tests;
mod theft;

use crate::content::Ticks;
use crate::world::{Command, Event, Noise, Puff, World};

pub use player::{Usable, usable};
pub use shots::aimed_at;

pub fn step(world: &mut World, command: Command, events: &mut Vec<Event>) {
    world.now = world.now + Ticks(1);
    player::obey(world, command, events);
    spawner::advance(world, events);
    acts::think(world, events);
    acts::advance(world, events);
    missiles::advance(world, events);
    combat::burst_doomed_things(world, events);
    ground::affect(world, events);
    motion::move_creatures(world, events);
    // Nothing after this changes what the crowd holds, so a loaded world counts the same one.
    world.crowd.recount(&world.actors, &world.stage, world.now);
    movers::advance(world, events);

    let now = world.now;
    world.noises.retain(|noise| now - noise.when < Noise::LASTS);
    world.puffs.retain(|puff| now - puff.when < Puff::LASTS);
}
