//! Moving bodies: weight, jostling, steps and falls.

use glam::{Vec2, Vec3};

use super::{combat, movers};
use crate::content::{AttackKind, Bearing, Cell, Goal, Name, Ticks};
use crate::space::{Footing, TileKind};
use crate::world::{Actor, ActorId, Deed, Event, GRAVITY, Mechanism, World};

/// The share of the gap to the wished velocity that is closed in a tick.
const CREATURE_GRIP: f32 = 0.3;
const WADING_SPEED: f32 = 0.7;
/// A creature keeps this much of its speed while it winds up a melee blow, or calls as it charges.
const LUNGING_SPEED: f32 = 0.6;
/// The share of an overlap between creatures that each undoes in a tick.
const JOSTLE: f32 = 0.45;
/// Creatures held up for this long breathe in, by a share of their width a second, to get past each other.
const SQUEEZES_AFTER: Ticks = Ticks::of(0.6);
const SQUEEZE_RATE: f32 = 0.3;
const TIGHTEST_SQUEEZE: f32 = 0.22;
const WIDEST_BODY: f32 = 0.49;
const STRIDE: f32 = 1.3;
const HOP_SPEED: f32 = 2.8;
const FASTEST_CLIMB: f32 = 3.0;
/// Falling faster than this, in cells a second, lands with a thump.
const HARD_LANDING: f32 = 2.6;

pub fn move_creatures(world: &mut World, events: &mut Vec<Event>) {
    for id in world.ids().skip(1) {
        let actor = &world[id];
        let is_on_a_lift = matches!(world.grid[actor.cell()].kind, TileKind::Lift(_));
        let is_at_rest = actor.velocity == Vec3::ZERO && actor.feet == actor.previous && !is_on_a_lift;
        // A flier that dies while hovering has yet to start falling.
        if !actor.is_alive() && is_at_rest && actor.died.is_none_or(|died| world.now - died > Ticks(1)) {
            continue;
        }
        let wish = wished_velocity(world, id);
        turn(world, id, wish);
        if wish != Vec2::ZERO {
            movers::open_door_ahead(world, id, wish.normalize(), events);
        }
        let before = world[id].spot();
        let grip = if is_leaping(world, id) { 0.0 } else { CREATURE_GRIP };
        carry(world, id, give_way(world, id, wish), grip, events);
        let actor = &mut world[id];
        let is_held_up = (actor.spot() - before).dot(wish) < wish.length_squared() * Ticks::DT * 0.25;
        // It wears off gradually, so that shuffling on the spot still counts as being stuck.
        actor.stalled = if is_held_up { actor.stalled + Ticks(1) } else { actor.stalled - Ticks(3) };
    }
}

fn is_leaping(world: &World, id: ActorId) -> bool {
    let is_leap = |index: usize| world.species(id).attacks[index].kind == AttackKind::Leap;
    world[id].attacking().is_some_and(is_leap) && world[id].act.is_some_and(|act| act.lands <= world.now)
}

fn wished_velocity(world: &World, id: ActorId) -> Vec2 {
    let actor = &world[id];
    let Some(toward) = actor.intent.toward else { return Vec2::ZERO };
    let share = match actor.act.map(|act| act.deed) {
        None => 1.0,
        Some(Deed::Attack { index, .. }) => match &world.species(id).attacks[index] {
            attack if attack.spins || attack.kind.is_ranged() || attack.kind == AttackKind::Leap => 0.0,
            _ => LUNGING_SPEED,
        },
        Some(Deed::Call) if !actor.mind.is_hiding() => LUNGING_SPEED,
        Some(_) => 0.0,
    };
    ((toward - actor.spot()) / (Ticks::DT * 4.0)).clamp_length_max(actor.intent.speed * share)
}

fn turn(world: &mut World, id: ActorId, wish: Vec2) {
    let most = world.species(id).gait.turn.to_radians() * Ticks::DT;
    let actor = &world[id];
    if let Some(attack) = actor.attacking().map(|index| &world.species(id).attacks[index])
        && attack.spins
        && actor.act.is_some_and(|act| world.now < act.lands)
    {
        world[id].facing = actor.facing.turned(std::f32::consts::TAU / attack.windup.0 as f32);
        return;
    }
    let rapt = match actor.act.map(|act| act.deed) {
        Some(Deed::Attack { .. } | Deed::Gesture(_) | Deed::Call) => {
            actor.mind.seen.map(|target| world[target].spot())
        }
        _ => None,
    };
    let direction = rapt.or(actor.intent.watch).map_or(wish, |spot| spot - actor.spot());
    if direction.length_squared() > 1e-4 {
        let turn = actor.facing.turn_to(Bearing::along(direction)).clamp(-most, most);
        world[id].facing = actor.facing.turned(turn);
    }
}

/// The bodies whose edges are within `margin` of this one's, with the offset to each.
fn neighbours(
    world: &World,
    id: ActorId,
    at: Vec2,
    margin: f32,
) -> impl Iterator<Item = (ActorId, &Actor, Vec2)> {
    let me = &world[id];
    (world.crowd.around(at, me.radius + WIDEST_BODY + margin))
        .map(move |other| (other, &world[other], world[other].spot() - at))
        .filter(move |&(other, body, offset)| {
            let reach = me.radius + body.radius + margin;
            offset.length_squared() < reach * reach
                && other != id
                && body.is_alive()
                && !is_at_heel(world, id, other)
                && !is_at_heel(world, other, id)
                && body.feet.z < me.feet.z + me.height
                && me.feet.z < body.feet.z + body.height
        })
}

