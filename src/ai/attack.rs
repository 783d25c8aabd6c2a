//! Stage six: what it does besides moving. It can do one thing at a time: gesture, call or attack.

use rand::seq::IteratorRandom;

use super::memory::REPORT_HOLDS;
use super::{Subject, senses};
use crate::content::{Attack, Call, Ticks};
use crate::world::{ActKind, Action, ActorId, Cue, Mind, Mode, Resolve};

/// The others close in and wait their turn.
const MOST_ATTACKERS: usize = 3;
const FACES_WITHIN: f32 = 35_f32.to_radians();
const RENEWS_EVERY: Ticks = Ticks::of(1.0);
/// From the start of a call that is cut short to the next try.
const CALLS_AGAIN_AFTER: Ticks = Ticks::of(3.0);

/// If the next attack of its pattern cannot land for this long, it makes any that can.
const IMPROVISES_AFTER: Ticks = Ticks::of(2.0);

pub fn choose(me: &Subject, mind: &mut Mind, cue: Option<Cue>) -> Option<Action> {
    let is_reporting =
        me.tactics.call == Call::Report && mind.seen.is_some() && me.is_within(REPORT_HOLDS, me.body.called);
    if is_reporting && !me.is_within(RENEWS_EVERY, me.body.called) {
        return Some(Action::Renew);
    }
    match (me.body.act.map(|act| act.kind), cue) {
        (None | Some(ActKind::Gesture(_)), Some(cue)) => return Some(Action::Gesture(cue)),
        (Some(_), _) => return None,
        (None, None) => {}
    }
    // One that has been hiding calls before all else. Any other strikes first, and calls between blows.
    let strike = strike(me, mind);
    let is_due = mind.call_due.is_some_and(|due| due <= me.now);
    if is_due && (strike.is_none() || mind.resolve != Resolve::Undecided) && !senses::sees_a_caller(me) {
        mind.call_due = Some(me.now + CALLS_AGAIN_AFTER);
        return Some(Action::Call);
    }
    strike
}

fn strike(me: &Subject, mind: &mut Mind) -> Option<Action> {
    let target = mind.seen.filter(|_| mind.mode == Mode::Fight && me.body.ready <= me.now)?;
    let attackers = me.world.crowd.assailed.iter().filter(|&&other| other == target).count();
    // A boss does not queue behind its own minions.
    let must_wait = attackers >= MOST_ATTACKERS && me.species.temper.pattern.is_empty();
    if must_wait || me.body.turn_to(me.world[target].spot()).abs() > FACES_WITHIN {
        return None;
    }
    let attacks = &me.species.attacks;
    let can_land = |index: &usize| can_land(me, &attacks[*index], target);
    let index = match me.species.attack_at(me.body.attacks_made) {
        Some(next) if can_land(&next) || me.now - me.body.ready < IMPROVISES_AFTER => {
            Some(next).filter(can_land)
        }
        _ => (0..attacks.len()).filter(can_land).choose(&mut mind.dice),
    };
    Some(Action::Attack { index: index?, target })
}

fn can_land(me: &Subject, attack: &Attack, target: ActorId) -> bool {
    let rise = (me.world[target].chest().z - me.body.chest().z).abs();
    (attack.nearest..=attack.range).contains(&me.gap_to(target).max(0.0))
        && (attack.kind.is_ranged() || rise <= me.body.height.max(0.6))
        && me.body.has_sight_of(&me.world[target], &me.world.grid)
}
