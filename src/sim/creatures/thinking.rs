//! Giving each creature its turn to think.

use glam::Vec2;
use rayon::prelude::*;

use super::acts;
use crate::ai::{self, Allowance, Thought, Wants};
use crate::world::{Action, ActorId, Contact, Event, Evidence, Mind, Searching, Task, World};

/// Each creature thinks on one tick in this many, in turn.
pub const THINKS_EVERY: u32 = 4;
/// Of the whole range of a `u32`. Its multiples are spread as evenly as can be.
const GOLDEN_SHARE: u32 = 0x9E37_79B9;
/// A thread takes so many at a time.
const BATCH: usize = 64;
/// In a throng, one that is this far from every player takes only every other turn.
const OUT_OF_MIND_BEYOND: f32 = 48.0;
const ONE_HEAP: f32 = 2.5;

pub fn think(world: &mut World, events: &mut Vec<Event>) {
    let allowance = Allowance::for_a_tick(world);
    if world.crowd.is_a_throng() {
        return think_as_a_throng(world, &allowance, events);
    }
    for actor in in_turn(world) {
        if can_think(world, actor) {
            let mut thought = ai::think(world, actor, &allowance);
            act_on(world, actor, &mut thought, events);
        }
    }
}

/// Those whose tick it is.
fn in_turn(world: &World) -> impl Iterator<Item = ActorId> + use<> {
    let first = (world.now.0 + 1) % THINKS_EVERY;
    world.ids().skip(first as usize).step_by(THINKS_EVERY as usize)
}

fn can_think(world: &World, actor: ActorId) -> bool {
    world[actor].is_alive() && !world[actor].is_player()
}

/// All think at once, with no time for anything hard. Those for whom that will not do then think again, in turn.
fn think_as_a_throng(world: &mut World, allowance: &Allowance, events: &mut Vec<Event>) {
    let players: Vec<Vec2> = world.viewers().map(|player| player.body.spot()).collect();
    let sits_out = |actor: ActorId| {
        let turn = world.now.0 / THINKS_EVERY + actor.0 / THINKS_EVERY;
        let is_far = |&player: &Vec2| world[actor].distance_to(player) > OUT_OF_MIND_BEYOND;
        turn.is_multiple_of(2) && players.iter().all(is_far)
    };
    let first_thought = |&actor: &ActorId| {
        let no_time = Allowance::default();
        (actor, ai::think(world, actor, &no_time), no_time.refused())
    };
    let think_in_a_batch = |actors: &[ActorId]| {
        let mut thoughts = Vec::with_capacity(actors.len());
        thoughts.extend(
            actors.iter().filter(|&&actor| can_think(world, actor) && !sits_out(actor)).map(first_thought),
        );
        thoughts
    };
    let mut batches: Vec<Vec<(ActorId, Thought, Wants)>> =
        queue(world).par_chunks(BATCH).map(think_in_a_batch).collect();
    for (actor, thought, wants) in batches.iter_mut().flatten() {
        if allowance.could_meet_any_of(*wants) || depends_on_who_went_first(thought) {
            *thought = ai::think(world, *actor, allowance);
        }
        act_on(world, *actor, thought, events);
    }
    // They now hold the old minds, which are slow to let go of.
    batches.into_par_iter().for_each(drop);
}

/// Another goes first each time, since the last may find no time left.
fn queue(world: &World) -> Vec<ActorId> {
    let mut actors: Vec<ActorId> = in_turn(world).collect();
    let share = (world.now.0 / THINKS_EVERY).wrapping_mul(GOLDEN_SHARE);
    let first = (u64::from(share) * actors.len() as u64) >> 32;
    actors.rotate_left(first as usize);
    actors
}

/// Only so many attack one target at once, and only one shares out the exits of a junction.
fn depends_on_who_went_first(Thought { mind, intent, .. }: &Thought) -> bool {
    let has_shared_out = matches!(
        &mind.task,
        Task::Search(Searching { parting: Some(parting), .. }) if parting.when == mind.thought
    );
    has_shared_out || matches!(intent.action, Some(Action::Attack { .. }))
}

/// The thought is left with the mind that it replaces.
fn act_on(world: &mut World, actor: ActorId, thought: &mut Thought, events: &mut Vec<Event>) {
    let &mut Thought { ref mut mind, intent, cry } = thought;
    report_changes(actor, &world[actor].mind, mind, events);
    if let Some(Contact { spot, evidence: Evidence::Corpse, when }) = mind.beliefs.contact
        && when == world.now
    {
        mourn_those_around(world, spot);
    }
    std::mem::swap(&mut *world[actor].mind, mind);
    world[actor].intent = intent;
    if let Some(action) = intent.action {
        acts::begin(world, actor, action, events);
    }
    if let Some(cry) = cry {
        acts::cry_out(world, actor, cry, events);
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
