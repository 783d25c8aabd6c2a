//! Floors that hurt whoever stands on them.

use super::wounds::{self, Wound};
use crate::content::Ticks;
use crate::world::{Event, World};

const HARMS_EVERY: Ticks = Ticks::of(0.5);

pub fn harm_those_on_hazards(world: &mut World, events: &mut Vec<Event>) {
    if !world.now.0.is_multiple_of(HARMS_EVERY.0) {
        return;
    }
    for id in world.ids() {
        let actor = &world[id];
        let cell = world.cell_under(id);
        let tile = world.grid.glance(cell);
        if !tile.hurts || actor.feet.z > tile.floor {
            continue;
        }
        let damage = share_of(world.stage.level.terrain[cell].damage, world.now);
        if damage > 0 {
            wounds::hurt(world, id, Wound::plain(None, actor.spot(), actor.feet, damage), events);
        }
    }
}

/// The two halves of a second add up to its damage, odd or even.
fn share_of(per_second: i32, now: Ticks) -> i32 {
    let first_half = per_second / 2;
    if now.0.is_multiple_of(Ticks::PER_SECOND) { per_second - first_half } else { first_half }
}
