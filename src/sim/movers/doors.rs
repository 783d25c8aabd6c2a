//! Opening and shutting doors. One that is shutting opens again for whoever is under it.

use glam::Vec2;

use super::occupants::occupants;
use crate::content::{Cell, Ticks};
use crate::space::{Door, MoverId, Walker};
use crate::world::{ActorId, Event, Mechanism, Phase, World};

const DOOR_SPEED: f32 = 2.2;
const DOOR_HOLDS: Ticks = Ticks::of(3.5);

pub fn is_at_rest(world: &World, door: Door) -> bool {
    let mover = &world.movers[door.mover.0 as usize];
    matches!(mover.phase, Phase::Low { .. }) && mover.sealed == door.sealed && mover.hidden == door.hidden
}

pub fn work_door(world: &mut World, index: usize, cells: &[Cell]) -> Option<Mechanism> {
    let now = world.now;
    let shut = world.grid[cells[0]].floor;
    let open = cells.iter().map(|&cell| world.grid[cell].ceiling).fold(shut, f32::max);
    let is_in_use = occupants(world, cells).next().is_some();
    let door = &mut world.movers[index];
    match door.phase {
        Phase::Rising => {
            door.height = (door.height + DOOR_SPEED * Ticks::DT).min(open);
            if door.height == open {
                door.phase = Phase::High { until: if door.sealed { now } else { now + DOOR_HOLDS } };
            }
        }
        Phase::High { until } if until <= now && !is_in_use && !door.stays_open => {
            door.phase = Phase::Falling;
            return Some(Mechanism::DoorClose);
        }
        Phase::Falling if is_in_use => {
            door.phase = Phase::Rising;
            return Some(Mechanism::DoorOpen);
        }
        Phase::Falling => {
            door.height = (door.height - DOOR_SPEED * Ticks::DT).max(shut);
            if door.height == shut {
                door.phase = Phase::Low { until: now };
            }
        }
        Phase::High { .. } | Phase::Low { .. } => {}
    }
    None
}

/// Opens a door for good as far as locks and secrets go: the aliens can use it from now on.
pub fn open(world: &mut World, id: MoverId, events: &mut Vec<Event>) {
    let door = &mut world.movers[id.0 as usize];
    door.lock = None;
    door.hidden = false;
    if matches!(door.phase, Phase::Low { .. } | Phase::Falling) {
        door.phase = Phase::Rising;
        let cell = world.stage.movers[id.0 as usize][0];
        events.push(Event::Mechanism { cell, kind: Mechanism::DoorOpen });
    }
}

pub fn shut(world: &mut World, id: MoverId) {
    if let Phase::High { until } = &mut world.movers[id.0 as usize].phase {
        *until = world.now;
    }
}

/// The door just ahead of a creature, if it can open it.
pub fn door_ahead(world: &World, id: ActorId, heading: Vec2) -> Option<MoverId> {
    let actor = &world[id];
    let door = world.grid.glance(Cell::at(actor.spot() + heading * (actor.radius + 0.5))).door()?;
    Walker::of(world.species(id)).can_open(door).then_some(door.mover)
}

/// It opens and stays so, unless it is locked: then it wants its key as well.
pub fn unseal_door(world: &mut World, id: MoverId, events: &mut Vec<Event>) {
    let door = &mut world.movers[id.0 as usize];
    door.sealed = false;
    if door.lock.is_none() {
        door.stays_open = true;
        open(world, id, events);
    }
}

/// It shuts as soon as nobody is in it.
pub fn seal_door(world: &mut World, id: MoverId, events: &mut Vec<Event>) {
    let door = &mut world.movers[id.0 as usize];
    door.sealed = true;
    door.stays_open = false;
    if door.phase == Phase::Rising {
        door.phase = Phase::Falling;
        let cell = world.stage.movers[id.0 as usize][0];
        events.push(Event::Mechanism { cell, kind: Mechanism::DoorClose });
    }
    shut(world, id);
}
