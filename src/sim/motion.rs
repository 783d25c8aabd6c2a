//! Moving bodies: weight, steps and falls.

use glam::{Vec2, Vec3};
use rayon::prelude::*;

use super::jostling::Jostler;
use super::{combat, movers};
use crate::content::{AttackKind, Bearing, Cell, Name, Ticks};
use crate::space::{Footing, TileKind};
use crate::world::{ActKind, ActorId, Event, GRAVITY, Mechanism, STEP_LENGTH, World};

/// The share of the gap to the wished velocity that is closed in a tick.
const CREATURE_GRIP: f32 = 0.3;
const WADING_SPEED: f32 = 0.7;
/// A creature keeps this much of its speed while it winds up a melee blow, or calls as it charges.
const LUNGING_SPEED: f32 = 0.6;
const HOP_SPEED: f32 = 2.8;
const FASTEST_CLIMB: f32 = 3.0;
/// Falling faster than this, in cells a second, lands with a thump.
const HARD_LANDING: f32 = 2.6;

/// With fewer bodies than this, waking other threads costs more than it saves.
const THREADS_FROM: usize = 512;

/// Where a body is to be at the end of a tick.
pub struct Stride {
    feet: Vec3,
    velocity: Vec2,
    /// Its speed upward, unless it is on the floor.
    climb: f32,
    is_grounded: bool,
}

/// Every stride is worked out before any is taken, so the order and the number of threads do not matter.
pub fn move_creatures(world: &mut World, events: &mut Vec<Event>) {
    let plan = |jostler: &mut Jostler, index: u32| {
        let id = ActorId(index);
        let wish = (!is_laid_to_rest(world, id)).then(|| wished_velocity(world, id))?;
        let grip = if is_leaping(world, id) { 0.0 } else { CREATURE_GRIP };
        jostler.find(world, id);
        let stride = stride(world, id, jostler.give_way(world, id, wish), grip, jostler);
        Some((id, wish, facing(world, id, wish), stride))
    };
    let (creatures, mut jostler) = (1..world.actors.len() as u32, Jostler::default());
    let plans: Vec<Option<(ActorId, Vec2, Bearing, Stride)>> = if creatures.len() < THREADS_FROM {
        creatures.map(|index| plan(&mut jostler, index)).collect()
    } else {
        creatures.into_par_iter().with_max_len(THREADS_FROM / 4).map_init(Jostler::default, plan).collect()
    };
    for (id, wish, facing, stride) in plans.into_iter().flatten() {
        if wish != Vec2::ZERO {
            movers::open_door_ahead(world, id, wish.normalize(), events);
        }
        let before = world[id].spot();
        take(world, id, stride, events);
        let actor = &mut world[id];
        actor.facing = facing;
        let is_held_up = (actor.spot() - before).dot(wish) < wish.length_squared() * Ticks::DT * 0.25;
        // It wears off gradually, so that shuffling on the spot still counts as being stuck.
        actor.stalled = if is_held_up { actor.stalled + Ticks(1) } else { actor.stalled - Ticks(3) };
    }
}

fn is_laid_to_rest(world: &World, id: ActorId) -> bool {
    let actor = &world[id];
    !actor.is_alive()
        && actor.velocity == Vec3::ZERO
        && actor.feet == actor.previous
        && !matches!(world.grid[actor.cell()].kind, TileKind::Lift(_))
        // A flier that dies while hovering has yet to start falling.
        && actor.died.is_none_or(|died| world.now - died > Ticks(1))
}

fn is_leaping(world: &World, id: ActorId) -> bool {
    let is_leap = |index: usize| world.species(id).attacks[index].kind == AttackKind::Leap;
    world[id].attacking().is_some_and(is_leap) && world[id].act.is_some_and(|act| act.lands <= world.now)
}

fn wished_velocity(world: &World, id: ActorId) -> Vec2 {
    let actor = &world[id];
    let Some(toward) = actor.intent.toward else { return Vec2::ZERO };
    let share = match actor.act.map(|act| act.kind) {
        None => 1.0,
        Some(ActKind::Attack { index, .. }) => match &world.species(id).attacks[index] {
            attack if attack.spins || attack.kind.is_ranged() || attack.kind == AttackKind::Leap => 0.0,
            _ => LUNGING_SPEED,
        },
        Some(ActKind::Call) if !actor.mind.is_hiding() => LUNGING_SPEED,
        Some(_) => 0.0,
    };
    ((toward - actor.spot()) / (Ticks::DT * 4.0)).clamp_length_max(actor.intent.speed * share)
}

