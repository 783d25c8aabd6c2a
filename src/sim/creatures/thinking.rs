//! Giving each creature its turn to think.

use super::acts;
use crate::ai::{self, Thought};
use crate::world::{ActorId, Event, Mind, World};

/// Each creature thinks on one tick in this many, in turn.
pub const THINKS_EVERY: u32 = 4;

pub fn think(world: &mut World, events: &mut Vec<Event>) {
    let first = (world.now.0 + 1) % THINKS_EVERY;
    for actor in world.ids().skip(first as usize).step_by(THINKS_EVERY as usize) {
        if !world[actor].is_alive() || world[actor].is_player() {
            continue;
        }
        let Thought { mind, intent, cry } = ai::think(world, actor);
        report_changes(actor, &world[actor].mind, &mind, events);
        world[actor].mind = mind;
        world[actor].intent = intent;
        if let Some(action) = intent.action {
            acts::begin(world, actor, action, events);
        }
        if let Some(cry) = cry {
            acts::cry_out(world, actor, cry, events);
        }
    }
}

fn report_changes(actor: ActorId, before: &Mind, after: &Mind, events: &mut Vec<Event>) {
    if let Some(target) = after.beliefs.seen
        && before.beliefs.seen != Some(target)
    {
        events.push(Event::Sighted { actor, target });
    }
    if after.mode() != before.mode() {
        events.push(Event::Mode { actor, mode: after.mode(), reason: after.reason });
    }
}
