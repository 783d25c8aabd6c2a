//! Timing what creatures begin: a gesture, a call or an attack.

use rand::RngExt;

use super::{attacks, theft};
use crate::ai::Cry;
use crate::content::{AttackKind, Ticks};
use crate::sim::noise::{self, Voice};
use crate::world::{Act, ActKind, Action, ActorId, Cue, Event, World};

const CALL_WINDUP: Ticks = Ticks::of(1.0);
const CALL_HOLD: Ticks = Ticks::of(0.4);
const FOLLOW_THROUGH: Ticks = Ticks::of(0.25);

pub fn begin(world: &mut World, actor: ActorId, action: Action, events: &mut Vec<Event>) {
    match action {
        Action::Renew => noise::call(world, actor, Voice::Renewal, events),
        Action::Yelp => noise::call(world, actor, Voice::Yelp, events),
        Action::Escape => theft::escape(world, actor, events),
        Action::Call => {
            events.push(Event::Cue { actor, cue: Cue::Inhale });
            start_act(world, actor, ActKind::Call, CALL_WINDUP, CALL_HOLD);
        }
        Action::Gesture(cue) => {
            events.push(Event::Cue { actor, cue });
            start_act(world, actor, ActKind::Gesture(cue), Ticks(0), gesture_length(world, actor, cue));
        }
        Action::Attack { index, target } => {
            events.push(Event::Attack { actor, target });
            begin_attack(world, actor, index, target);
        }
    }
}

/// It cries out whatever else it is doing, and shows it too if it is doing nothing else.
pub fn cry_out(world: &mut World, actor: ActorId, cry: Cry, events: &mut Vec<Event>) {
    if cry == Cry::Leading {
        noise::war_cry(world, actor);
    }
    if matches!(world[actor].doing(), None | Some(ActKind::Gesture(_))) {
        begin(world, actor, Action::Gesture(Cue::Rally), events);
    } else {
        events.push(Event::Cue { actor, cue: Cue::Rally });
    }
}

fn begin_attack(world: &mut World, actor: ActorId, index: usize, target: ActorId) {
    let rules = world.stage.rules.clone();
    let attack = &rules.species[world[actor].species].attacks[index];
    let left = world.dice.random_range(attack.burst.low as u32..=attack.burst.high as u32);
    let cooldown =
        Ticks::of(attack.cooldown.seconds() / world.species(actor).haste(world[actor].phases_begun));
    world[actor].ready = world.now + attack.windup + cooldown;
    world[actor].attacks_made += 1;
    world.crowd.count_an_attack_on(target);
    let kind = ActKind::Attack { index, target, mark: attacks::mark(world, actor, target, attack), left };
    let hold = match attack.kind {
        AttackKind::Leap => attacks::LEAP_LASTS,
        AttackKind::Lunge => attacks::LUNGE_LASTS,
        _ => FOLLOW_THROUGH,
    };
    start_act(world, actor, kind, attack.windup, hold);
}

fn start_act(world: &mut World, actor: ActorId, kind: ActKind, windup: Ticks, hold: Ticks) {
    let lands = world.now + windup;
    world[actor].act = Some(Act { kind, began: world.now, lands, ends: lands + hold });
}

fn gesture_length(world: &World, actor: ActorId, cue: Cue) -> Ticks {
    let dial = world.stage.profile.difficulty.dials.reaction;
    Ticks::of(match cue {
        Cue::Spot => world.species(actor).senses.reaction.seconds() * dial,
        Cue::Answer | Cue::Rout => 0.5,
        Cue::Rally | Cue::Flank | Cue::Shadow | Cue::Thwarted => 0.35,
        Cue::GiveUp | Cue::Mourn => 0.7,
        Cue::Fidget | Cue::Display => 1.2,
        Cue::Inhale | Cue::Lurk | Cue::Hold | Cue::Wait => 0.2,
    })
}

pub fn advance_acts(world: &mut World, events: &mut Vec<Event>) {
    for actor in world.ids() {
        let Some(act) = world[actor].act else { continue };
        match act.kind {
            _ if act.ends <= world.now => world[actor].act = None,
            ActKind::Attack { left: 1.., .. } if act.lands <= world.now => {
                attacks::deliver(world, actor, act, events)
            }
            ActKind::Call if act.lands == world.now => noise::call(world, actor, Voice::Full, events),
            _ => {}
        }
    }
}
