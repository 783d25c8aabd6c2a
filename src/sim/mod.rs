//! The rules of play: a command from each player in, one tick on, and the events that it made.

mod creatures;
mod damage;
mod gathering;
mod movers;
mod noise;
mod physics;
mod player;
mod plot;
mod puffs;
mod recording;
mod signals;
mod tags;
#[cfg(test)]
mod tests;
mod weapons;

pub use player::{Usable, usable};
pub use plot::{begin, catch_up};
pub use weapons::aimed_at;

use crate::content::Ticks;
use crate::world::{Command, Event, World};

/// `commands` are in the order of the players. One who has none stands still.
pub fn step(world: &mut World, commands: &[Command], events: &mut Vec<Event>) {
    if world.now == Ticks(0) {
        plot::begin(world, events);
    }
    world.now = world.now + Ticks(1);
    for id in world.player_ids() {
        let command = commands.get(id.index()).copied().unwrap_or_default();
        gathering::on_behalf_of(world, id, |world| player::obey(world, id, command, events));
    }
    player::advance_revivals(world, events);
    player::fade_markers(world);
    gathering::gather(world, events);
    creatures::spawn(world, events);
    player::restock(world);
    creatures::think(world, events);
    creatures::advance_acts(world, events);
    weapons::advance_missiles(world, events);
    damage::burst_doomed_things(world, events);
    player::tread(world, events);
    damage::harm_those_on_hazards(world, events);
    creatures::move_all(world, events);
    creatures::begin_phases(world, events);
    plot::advance(world, events);
    // Nothing after this changes what the crowd holds, so a loaded world counts the same one.
    world.recount();
    movers::advance(world, events);
    noise::fade(world);
    puffs::fade(world);
    recording::note_run_ups(world);
}
