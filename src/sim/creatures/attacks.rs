//! A creature's attack, once its wind-up is over.

use glam::Vec3;

use super::theft;
use crate::content::{Attack, AttackKind, Ticks};
use crate::sim::damage::{self, Wound};
use crate::sim::weapons::{self, Aim};
use crate::space::GRAVITY;
use crate::world::{Act, ActKind, ActorId, Event, World};

pub const LEAP_LASTS: Ticks = Ticks::of(0.5);
pub const LUNGE_LASTS: Ticks = Ticks::of(0.4);
/// In cells a second.
const LUNGE_SPEED: f32 = 11.0;
/// The share of that which is left when it meets its target, or lands.
const SKID: f32 = 0.1;
/// The share of its target's speed that it allows for: it cannot tell whether that will be kept up.
const LUNGE_LEADS_BY: f32 = 0.5;
const BETWEEN_SHOTS: Ticks = Ticks::of(0.14);
/// A blow still lands on a target that has backed off by this much.
const STRETCH: f32 = 0.25;
/// In the air, it hurts what comes this near its body.
const LEAPERS_REACH: f32 = 0.12;
const LUNGERS_REACH: f32 = 0.2;

/// Where an attack that is beginning means to strike. A lunge that leads allows for its own wind-up and flight.
pub fn mark(world: &World, actor: ActorId, target: ActorId, attack: &Attack) -> Vec3 {
    let victim = &world[target];
    if attack.kind != AttackKind::Lunge || !attack.leads {
        return victim.chest();
    }
    let drift = victim.velocity.truncate() * LUNGE_LEADS_BY;
    let at_take_off = victim.spot() + drift * attack.windup.seconds();
    let flight = (world[actor].distance_to(at_take_off) / LUNGE_SPEED).min(LUNGE_LASTS.seconds());
    (at_take_off + drift * flight).extend(victim.chest().z)
}

/// Called on each tick from the end of the wind-up until nothing is left of the attack.
pub fn deliver(world: &mut World, actor: ActorId, mut act: Act, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    let ActKind::Attack { index, target, mark, left } = &mut act.kind else { return };
    let attack = &rules.species[world[actor].species].attacks[*index];
    let target = *target;
    let gap = world[actor].distance_to(world[target].spot()) - world[target].radius;
    let landed = match attack.kind {
        AttackKind::Leap | AttackKind::Lunge => {
            if act.lands == world.now && attack.kind == AttackKind::Leap {
                leap(world, actor, target);
            } else if act.lands == world.now {
                lunge(world, actor, *mark);
            }
            let reach = if attack.kind == AttackKind::Lunge { LUNGERS_REACH } else { LEAPERS_REACH };
            let has_met = gap <= world[actor].radius + reach;
            if !has_met && world.now + Ticks(1) < act.ends {
                return;
            }
            if attack.kind == AttackKind::Lunge {
                world[actor].velocity *= Vec3::new(SKID, SKID, 1.0);
            }
            Some(has_met && blow(world, actor, target, attack, events))
        }
        AttackKind::Melee | AttackKind::Steal if attack.spins => {
            Some(sweep(world, actor, target, attack, events))
        }
        AttackKind::Melee | AttackKind::Steal => {
            Some(gap <= attack.range + STRETCH && blow(world, actor, target, attack, events))
        }
        AttackKind::Shot | AttackKind::Lob => {
            shoot(world, actor, target, *mark, attack, events);
            None
        }
    };
    events.push(Event::Struck { actor, target, attack: *index, landed });
    *left -= 1;
    if *left > 0 {
        act.lands = world.now + BETWEEN_SHOTS;
        act.ends = act.ends + BETWEEN_SHOTS;
        world[actor].ready = world[actor].ready + BETWEEN_SHOTS;
    }
    // Its own blast may have staggered or killed it.
    if world[actor].attacking().is_some() {
        world[actor].act = Some(act);
    }
}

fn dealt(world: &World, attack: &Attack) -> i32 {
    (attack.damage as f32 * world.dials().damage).round() as i32
}

/// Says whether it landed.
fn blow(
    world: &mut World,
    actor: ActorId,
    target: ActorId,
    attack: &Attack,
    events: &mut Vec<Event>,
) -> bool {
    let attacker = &world[actor];
    let victim = &world[target];
    if !victim.is_alive() || !attacker.can_touch(victim, &world.grid) {
        return false;
    }
    let from = attacker.spot();
    let at = victim.chest();
    let damage = dealt(world, attack);
    if damage > 0 {
        damage::hurt(world, target, Wound::plain(Some(actor), from, at, damage), events);
    }
    world[target].velocity += ((at.truncate() - from).normalize_or_zero() * attack.shove).extend(0.0);
    if attack.kind == AttackKind::Steal
        && let Some(player) = world[target].player
    {
        theft::steal(world, actor, player, events);
    }
    true
}

/// Strikes everyone in range who is not of its faction, and says whether `target` was among them.
fn sweep(
    world: &mut World,
    actor: ActorId,
    target: ActorId,
    attack: &Attack,
    events: &mut Vec<Event>,
) -> bool {
    let is_caught = |&id: &ActorId| {
        weapons::can_hit(world, actor, id)
            && world[actor].distance_to(world[id].spot()) - world[id].radius <= attack.range + STRETCH
    };
    let caught: Vec<ActorId> =
        world.crowd.around(world[actor].spot(), attack.range + 1.0).filter(is_caught).collect();
    let mut has_met = false;
    for id in caught {
        let landed = blow(world, actor, id, attack, events);
        if landed && id == target {
            has_met = true;
        }
    }
    has_met
}

fn leap(world: &mut World, actor: ActorId, target: ActorId) {
    let flight = LEAP_LASTS.seconds() * 0.85;
    world[actor].velocity =
        ((world[target].spot() - world[actor].spot()) / flight).extend(GRAVITY * flight / 2.0);
}

/// Low and straight, whatever has become of its target.
fn lunge(world: &mut World, actor: ActorId, mark: Vec3) {
    let way = (mark.truncate() - world[actor].spot()).normalize_or(world[actor].facing.ahead());
    world[actor].velocity = (way * LUNGE_SPEED).extend(GRAVITY * LUNGE_LASTS.seconds() / 3.0);
}

fn shoot(
    world: &mut World,
    actor: ActorId,
    target: ActorId,
    mark: Vec3,
    attack: &Attack,
    events: &mut Vec<Event>,
) {
    let attacker = &world[actor];
    let victim = &world[target];
    let missiles = &world.stage.rules.missiles;
    let mut strike = attack.strike();
    strike.damage = dealt(world, attack);
    let is_chest_open = world.grid.is_clear(attacker.eye(), victim.chest());
    let height = if is_chest_open { victim.chest().z } else { victim.eye().z };
    let speed = strike.missile.and_then(|name| missiles.find(name)).map(|id| missiles[id].speed);
    let goal = match attacker.mind.beliefs.contact {
        _ if attack.kind == AttackKind::Lob => mark,
        // It shoots at where it believes the target to be, which may have ducked away.
        Some(believed) if attacker.mind.beliefs.seen != Some(target) => believed.spot.extend(height),
        _ => {
            let lead = match speed {
                Some(speed) if attack.leads => attacker.distance_to(victim.spot()) / speed.max(1.0),
                _ => 0.0,
            };
            (victim.spot() + victim.velocity.truncate() * lead).extend(height)
        }
    };
    let aim = Aim::along(goal - attacker.eye());
    weapons::shoot(world, actor, &strike, aim, None, events);
}
