//! Doors and lifts. None of them ever crushes anyone.

use glam::Vec2;

use crate::content::{Cell, Ticks};
use crate::space::{Door, Lift, MoverId, TileKind, Walker};
use crate::world::{ActorId, Event, Mechanism, Phase, World};

const DOOR_SPEED: f32 = 2.2;
const DOOR_HOLDS: Ticks = Ticks::of(3.5);
const LIFT_SPEED: f32 = 1.1;
const LIFT_HOLDS: Ticks = Ticks::of(1.2);

pub fn advance(world: &mut World, events: &mut Vec<Event>) {
    let stage = world.stage.clone();
    for (index, cells) in stage.movers.iter().enumerate() {
        world.movers[index].previous = world.movers[index].height;
        let tile = world.grid[cells[0]];
        let sound = match tile.kind {
            TileKind::Lift(lift) => work_lift(world, index, cells, lift),
            TileKind::Door(door) if is_at_rest(world, door) && tile.rise == 0.0 => continue,
            _ => work_door(world, index, cells),
        };
        if let Some(kind) = sound {
            events.push(Event::Mechanism { cell: cells[0], kind });
        }
        world.movers[index].stamp(cells, &mut world.grid);
        if !world.grid[cells[0]].serves_as(&tile) {
            cells.iter().for_each(|&cell| world.revise_the_atlases(cell));
        }
    }
}

fn is_at_rest(world: &World, door: Door) -> bool {
    let mover = &world.movers[door.mover.0 as usize];
    matches!(mover.phase, Phase::Low { .. }) && mover.sealed == door.sealed && mover.hidden == door.hidden
}

/// The living whose bodies overlap any of `cells`.
fn occupants<'a>(world: &'a World, cells: &'a [Cell]) -> impl Iterator<Item = ActorId> + 'a {
    cells.iter().flat_map(move |&cell| {
        (world.crowd.around(cell.middle(), 1.0))
            .filter(move |&id| world.shape(id).overlaps(world[id].spot(), cell))
    })
}

fn work_door(world: &mut World, index: usize, cells: &[Cell]) -> Option<Mechanism> {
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

/// A lift waits at the bottom, and goes up and down for as long as someone stands on it.
fn work_lift(world: &mut World, index: usize, cells: &[Cell], lift: Lift) -> Option<Mechanism> {
    let now = world.now;
    let height = world.movers[index].height;
    let phase = match world.movers[index].phase {
        Phase::Low { until } if until <= now && !lift.sealed && is_boarded(world, cells) => Phase::Rising,
        Phase::High { until } if until <= now => Phase::Falling,
        Phase::Low { .. } | Phase::High { .. } => return None,
        Phase::Rising => {
            let raised = (height + LIFT_SPEED * Ticks::DT).min(lift.top);
            if height < lift.top && raise_riders(world, cells, raised) {
                world.movers[index].height = raised;
                return None;
            }
            Phase::High { until: now + LIFT_HOLDS }
        }
        Phase::Falling if height > lift.bottom => {
            world.movers[index].height = (height - LIFT_SPEED * Ticks::DT).max(lift.bottom);
            return None;
        }
        Phase::Falling => Phase::Low { until: now + LIFT_HOLDS },
    };
    world.movers[index].phase = phase;
    match phase {
        Phase::Rising | Phase::Falling => Some(Mechanism::LiftStart),
        Phase::Low { .. } | Phase::High { .. } => Some(Mechanism::LiftStop),
    }
}

/// Says whether all of them had the headroom. If not, none is moved.
fn raise_riders(world: &mut World, cells: &[Cell], floor: f32) -> bool {
    let riders: Vec<ActorId> = occupants(world, cells).collect();
    let is_squeezed = |&id: &ActorId| {
        let rider = &world[id];
        world.grid.footing(rider.spot(), world.shape(id)).roof < floor + rider.height
    };
    if riders.iter().any(is_squeezed) {
        return false;
    }
    for id in riders {
        world[id].feet.z = world[id].feet.z.max(floor);
    }
    true
}

/// Whether someone is wholly on the lift, and so cannot catch their head on the way up.
fn is_boarded(world: &World, cells: &[Cell]) -> bool {
    cells.iter().flat_map(|&cell| world.crowd.in_cell(cell)).any(|id| {
        let spot = world[id].spot();
        let shape = world.shape(id);
        let reach = shape.radius.min(0.3);
        Cell::around(spot, reach).all(|cell| cells.contains(&cell) || !shape.overlaps(spot, cell))
    })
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
