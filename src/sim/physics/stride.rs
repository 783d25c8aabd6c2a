//! One tick of a body's movement: weight, steps and falls.

use glam::{Vec2, Vec3};

use super::jostling::Jostler;
use super::underfoot::Underfoot;
use crate::content::{Cell, Species, Ticks};
use crate::sim::puffs;
use crate::space::{Footing, GRAVITY, Shape};
use crate::world::{ActorId, Event, Mechanism, World, steps_in};

/// It gets down when a duct is this far in front of it.
const DUCKS_AHEAD: f32 = 0.3;
const HOP_SPEED: f32 = 2.8;
const FASTEST_CLIMB: f32 = 3.0;
/// Falling faster than this, in cells a second, lands with a thump.
const HARD_LANDING: f32 = 2.6;

/// Where a body is to be at the end of a tick.
pub struct Stride {
    feet: Vec3,
    velocity: Vec2,
    height: f32,
    /// Its speed upward, unless it is on the floor.
    climb: f32,
    is_grounded: bool,
    /// How far it will then have walked in all.
    walked: f32,
    makes_a_footfall: bool,
    /// Where the teleporter sends to that it steps on.
    sent_to: Option<Cell>,
}

impl Stride {
    pub fn spot(&self) -> Vec2 {
        self.feet.truncate()
    }

    pub fn lands_hard(&self) -> bool {
        self.is_grounded && self.climb < -HARD_LANDING
    }
}

pub fn is_leaping(world: &World, id: ActorId) -> bool {
    let is_leap = |index: usize| world.species(id).attacks[index].kind.is_airborne();
    world[id].attacking().is_some_and(is_leap) && world[id].act.is_some_and(|act| act.lands <= world.now)
}

/// A tick's movement, which brings a body's velocity `grip` of the way to `wish`.
pub fn plan_stride(world: &World, id: ActorId, wish: Vec2, grip: f32, jostler: &mut Jostler) -> Stride {
    let actor = &world[id];
    let from = actor.spot();
    let shape = posture(world, id, wish);
    let underfoot = Underfoot::of(world, id, wish);
    let mut velocity = actor.velocity.truncate().lerp(wish * underfoot.pace, grip * underfoot.grip);
    if velocity.length_squared() < 1e-4 && wish == Vec2::ZERO {
        velocity = Vec2::ZERO;
    }
    let own_push = velocity * Ticks::DT;
    let push = own_push + jostler.jostle(world, id, from + own_push);
    // A hop or a leap is no way on to a ledge, so that nothing jumps out of a pit or an arena.
    let is_jumping = actor.intent.hops || is_leaping(world, id);
    let base = if is_jumping { world.grid.footing(from, shape).floor } else { actor.feet.z };
    let slide = |from: Vec2, push: Vec2| {
        if push == Vec2::ZERO { from } else { world.grid.slide(from.extend(base), push, shape) }
    };
    let walked_to = slide(from, push);
    // Being carried is no part of its velocity, so it is neither running nor heard.
    let spot = slide(walked_to, underfoot.drift * Ticks::DT);
    let Footing { floor, roof } = world.grid.footing(spot, shape);
    let climb = climb_rate(world, id, floor);
    let level = (actor.feet.z + climb * Ticks::DT).min(roof - shape.height).max(floor);
    let velocity = ((walked_to - from) / Ticks::DT).clamp_length_max(velocity.length());
    let is_sliding = underfoot.grip < 1.0 && wish == Vec2::ZERO;
    let walked = if is_sliding { actor.stride } else { actor.stride + velocity.length() * Ticks::DT };
    let has_stepped = level == floor && steps_in(walked) != actor.steps();
    Stride {
        feet: spot.extend(level),
        velocity,
        height: shape.height,
        climb,
        is_grounded: level == floor,
        walked,
        makes_a_footfall: has_stepped && actor.is_alive() && is_heard_walking(world.species(id)),
        sent_to: world.grid.glance(Cell::at(spot)).landing().filter(|_| Cell::at(spot) != actor.cell()),
    }
}

fn is_heard_walking(species: &Species) -> bool {
    !species.gait.silent && species.body.flies.is_none()
}

/// A crawler gets down as it comes to a duct, and up again when there is room.
fn posture(world: &World, id: ActorId, wish: Vec2) -> Shape {
    let body = &world.species(id).body;
    let upright = Shape { height: body.height, ..world.shape(id) };
    if !body.crawls {
        return upright;
    }
    let actor = &world[id];
    let ahead = actor.spot() + wish.normalize_or_zero() * (body.radius + DUCKS_AHEAD);
    let has_no_room = || world.grid.footing(actor.spot(), upright).roof < actor.feet.z + body.height;
    let is_down =
        world.grid.glance(Cell::at(ahead)).is_duct() || (actor.height < body.height && has_no_room());
    Shape { height: body.height_in(is_down), ..upright }
}

pub fn take_stride(world: &mut World, id: ActorId, stride: &Stride, events: &mut Vec<Event>) {
    let actor = &mut world[id];
    actor.previous = actor.feet;
    actor.feet = stride.feet;
    actor.height = stride.height;
    actor.velocity = stride.velocity.extend(if stride.is_grounded { 0.0 } else { stride.climb });
    actor.stride = stride.walked;
    if stride.makes_a_footfall {
        events.push(Event::Step { actor: id });
    }
    if let Some(landing) = stride.sent_to {
        teleport(world, id, landing, events);
    }
}

/// The speed at which a body rises in this tick, or falls.
fn climb_rate(world: &World, id: ActorId, floor: f32) -> f32 {
    let actor = &world[id];
    let intent = &actor.intent;
    let falling = actor.velocity.z - GRAVITY * Ticks::DT;
    match intent.altitude {
        _ if !actor.is_alive() => falling,
        Some(altitude) => {
            // It gets to its height as it gets to its point, which makes the line straight.
            let seconds = intent.toward.map_or(0.0, |point| actor.distance_to(point) / intent.speed.max(0.1));
            ((altitude - actor.feet.z) / seconds.max(0.3)).clamp(-FASTEST_CLIMB, FASTEST_CLIMB)
        }
        None if world.species(id).body.flies.is_some() => 0.0,
        None if intent.hops && intent.toward.is_some() && actor.feet.z <= floor => HOP_SPEED,
        None => falling,
    }
}

pub fn teleport(world: &mut World, id: ActorId, to: Cell, events: &mut Vec<Event>) {
    let tile = world.grid[to];
    if tile.roof() - tile.floor < world[id].height {
        return;
    }
    let arrival = to.middle().extend(tile.floor);
    puffs::teleport(world, world[id].feet, events);
    puffs::teleport(world, arrival, events);
    events.push(Event::Mechanism { cell: to, kind: Mechanism::Teleport });
    let actor = &mut world[id];
    actor.feet = arrival;
    actor.previous = arrival;
    actor.velocity = Vec3::ZERO;
    actor.intent.toward = None;
}
