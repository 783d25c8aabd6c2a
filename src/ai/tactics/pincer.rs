//! Going round a target, and holding out of its sight until the whole pack can strike at once.

use super::spring;
use super::verdict::Verdict;
use crate::ai::senses::pack::LARGEST_PACK;
use crate::ai::subject::Subject;
use crate::content::{Assault, Ticks};
use crate::world::{Actor, Contact, Evidence, Mind, Mode, Reason, Stalking, Task};

/// From further off than this it only makes for the place.
const GOES_ROUND_WITHIN: f32 = 28.0;
const HOLDS_AT_LEAST: Ticks = Ticks::of(0.3);
/// It takes this long to hear who else is coming.
const GOES_ROUND_AT_LEAST: Ticks = Ticks::of(0.8);
const HOLDS_AT_MOST: Ticks = Ticks::of(4.0);
/// Whatever keeps it from getting placed.
const GOES_ROUND_AT_MOST: Ticks = Ticks::of(20.0);

/// For one that needs no backup, or has it. `None` if it is to go by the shortest way.
pub fn weigh(me: &Subject, mind: &Mind, contact: Contact) -> Option<Verdict> {
    if me.tactics.attack != Assault::Pincer || me.species.attacks.is_empty() {
        return None;
    }
    let Task::Flank(stalking) = &mind.task else {
        return begin(me, mind, contact);
    };
    if is_one_too_many(me, mind) {
        return Some(Verdict::go_in(me, Reason::Lead(contact.evidence)));
    }
    let no_cover = stalking.is_at_a_loss.then_some(Reason::NoCover);
    let cause = no_cover.or_else(|| spring::chance(me, mind, contact));
    Some(match cause.or_else(|| cause_to_stop_holding(me, stalking, contact)) {
        Some(reason) => Verdict::go_in(me, reason),
        None if stalking.placed().is_some() => Verdict::Flank(Reason::Holding),
        None => Verdict::Flank(Reason::GoingRound),
    })
}

/// One that has its target in sight attacks at once.
fn begin(me: &Subject, mind: &Mind, contact: Contact) -> Option<Verdict> {
    if mind.beliefs.seen.is_some() {
        return Some(Verdict::go_in(me, Reason::Sees));
    }
    let has_been_there = mind.task.looking_since().is_some();
    let is_near = me.body.distance_to(contact.spot) <= GOES_ROUND_WITHIN;
    let goes_round =
        is_near && !is_one_too_many(me, mind) && !has_been_there && contact.evidence != Evidence::Trail;
    goes_round.then_some(Verdict::Flank(Reason::GoingRound))
}

/// Only the first of a swarm go round. They are counted in order, so all agree on who those are.
fn is_one_too_many(me: &Subject, mind: &Mind) -> bool {
    mind.beliefs.pack.members.get(LARGEST_PACK - 1).is_some_and(|&last| last < me.id)
}

fn cause_to_stop_holding(me: &Subject, stalking: &Stalking, contact: Contact) -> Option<Reason> {
    let held = stalking.placed().map_or(Ticks(0), |placed| me.now - placed);
    let is_placed = |ally: &Actor| ally.mind.task.stalking().is_none_or(|theirs| theirs.placed().is_some());
    let spent = me.now - stalking.since;
    let reason = if held >= HOLDS_AT_MOST || spent >= GOES_ROUND_AT_MOST {
        Reason::HeldLongEnough
    } else if held >= HOLDS_AT_LEAST && spent >= GOES_ROUND_AT_LEAST && me.pack().all(is_placed) {
        Reason::AllPlaced
    } else {
        return None;
    };
    // Alone, it has nobody to cry to.
    Some(if me.pack().next().is_some() { reason } else { Reason::Lead(contact.evidence) })
}

pub fn flank(me: &Subject, mind: &mut Mind, reason: Reason) {
    mind.reason = reason;
    if mind.mode() != Mode::Flank {
        mind.task = Task::Flank(Stalking { since: me.now, ..Stalking::default() });
    }
}
