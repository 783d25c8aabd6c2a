//! Giving each creature its turn to think.

use glam::Vec2;

use super::acts;
use crate::ai::{self, Allowance, Thought};
use crate::world::{ActorId, Contact, Event, Evidence, Mind, World};

/// Each creature thinks on one tick in this many, in turn.
pub const THINKS_EVERY: u32 = 4;
/// Of the whole range of a `u32`. Its multiples are spread as evenly as can be.
const GOLDEN_SHARE: u32 = 0x9E37_79B9;
const ONE_HEAP: f32 = 2.5;

pub fn think(world: &mut World, events: &mut Vec<Event>) {
    let allowance = Allowance::for_a_tick(world);
    for actor in in_turn(world) {
        if !world[actor].is_alive() || world[actor].is_player() {
            continue;
        }
        let Thought { mind, intent, cry } = ai::think(world, actor, &allowance);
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

/// Those whose tick it is. In a throng another goes first each time, since the last may find no time left.
fn in_turn(world: &World) -> impl Iterator<Item = ActorId> + use<> {
    let lowest = (world.now.0 + 1) % THINKS_EVERY;
    let count = (world.actors.len() as u32).saturating_sub(lowest).div_ceil(THINKS_EVERY);
    let share = (world.now.0 / THINKS_EVERY).wrapping_mul(GOLDEN_SHARE);
    let first =
        if world.crowd.is_a_throng() { ((u64::from(share) * u64::from(count)) >> 32) as u32 } else { 0 };
    (first..count).chain(0..first).map(move |place| ActorId(lowest + place * THINKS_EVERY))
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
