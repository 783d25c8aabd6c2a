//! Moving every creature as its intent asks.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use rayon::prelude::*;

use super::thinking::THINKS_EVERY;
use crate::content::{AttackKind, Bearing, Ticks};
use crate::sim::movers;
use crate::sim::physics::{self, Bulk, Jostler, Stride};
use crate::space::{MoverId, TileKind};
use crate::world::{ActKind, ActorId, Cue, Event, World};

/// The share of the gap to the wished velocity that is closed in a tick.
const GRIP: f32 = 0.3;
/// A creature keeps this much of its speed while it winds up a melee blow or a lunge.
const BUSY_SPEED: f32 = 0.6;
/// A thread takes so many at a time.
const BATCH: usize = 128;

struct PlannedMove {
    id: ActorId,
    wish: Vec2,
    facing: Bearing,
    opens: Option<MoverId>,
    stride: Stride,
}

/// Every move is worked out before any is made, so the order and the number of threads do not matter.
pub fn move_all(world: &mut World, events: &mut Vec<Event>) {
    let ids: Vec<ActorId> = world.ids().collect();
    let bulks: Vec<Bulk> = ids.iter().map(|&id| Bulk::of(world, id)).collect();
    let plan_batch = |ids: &[ActorId]| {
        let mut jostler = Jostler::among(&bulks);
        let mut moves = Vec::with_capacity(ids.len());
        moves.extend(ids.iter().filter_map(|&id| plan_move(world, id, &mut jostler)));
        moves
    };
    let batches: Vec<Vec<PlannedMove>> = if world.crowd.is_a_throng() {
        ids.par_chunks(BATCH).map(plan_batch).collect()
    } else {
        vec![plan_batch(&ids)]
    };
    for planned in batches.iter().flatten() {
        make_move(world, planned, events);
    }
}

fn plan_move(world: &World, id: ActorId, jostler: &mut Jostler) -> Option<PlannedMove> {
    if world[id].is_player() || is_laid_to_rest(world, id) {
        return None;
    }
    let wish = wished_velocity(world, id);
    let grip = if physics::is_leaping(world, id) { 0.0 } else { GRIP };
    jostler.find(world, id);
    let steered = jostler.give_way(world, id, wish);
    let stride = physics::plan_stride(world, id, steered, grip, jostler);
    let opens = wish.try_normalize().and_then(|heading| movers::door_ahead(world, id, heading));
    Some(PlannedMove { id, wish, opens, facing: facing(world, id, wish), stride })
}

fn make_move(world: &mut World, planned: &PlannedMove, events: &mut Vec<Event>) {
    let &PlannedMove { id, wish, facing, opens, ref stride } = planned;
    if let Some(door) = opens {
        movers::open(world, door, events);
    }
    let before = world[id].spot();
    physics::take_stride(world, id, stride, events);
    let actor = &mut world[id];
    actor.facing = facing;
    let is_held_up = (actor.spot() - before).dot(wish) < wish.length_squared() * Ticks::DT * 0.25;
    // It wears off gradually, so that shuffling on the spot still counts as being stuck.
    actor.stalled = if is_held_up { actor.stalled + Ticks(1) } else { actor.stalled - Ticks(3) };
}

fn is_laid_to_rest(world: &World, id: ActorId) -> bool {
    let actor = &world[id];
    !actor.is_alive()
        && actor.velocity == Vec3::ZERO
        && actor.feet == actor.previous
        && !matches!(world.grid.glance(actor.cell()).kind, TileKind::Lift(_))
        // A flier that dies while hovering has yet to start falling.
        && actor.died.is_none_or(|died| world.now - died > Ticks(1))
}

fn wished_velocity(world: &World, id: ActorId) -> Vec2 {
    let actor = &world[id];
    let Some(toward) = actor.intent.toward else { return Vec2::ZERO };
    let share = match actor.doing() {
        None => 1.0,
        Some(ActKind::Gesture(cue)) if cue.is_made_in_passing() => 1.0,
        Some(ActKind::Attack { index, .. }) => {
            let attack = &world.species(id).attacks[index];
            let stands = attack.spins || attack.kind.is_ranged() || attack.kind == AttackKind::Leap;
            if stands { 0.0 } else { BUSY_SPEED }
        }
        // One that is charging does not break its stride to scream.
        Some(ActKind::Call) if !actor.mind.is_hiding() => 1.0,
        Some(_) => 0.0,
    };
    // It goes no faster than would get it there by its next thought.
    ((toward - actor.spot()) / Ticks(THINKS_EVERY).seconds()).clamp_length_max(actor.intent.speed * share)
}

fn facing(world: &World, id: ActorId, wish: Vec2) -> Bearing {
    let actor = &world[id];
    let species = world.species(id);
    if let Some(attack) = actor.attacking().map(|index| &species.attacks[index])
        && attack.spins
        && actor.act.is_some_and(|act| world.now < act.lands)
    {
        return actor.facing.turned(TAU / attack.windup.0.max(1) as f32);
    }
    let focus = match actor.doing() {
        // Its body shows where it will land.
        Some(ActKind::Attack { index, mark, .. }) if species.attacks[index].kind == AttackKind::Lunge => {
            Some(if physics::is_leaping(world, id) { actor.spot() } else { mark.truncate() })
        }
        Some(ActKind::Flinch | ActKind::Gesture(Cue::Rout)) | None => None,
        Some(_) => actor.mind.beliefs.seen.map(|target| world[target].spot()),
    };
    let watched = focus.or(actor.intent.watch);
    let direction = watched.map_or(wish, |spot| spot - actor.spot());
    if direction.length_squared() <= 1e-4 {
        return actor.facing;
    }
    let most = species.gait.turn.radians() * Ticks::DT;
    actor.facing.turned(actor.facing.turn_to(Bearing::along(direction)).clamp(-most, most))
}
