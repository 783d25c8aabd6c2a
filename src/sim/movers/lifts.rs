//! Raising and lowering lifts. One that is rising stops short of a rider's head.

use super::occupants::occupants;
use crate::content::{Cell, Ticks};
use crate::space::Lift;
use crate::world::{ActorId, Mechanism, Phase, World};

const LIFT_SPEED: f32 = 1.1;
const LIFT_HOLDS: Ticks = Ticks::of(1.2);

/// A lift waits at the bottom, and goes up and down for as long as someone stands on it.
pub fn work_lift(world: &mut World, index: usize, cells: &[Cell], lift: Lift) -> Option<Mechanism> {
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
