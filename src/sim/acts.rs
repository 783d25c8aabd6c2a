//! Letting creatures think, and carrying out what they begin.

use super::{combat, noise, shots};
use crate::ai;
use crate::content::{AttackKind, Ticks};
use crate::world::{Act, Action, ActorId, Cue, Deed, Event, World};

/// Each creature thinks on one tick in this many, in turn.
const THINKS_EVERY: u32 = 4;
const CALL_WINDUP: Ticks = Ticks::of(1.0);
const CALL_HOLD: Ticks = Ticks::of(0.4);
const FOLLOW_THROUGH: Ticks = Ticks::of(0.25);
/// A melee blow still lands on a target that has backed off by this much.
const LUNGE: f32 = 0.25;

pub fn think(world: &mut World, events: &mut Vec<Event>) {
    let first = 1 + world.now.0 % THINKS_EVERY;
    for actor in world.ids().skip(first as usize).step_by(THINKS_EVERY as usize) {
        if !world[actor].is_alive() {
            continue;
        }
        let (mind, intent) = ai::think(world, actor);
        let before = &world[actor].mind;
        if let Some(target) = mind.seen.filter(|_| mind.seen != before.seen) {
            events.push(Event::Sighted { actor, target });
        }
        if mind.mode != before.mode {
            events.push(Event::Mode { actor, mode: mind.mode, reason: mind.reason });
        }
        (world[actor].mind, world[actor].intent) = (mind, intent);
        if let Some(action) = intent.action {
            begin(world, actor, action, events);
        }
    }
}

fn begin(world: &mut World, actor: ActorId, action: Action, events: &mut Vec<Event>) {
    let now = world.now;
    let (deed, windup, hold) = match action {
        Action::Renew => return noise::call(world, actor, true, events),
        Action::Call => {
            events.push(Event::Cue { actor, cue: Cue::Inhale });
            (Deed::Call, CALL_WINDUP, CALL_HOLD)
        }
        Action::Gesture(cue) => {
            events.push(Event::Cue { actor, cue });
            (Deed::Gesture(cue), Ticks(0), gesture_length(world, actor, cue))
        }
        Action::Attack { index, target } => {
            events.push(Event::Attack { actor, target });
            let attack = &world.species(actor).attacks[index];
            let windup = attack.windup;
            world[actor].attacks_ready[index] = now + windup + attack.cooldown;
            world.crowd.assailed.push(target);
            (Deed::Attack { index, target }, windup, FOLLOW_THROUGH)
        }
    };
    world[actor].act = Some(Act { deed, began: now, lands: now + windup, ends: now + windup + hold });
}

fn gesture_length(world: &World, actor: ActorId, cue: Cue) -> Ticks {
    let dial = world.stage.profile.difficulty.dials.reaction;
    Ticks::of(match cue {
        Cue::Spot => world.species(actor).senses.reaction.seconds() * dial,
        Cue::Answer | Cue::Rally => 0.5,
        Cue::GiveUp => 0.7,
        Cue::Inhale | Cue::Lurk | Cue::Wait => 0.2,
    })
}

pub fn advance(world: &mut World, events: &mut Vec<Event>) {
    for actor in world.ids() {
        let Some(act) = world[actor].act else { continue };
        match act.deed {
            Deed::Attack { index, target } if act.lands == world.now => {
                land(world, actor, index, target, events)
            }
            Deed::Call if act.lands == world.now => noise::call(world, actor, false, events),
            _ if act.ends <= world.now => world[actor].act = None,
            _ => {}
        }
    }
}

fn land(world: &mut World, id: ActorId, index: usize, target: ActorId, events: &mut Vec<Event>) {
    let stage = world.stage.clone();
    let (attacker, victim) = (&world[id], &world[target]);
    let attack = &stage.rules.species[attacker.species].attacks[index];
    let mut strike = attack.strike();
    strike.damage = (strike.damage as f32 * stage.profile.difficulty.dials.damage).round() as i32;
    match attack.kind {
        AttackKind::Melee => {
            let gap = attacker.distance_to(victim.spot()) - victim.radius;
            if gap <= attack.range + LUNGE && attacker.has_sight_of(victim, &world.grid) {
                let (from, at) = (attacker.spot(), victim.chest());
                combat::hurt(
                    world,
                    target,
                    combat::Hit { by: Some(id), from, at, damage: strike.damage },
                    events,
                );
            }
        }
        AttackKind::Shot => {
            // It shoots at where it believes the target to be, which may have ducked away.
            let believed = attacker.mind.contact.filter(|_| attacker.mind.seen != Some(target));
            let goal = believed.map_or(victim.spot(), |contact| contact.spot);
            let is_chest_open = world.grid.is_clear(attacker.eye(), victim.chest());
            let run =
                goal.extend(if is_chest_open { victim.chest().z } else { victim.eye().z }) - attacker.eye();
            let aim = shots::Aim::along(run);
            shots::fire(world, id, &strike, aim, None, events);
        }
    }
}
