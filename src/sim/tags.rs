//! Opening and closing all that has a tag.

use super::{movers, physics};
use crate::content::{Cell, Feature, Name};
use crate::space::TileKind;
use crate::world::{ActorId, Event, World};

pub fn open(world: &mut World, tag: &Name, events: &mut Vec<Event>) {
    let level = world.stage.level.clone();
    for &cell in level.wiring.cells_tagged(tag) {
        match (world.grid[cell].kind, &level.terrain[cell].feature) {
            (TileKind::Door(door), _) => movers::unseal_door(world, door.mover, events),
            (TileKind::Lift(lift), _) => world.movers[lift.mover.0 as usize].sealed = false,
            (TileKind::Floor, &Feature::Teleporter(to)) => send_on_those_waiting(world, cell, to, events),
            _ => {}
        }
    }
    note(world, tag, true);
}

pub fn close(world: &mut World, tag: &Name, events: &mut Vec<Event>) {
    let level = world.stage.level.clone();
    for &cell in level.wiring.cells_tagged(tag) {
        match world.grid[cell].kind {
            TileKind::Door(door) => movers::seal_door(world, door.mover, events),
            TileKind::Lift(lift) => world.movers[lift.mover.0 as usize].sealed = true,
            _ => {}
        }
    }
    note(world, tag, false);
}

fn note(world: &mut World, tag: &Name, is_open: bool) {
    if !world.stage.level.wiring.cells_tagged(tag).is_empty() {
        world.plot.tags.insert(tag.clone(), is_open);
        world.set_pads(tag, is_open);
    }
}

/// Or they would have to step off the pad and on again.
fn send_on_those_waiting(world: &mut World, pad: Cell, to: Cell, events: &mut Vec<Event>) {
    let nearby = world.crowd.around(pad.middle(), 1.0);
    let waiting: Vec<ActorId> = nearby.filter(|&id| world[id].cell() == pad).collect();
    for id in waiting {
        physics::teleport(world, id, to, events);
    }
}