fn facing(world: &World, id: ActorId, wish: Vec2) -> Bearing {
    let most = world.species(id).gait.turn.radians() * Ticks::DT;
    let actor = &world[id];
    if let Some(attack) = actor.attacking().map(|index| &world.species(id).attacks[index])
        && attack.spins
        && actor.act.is_some_and(|act| world.now < act.lands)
    {
        return actor.facing.turned(std::f32::consts::TAU / attack.windup.0 as f32);
    }
    let rapt = match actor.act.map(|act| act.kind) {
        Some(ActKind::Attack { .. } | ActKind::Gesture(_) | ActKind::Call) => {
            actor.mind.seen.map(|target| world[target].spot())
        }
        _ => None,
    };
    let direction = rapt.or(actor.intent.watch).map_or(wish, |spot| spot - actor.spot());
    if direction.length_squared() <= 1e-4 {
        return actor.facing;
    }
    actor.facing.turned(actor.facing.turn_to(Bearing::along(direction)).clamp(-most, most))
}

/// A tick's movement, which brings a body's velocity `grip` of the way to `wish`.
pub fn stride(world: &World, id: ActorId, wish: Vec2, grip: f32, jostler: &mut Jostler) -> Stride {
    let actor = &world[id];
    let (from, shape, cell) = (actor.feet, actor.shape(), actor.cell());
    let pace = if world.stage.level.terrain[cell].water { WADING_SPEED } else { 1.0 };
    let mut velocity = actor.velocity.truncate().lerp(wish * pace, grip);
    if velocity.length_squared() < 1e-4 && wish == Vec2::ZERO {
        velocity = Vec2::ZERO;
    }
    let push = velocity * Ticks::DT;
    let push = push + jostler.jostle(world, id, from.truncate() + push);
    // A hop or a leap is no way on to a ledge, so that nothing jumps out of a pit or an arena.
    let is_jumping = actor.intent.hops || is_leaping(world, id);
    let base = if is_jumping { world.grid.footing(from.truncate(), shape).floor } else { from.z };
    let spot =
        if push == Vec2::ZERO { from.truncate() } else { world.grid.slide(from.with_z(base), push, shape) };
    let Footing { floor, roof } = world.grid.footing(spot, shape);
    let climb = climb_rate(world, id, floor);
    let height = (from.z + climb * Ticks::DT).min(roof - shape.height).max(floor);
    let velocity = ((spot - from.truncate()) / Ticks::DT).clamp_length_max(velocity.length());
    Stride { feet: spot.extend(height), velocity, climb, is_grounded: height == floor }
}

pub fn take(world: &mut World, id: ActorId, stride: Stride, events: &mut Vec<Event>) {
    let (Stride { feet, velocity, climb, is_grounded }, cell) = (stride, world[id].cell());
    let is_heard = !world.species(id).gait.silent && world.species(id).body.flies.is_none();
    let (actor, spot) = (&mut world[id], feet.truncate());
    (actor.previous, actor.feet) = (actor.feet, feet);
    actor.velocity = velocity.extend(if is_grounded { 0.0 } else { climb });
    let steps = (actor.stride / STEP_LENGTH) as u32;
    actor.stride += actor.speed() * Ticks::DT;
    if is_grounded && is_heard && actor.is_alive() && (actor.stride / STEP_LENGTH) as u32 != steps {
        events.push(Event::Step { actor: id });
    }
    if id == ActorId::PLAYER && is_grounded && climb < -HARD_LANDING {
        world.player.dip += 0.12;
        events.push(Event::Landed);
    }
    if let TileKind::Teleporter(to) = world.grid[Cell::at(spot)].kind
        && Cell::at(spot) != cell
    {
        teleport(world, id, to, events);
    }
}

/// The speed at which a body rises in this tick, or falls.
fn climb_rate(world: &World, id: ActorId, floor: f32) -> f32 {
    let (actor, intent) = (&world[id], &world[id].intent);
    match intent.altitude {
        _ if !actor.is_alive() => actor.velocity.z - GRAVITY * Ticks::DT,
        Some(altitude) => {
            // It gets to its height as it gets to its point, which makes the line straight.
            let seconds = intent.toward.map_or(0.0, |point| actor.distance_to(point) / intent.speed.max(0.1));
            ((altitude - actor.feet.z) / seconds.max(0.3)).clamp(-FASTEST_CLIMB, FASTEST_CLIMB)
        }
        None if world.species(id).body.flies.is_some() => 0.0,
        None if intent.hops && intent.toward.is_some() && actor.feet.z <= floor => HOP_SPEED,
        None => actor.velocity.z - GRAVITY * Ticks::DT,
    }
}

fn teleport(world: &mut World, id: ActorId, to: Cell, events: &mut Vec<Event>) {
    let tile = world.grid[to];
    if tile.roof() - tile.floor < world[id].height {
        return;
    }
    let (arrival, flash) = (to.middle().extend(tile.floor), Name::known("teleport"));
    for feet in [world[id].feet, arrival] {
        combat::puff(world, &flash, feet + Vec3::Z * 0.45, 3.0, events);
    }
    events.push(Event::Mechanism { cell: to, kind: Mechanism::Teleport });
    let actor = &mut world[id];
    (actor.feet, actor.previous, actor.velocity) = (arrival, arrival, Vec3::ZERO);
    actor.intent.toward = None;
}
