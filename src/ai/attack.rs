//! Stage six: what it does besides moving. It can do one thing at a time: gesture, call or attack.

use super::memory::REPORT_HOLDS;
use super::{Subject, senses};
use crate::content::{Attack, AttackKind, Call, Ticks};
use crate::world::{Action, ActorId, Cue, Deed, Mind, Mode, Resolve};

/// The others close in and wait their turn.
const MOST_ATTACKERS: usize = 3;
const FACES_WITHIN: f32 = 35_f32.to_radians();
const RENEWS_EVERY: Ticks = Ticks::of(1.0);
/// From the start of a call that is cut short to the next try.
const CALLS_AGAIN_AFTER: Ticks = Ticks::of(3.0);

pub fn choose(me: &Subject, mind: &mut Mind, cue: Option<Cue>) -> Option<Action> {
    let is_reporting =
        me.tactics.call == Call::Report && mind.seen.is_some() && me.is_within(REPORT_HOLDS, me.body.called);
    if is_reporting && !me.is_within(RENEWS_EVERY, me.body.called) {
        return Some(Action::Renew);
    }
    match (me.body.act.map(|act| act.deed), cue) {
        (None | Some(Deed::Gesture(_)), Some(cue)) => return Some(Action::Gesture(cue)),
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

fn strike(me: &Subject, mind: &Mind) -> Option<Action> {
    let target = mind.seen.filter(|_| mind.mode == Mode::Fight)?;
    let attackers = me.world.crowd.assailed.iter().filter(|&&other| other == target).count();
    if attackers >= MOST_ATTACKERS || me.body.turn_to(me.world[target].spot()).abs() > FACES_WITHIN {
        return None;
    }
    let mut attacks = me.species.attacks.iter().zip(&me.body.attacks_ready);
    let index = attacks.position(|(attack, &ready)| ready <= me.now && can_land(me, attack, target))?;
    Some(Action::Attack { index, target })
}

fn can_land(me: &Subject, attack: &Attack, target: ActorId) -> bool {
    me.gap_to(target) <= attack.range
        && match attack.kind {
            AttackKind::Melee => {
                (me.world[target].chest().z - me.body.chest().z).abs() <= me.body.height.max(0.6)
            }
            AttackKind::Shot => me.body.has_sight_of(&me.world[target], &me.world.grid),
        }
}
