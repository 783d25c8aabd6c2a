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
        let tile = &world.grid[actor.cell()];
        if tile.hurts && actor.feet.z <= tile.floor {
            let per_second = world.stage.level.terrain[actor.cell()].damage;
            let damage = (per_second as f32 * HARMS_EVERY.seconds()).ceil() as i32;
            wounds::hurt(world, id, Wound { by: None, from: actor.spot(), at: actor.feet, damage }, events);
        }
    }
}
