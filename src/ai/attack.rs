//! Stage six: what it does besides moving. It can do one thing at a time: gesture, call or attack.

use rand::seq::IteratorRandom;

use super::senses::Percepts;
use super::subject::Subject;
use super::tactics::{call, last_resort};
use crate::content::{Attack, AttackKind, Ticks};
use crate::world::{ActKind, Action, ActorId, Cue, Mind, Mode};

/// The others close in and wait their turn.
const MOST_ATTACKERS: usize = 3;
const FACES_WITHIN: f32 = 35_f32.to_radians();
/// If the next attack of its pattern cannot land for this long, it makes any that can.
const IMPROVISES_AFTER: Ticks = Ticks::of(2.0);

pub fn choose(me: &Subject, mind: &mut Mind, percepts: &Percepts, cue: Option<Cue>) -> Option<Action> {
    if call::yelps(me, percepts) {
        return Some(Action::Yelp);
    }
    if call::renews(me, mind) {
        return Some(Action::Renew);
    }
    match (me.body.doing(), cue) {
        (None | Some(ActKind::Gesture(_)), Some(cue)) => return Some(Action::Gesture(cue)),
        (Some(ActKind::Gesture(cue)), None) if cue.is_made_in_passing() => return strike(me, mind),
        (Some(_), _) => return None,
        (None, None) => {}
    }
    // It strikes first, and calls between blows.
    strike(me, mind).or_else(|| call::begin(me, mind))
}

fn strike(me: &Subject, mind: &mut Mind) -> Option<Action> {
    let target = mind.beliefs.seen.filter(|_| me.body.ready <= me.now)?;
    let is_desperate = last_resort::is_called_for(me, mind, &me.world[target]);
    if mind.mode() != Mode::Fight && !is_desperate {
        return None;
    }
    let attackers = me.world.crowd.attacks_on(target);
    let phases_begun = me.body.phases_begun;
    // A boss does not queue behind its own minions.
    let must_wait = attackers >= MOST_ATTACKERS && me.species.pattern(phases_begun).is_empty();
    if must_wait || me.body.turn_to(me.world[target].spot()).abs() > FACES_WITHIN {
        return None;
    }
    let attacks = &me.species.attacks;
    let can_land =
        |&index: &usize| attacks[index].last_resort == is_desperate && can_land(me, &attacks[index], target);
    let index = match me.species.attack_at(phases_begun, me.body.attacks_made) {
        Some(next) if can_land(&next) => next,
        Some(_) if me.now - me.body.ready < IMPROVISES_AFTER => return None,
        _ => {
            let in_use =
                (0..attacks.len()).filter(|&index| !me.species.holds_back(phases_begun, &attacks[index]));
            in_use.filter(can_land).choose(&mut mind.dice)?
        }
    };
    Some(Action::Attack { index, target })
}

fn can_land(me: &Subject, attack: &Attack, target: ActorId) -> bool {
    (attack.nearest..=attack.range).contains(&me.gap_to(target).max(0.0))
        && spans(me, attack, me.world[target].chest().z - me.body.chest().z)
        && (attack.kind != AttackKind::Lunge || me.can_run_to(me.world[target].spot()))
        && me.body.has_a_shot_at(&me.world[target], &me.world.grid)
}

pub fn has_one_that_can_land(me: &Subject, target: ActorId) -> bool {
    me.species.usual_attacks().any(|attack| can_land(me, attack, target))
}

/// Whether an attack of its could land on one whose chest is `rise` above its own.
pub fn spans(me: &Subject, attack: &Attack, rise: f32) -> bool {
    attack.kind.is_ranged() || rise.abs() <= me.body.height.max(0.6)
}
