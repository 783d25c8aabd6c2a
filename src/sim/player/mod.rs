//! Carrying out a player's command, and what comes of where a player stands.

mod messages;
mod operating;
mod pickups;
mod treading;
mod walking;

pub use operating::{Usable, usable};
pub use pickups::restock;

use super::weapons;
use crate::space::TileKind;
use crate::world::{Command, Event, Outcome, PlayerId, Viewer, World};

pub fn obey(world: &mut World, id: PlayerId, command: Command, events: &mut Vec<Event>) {
    let is_playing = world.outcome.is_none() && world.viewer(id).body.is_alive();
    if !is_playing {
        // The body still falls, and slides to a stop.
        walking::walk(world, id, Command::default(), events);
        return;
    }
    walking::turn(world, id, command);
    walking::walk(world, id, command, events);
    if let Some(choice) = command.weapon {
        weapons::select(world, id, choice, events);
    }
    if command.switch_torch {
        let player = &mut world[id];
        player.torch_is_on = !player.torch_is_on;
        events.push(Event::Torch { actor: player.actor, is_on: player.torch_is_on });
    }
    if command.operate {
        operating::operate(world, id, events);
    }
    if command.fire {
        weapons::pull_trigger(world, id, events);
    }
    weapons::count_dry_time(world, id);
}

/// The exit and pickups.
pub fn tread(world: &mut World, events: &mut Vec<Event>) {
    if world.viewers().any(is_leaving) {
        world.outcome = Some(Outcome::Exit);
    }
    for id in world.player_ids() {
        if world.outcome.is_none() && world.viewer(id).body.is_alive() {
            pickups::collect(world, id, events);
        }
    }
}

/// Reaching the exit counts even on the tick of a killing blow.
fn is_leaving(Viewer { world, body, .. }: Viewer) -> bool {
    world.grid[body.cell()].kind == TileKind::Exit && body.died.is_none_or(|died| died == world.now)
}
