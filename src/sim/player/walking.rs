//! Turning and moving a player's body.

use super::treading;
use crate::sim::noise;
use crate::sim::physics::{self, Jostler};
use crate::world::{Command, Event, Player, PlayerId, STEEPEST_LOOK, World};

/// The share of the gap to the wished velocity that is closed in a tick: the feel of weight.
const GRIP: f32 = 0.19;
const LANDING_DIP: f32 = 0.12;
const DEEPEST_DIP: f32 = 0.45;

pub fn turn(world: &mut World, id: PlayerId, command: Command) {
    let actor = world[id].actor;
    world[actor].facing = command.turn.applied_to(world[actor].facing);
    world[id].look = (world[id].look + command.look.slope()).clamp(-STEEPEST_LOOK, STEEPEST_LOOK);
}

pub fn walk(world: &mut World, id: PlayerId, command: Command, events: &mut Vec<Event>) {
    let actor = world[id].actor;
    let gait = &world.species(actor).gait;
    let facing = world[actor].facing;
    let speed = if command.run { gait.run } else { gait.walk };
    let heading = facing.ahead() * command.forward.share() + facing.right() * command.strafe.share();
    let mut jostler = Jostler::default();
    jostler.find(world, actor);
    let stride =
        physics::plan_stride(world, actor, heading.clamp_length_max(1.0) * speed, GRIP, &mut jostler);
    if stride.lands_hard() {
        world[id].dip += LANDING_DIP;
        events.push(Event::Landed { actor });
    }
    let steps_before = world[actor].steps();
    let from = world[actor].spot();
    let to = stride.spot();
    physics::take_stride(world, actor, &stride, events);
    treading::tread(world, id, from, to, events);
    if world[actor].steps() != steps_before && world.is_running(actor) {
        noise::footfall(world, actor);
    }
    ease_the_climb(world, id);
}

/// The body takes a step up at once, and the eyes follow it smoothly.
fn ease_the_climb(world: &mut World, id: PlayerId) {
    let actor = world[id].actor;
    let body = &mut world[actor];
    let climbed = (body.feet.z - body.previous.z).max(0.0);
    body.previous.z += climbed;
    world[id].dip = (world[id].dip + climbed).min(DEEPEST_DIP) * Player::DIP_LEFT;
}
