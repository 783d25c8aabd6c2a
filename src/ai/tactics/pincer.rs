//! Going round a target, and holding out of its sight until the whole pack can strike at once.

use super::spring;
use super::verdict::Verdict;
use crate::ai::allowance::Effort;
use crate::ai::navigation::narrows;
use crate::ai::senses::pack::LARGEST_PACK;
use crate::ai::subject::{A_LONG_RUN, Subject};
use crate::content::{Assault, Bearing, Ticks};
use crate::world::{Actor, Contact, Evidence, Mind, Mode, Reason, Stalking, Task};

/// From further off than this it only makes for the place.
const GOES_ROUND_WITHIN: f32 = 28.0;
/// Nearer than this to a target that it sees, it is too late to go round.
const PEELS_OFF_FROM: f32 = 7.0;
const A_QUEUE: usize = 2;
const IN_LINE_WITHIN: f32 = 20_f32.to_radians();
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

/// One that has its target in sight attacks at once, unless it would only join a queue.
fn begin(me: &Subject, mind: &Mind, contact: Contact) -> Option<Verdict> {
    if mind.beliefs.seen.is_some() {
        let peels_off = !is_one_too_many(me, mind) && would_queue(me, contact);
        return Some(if peels_off {
            Verdict::Flank(Reason::GoingRound)
        } else {
            Verdict::go_in(me, Reason::Sees)
        });
    }
    let has_been_there = mind.task.looking_since().is_some();
    let is_near = me.body.distance_to(contact.spot) <= GOES_ROUND_WITHIN;
    let goes_straight_there =
        matches!(contact.evidence, Evidence::Trail | Evidence::Corpse | Evidence::Decoy);
    let goes_round = is_near && !is_one_too_many(me, mind) && !has_been_there && !goes_straight_there;
    let has_a_way = || !mind.is_barred() && me.has_a_way_to(contact.spot, &me.through_locks());
    (goes_round && has_a_way()).then_some(Verdict::Flank(Reason::GoingRound))
}

/// Whether allies are already going in through the same gap, and there is another way.
fn would_queue(me: &Subject, contact: Contact) -> bool {
    let side = |body: &Actor| Bearing::along(body.spot() - contact.spot);
    let is_in_line = |ally: &&Actor| {
        ally.mind.committed.is_some() && side(me.body).turn_to(side(ally)).abs() <= IN_LINE_WITHIN
    };
    let distance = me.body.distance_to(contact.spot);
    let allies = me.world.crowd.around(me.body.spot(), distance).filter(|&id| me.is_ally(id));
    distance >= PEELS_OFF_FROM
        && allies.map(|id| &me.world[id]).filter(is_in_line).nth(A_QUEUE - 1).is_some()
        && me.allowance.take(Effort::Cover)
        && narrows::have_a_way_round(me, contact.spot)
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
    if spent < GOES_ROUND_AT_MOST && is_locked_out(me, contact) {
        return None;
    }
    // Alone, it has nobody to cry to.
    Some(if me.pack().next().is_some() { reason } else { Reason::Lead(contact.evidence) })
}

/// Whether it is waiting behind a door that only its target can open.
fn is_locked_out(me: &Subject, contact: Contact) -> bool {
    !me.is_within_a_run_of(contact.spot, A_LONG_RUN)
        && me.would_be_within_a_run_of(contact.spot, A_LONG_RUN, &me.through_locks())
}

pub fn flank(me: &Subject, mind: &mut Mind, reason: Reason) {
    mind.reason = reason;
    if mind.mode() != Mode::Flank {
        mind.task = Task::Flank(Stalking { since: me.now, ..Stalking::default() });
    }
}
