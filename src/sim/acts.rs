//! Letting creatures think, and timing what they begin.

use rand::RngExt;

use super::{attacks, noise, theft};
use crate::ai;
use crate::content::{AttackKind, Ticks};
use crate::world::{Act, ActKind, Action, ActorId, Cue, Event, World};

/// Each creature thinks on one tick in this many, in turn.
const THINKS_EVERY: u32 = 4;
const CALL_WINDUP: Ticks = Ticks::of(1.0);
const CALL_HOLD: Ticks = Ticks::of(0.4);
const FOLLOW_THROUGH: Ticks = Ticks::of(0.25);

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
    let (now, rules) = (world.now, world.stage.rules.clone());
    let (kind, windup, hold) = match action {
        Action::Renew => return noise::call(world, actor, true, events),
        Action::Escape => return theft::escape(world, actor, events),
        Action::Call => {
            events.push(Event::Cue { actor, cue: Cue::Inhale });
            (ActKind::Call, CALL_WINDUP, CALL_HOLD)
        }
        Action::Gesture(cue) => {
            events.push(Event::Cue { actor, cue });
            (ActKind::Gesture(cue), Ticks(0), gesture_length(world, actor, cue))
        }
        Action::Attack { index, target } => {
            events.push(Event::Attack { actor, target });
            let attack = &rules.species[world[actor].species].attacks[index];
            let left = world.dice.random_range(attack.burst.low as u32..=attack.burst.high as u32);
            world[actor].ready = now + attack.windup + attack.cooldown;
            world[actor].attacks_made += 1;
            world.crowd.assailed.push(target);
            let hold = if attack.kind == AttackKind::Leap { attacks::LEAP_LASTS } else { FOLLOW_THROUGH };
            (ActKind::Attack { index, target, mark: world[target].chest(), left }, attack.windup, hold)
        }
    };
    world[actor].act = Some(Act { kind, began: now, lands: now + windup, ends: now + windup + hold });
}

fn gesture_length(world: &World, actor: ActorId, cue: Cue) -> Ticks {
    let dial = world.stage.profile.difficulty.dials.reaction;
    Ticks::of(match cue {
        Cue::Spot => world.species(actor).senses.reaction.seconds() * dial,
        Cue::Answer | Cue::Rally => 0.5,
        Cue::GiveUp => 0.7,
        Cue::Fidget | Cue::Display => 1.2,
        Cue::Inhale | Cue::Lurk | Cue::Wait => 0.2,
    })
}

pub fn advance(world: &mut World, events: &mut Vec<Event>) {
    for actor in world.ids() {
        let Some(act) = world[actor].act else { continue };
        match act.kind {
            _ if act.ends <= world.now => world[actor].act = None,
            ActKind::Attack { left: 1.., .. } if act.lands <= world.now => {
                attacks::deliver(world, actor, act, events)
            }
            ActKind::Call if act.lands == world.now => noise::call(world, actor, false, events),
            _ => {}
        }
    }
}
