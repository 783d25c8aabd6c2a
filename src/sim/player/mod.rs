//! Carrying out a player's command, and what comes of where a player stands.

mod marking;
mod messages;
mod operating;
mod pickups;
mod reviving;
mod treading;
mod walking;

pub use marking::fade_markers;
pub use operating::{Usable, usable};
pub use pickups::restock;
pub use reviving::advance_revivals;

use super::{gathering, weapons};
use crate::space::TileKind;
use crate::world::{Command, Event, Outcome, PlayerId, Viewer, World};

pub fn obey(world: &mut World, id: PlayerId, command: Command, events: &mut Vec<Event>) {
    if command.leave && !world[id].is_absent {
        drop_out(world, id, events);
    }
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
    if command.mark {
        marking::mark(world, id, events);
    }
    if command.operate {
        operating::operate(world, id, events);
    }
    if command.fire {
        weapons::pull_trigger(world, id, events);
    }
    weapons::count_dry_time(world, id);
}

fn drop_out(world: &mut World, id: PlayerId, events: &mut Vec<Event>) {
    world.excuse(id);
    world.rescale_creatures();
    events.push(Event::Left { actor: world[id].actor });
    if world.living_players().next().is_none() {
        world.outcome.get_or_insert(Outcome::Dead);
    }
}

/// The exit and pickups.
pub fn tread(world: &mut World, events: &mut Vec<Event>) {
    if world.party().any(is_at_the_exit) {
        world.outcome = Some(Outcome::Exit);
    }
    for id in world.player_ids() {
        if world.outcome.is_none() && world.viewer(id).body.is_alive() {
            gathering::on_behalf_of(world, id, |world| pickups::collect(world, id, events));
        }
    }
}

/// Reaching the exit counts even on the tick of a killing blow.
fn is_at_the_exit(Viewer { world, body, .. }: Viewer) -> bool {
    world.grid[body.cell()].kind == TileKind::Exit && body.died.is_none_or(|died| died == world.now)
}