/// The player walks through a follower, which so can never be in the way.
fn is_at_heel(world: &World, follower: ActorId, leader: ActorId) -> bool {
    leader == ActorId::PLAYER && world.species(follower).temper.goal == Goal::Follow
}

/// Steers round whoever is just ahead. Those who meet head on both keep right.
fn give_way(world: &World, id: ActorId, wish: Vec2) -> Vec2 {
    if wish == Vec2::ZERO {
        return wish;
    }
    let (me, ahead) = (&world[id], wish.normalize());
    let in_the_way = neighbours(world, id, me.spot(), 0.2)
        .filter(|&(other, body, offset)| {
            Some(other) != me.mind.seen
                && offset.dot(ahead) > 0.0
                && offset.dot(ahead.perp()).abs() < (me.radius + body.radius) * 0.9
        })
        .min_by(|a, b| a.2.length_squared().total_cmp(&b.2.length_squared()));
    let Some((_, other, offset)) = in_the_way else { return wish };
    // Two whose paths cross can each dodge into the other. Keeping right ends that.
    let is_free_to_choose = me.stalled < Ticks::of(0.2);
    let side =
        if is_free_to_choose && offset.dot(ahead.perp()) > 0.05 { -ahead.perp() } else { ahead.perp() };
    let is_touching = offset.length() < me.radius + other.radius;
    let is_leading = other.velocity.truncate().dot(wish) > wish.length_squared() * 0.7;
    match (is_leading, is_touching) {
        (true, false) => wish,
        (true, true) => wish * 0.7,
        (false, false) => (ahead * 0.8 + side * 0.6) * wish.length(),
        (false, true) => (ahead * 0.4 + side * 0.6) * wish.length(),
    }
}

/// The shove that undoes the overlaps that a body would have at `at`.
fn jostle(world: &World, id: ActorId, at: Vec2) -> Vec2 {
    let me = &world[id];
    let mut shove = Vec2::ZERO;
    for (other, body, offset) in neighbours(world, id, at, 0.0).filter(|_| me.is_alive()) {
        let apart = (-offset).try_normalize().unwrap_or(if id < other { Vec2::X } else { -Vec2::X });
        let reach = me.radius + body.radius;
        shove += if id == ActorId::PLAYER || other == ActorId::PLAYER {
            // Neither can push the other along.
            apart * (reach - offset.length())
        } else {
            let squeezed_for = (me.stalled.max(body.stalled) - SQUEEZES_AFTER).seconds();
            let reach = (reach * (1.0 - squeezed_for * SQUEEZE_RATE)).max(TIGHTEST_SQUEEZE);
            apart * (reach - offset.length()).max(0.0) * JOSTLE
        };
    }
    shove.clamp_length_max(0.15)
}

/// Moves a body for a tick, bringing its velocity `grip` of the way to `wish`.
pub fn carry(world: &mut World, id: ActorId, wish: Vec2, grip: f32, events: &mut Vec<Event>) {
    let actor = &world[id];
    let (from, shape, cell) = (actor.feet, actor.shape(), actor.cell());
    let pace = if world.stage.level.terrain[cell].water { WADING_SPEED } else { 1.0 };
    let mut velocity = actor.velocity.truncate().lerp(wish * pace, grip);
    if velocity.length_squared() < 1e-4 && wish == Vec2::ZERO {
        velocity = Vec2::ZERO;
    }
    let push = velocity * Ticks::DT;
    let push = push + jostle(world, id, from.truncate() + push);
    // A hop or a leap is no way on to a ledge, so that nothing jumps out of a pit or an arena.
    let is_jumping = actor.intent.hops || is_leaping(world, id);
    let base = if is_jumping { world.grid.footing(from.truncate(), shape).floor } else { from.z };
    let spot =
        if push == Vec2::ZERO { from.truncate() } else { world.grid.slide(from.with_z(base), push, shape) };
    let Footing { floor, roof } = world.grid.footing(spot, shape);
    let fall = climb_rate(world, id, floor);
    let height = (from.z + fall * Ticks::DT).min(roof - shape.height).max(floor);
    let is_grounded = height == floor;
    let is_heard = !world.species(id).gait.silent && world.species(id).body.flies.is_none();

    let actor = &mut world[id];
    let moved = spot - from.truncate();
    actor.previous = from;
    actor.feet = spot.extend(height);
    actor.velocity =
        (moved / Ticks::DT).clamp_length_max(velocity.length()).extend(if is_grounded { 0.0 } else { fall });
    let steps = (actor.stride / STRIDE) as u32;
    actor.stride += actor.speed() * Ticks::DT;
    if is_grounded && is_heard && actor.is_alive() && (actor.stride / STRIDE) as u32 != steps {
        events.push(Event::Step { actor: id });
    }
    if id == ActorId::PLAYER && is_grounded && fall < -HARD_LANDING {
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
