//! Giving each creature its turn to think.

use glam::Vec2;

use super::acts;
use crate::ai::{self, Thought};
use crate::world::{ActorId, Contact, Event, Evidence, Mind, World};

/// Each creature thinks on one tick in this many, in turn.
pub const THINKS_EVERY: u32 = 4;
const ONE_HEAP: f32 = 2.5;

pub fn think(world: &mut World, events: &mut Vec<Event>) {
    let first = (world.now.0 + 1) % THINKS_EVERY;
    for actor in world.ids().skip(first as usize).step_by(THINKS_EVERY as usize) {
        if !world[actor].is_alive() || world[actor].is_player() {
            continue;
        }
        let Thought { mind, intent, cry } = ai::think(world, actor);
        report_changes(actor, &world[actor].mind, &mind, events);
        if let Some(Contact { spot, evidence: Evidence::Corpse, when }) = mind.beliefs.contact
            && when == world.now
        {
            mourn_those_around(world, spot);
        }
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

/// So that a heap of the dead is found once, not one by one.
fn mourn_those_around(world: &mut World, spot: Vec2) {
    for id in world.crowd.fallen_within(ONE_HEAP, spot) {
        world.actors[id.index()].is_mourned = true;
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
