//! Coming to a verdict on a contact, and keeping to it.

use super::verdict::Verdict;
use super::{backup, pincer, rout};
use crate::ai::senses::Percepts;
use crate::ai::subject::{A_LONG_RUN, Subject};
use crate::content::Ticks;
use crate::world::{Contact, Evidence, Mind, Reason};

const OVER_AFTER: Ticks = Ticks::of(3.0);
const STILL_ON_WITHIN: f32 = 5.0;

/// `None` if there is nothing to weigh: it has gone in already, or works alone, or has no cause to.
pub fn weigh(me: &Subject, mind: &mut Mind, percepts: &Percepts, contact: Contact) -> Option<Verdict> {
    if mind.committed.is_some_and(|since| is_over(me, mind, since, contact)) {
        mind.call_off_the_attack();
    }
    if let Some(barred) = mind.task.barred() {
        if !barred.can_strike {
            mind.call_off_the_attack();
        }
        return None;
    }
    if mind.committed.is_some() {
        return rout::weigh(me, mind, contact);
    }
    let heard_the_cry = percepts.heard.is_some_and(|heard| heard.evidence == Evidence::WarCry);
    if heard_the_cry && mind.reason != Reason::Routed && me.is_within_a_run_of(contact.spot, A_LONG_RUN) {
        return Some(Verdict::go_in(me, Reason::Rallied));
    }
    if me.tactics.backup > 0 {
        backup::weigh(me, mind, percepts, contact)
    } else {
        pincer::weigh(me, mind, contact)
    }
}

/// An attack that has found nobody is over, and fresh word from further off begins another hunt.
fn is_over(me: &Subject, mind: &Mind, since: Ticks, contact: Contact) -> bool {
    let last_close = mind.beliefs.last_saw.map_or(since, |saw| saw.max(since));
    contact.when > last_close + OVER_AFTER && me.body.distance_to(contact.spot) > STILL_ON_WITHIN
}

pub fn commit(mind: &mut Mind, since: Ticks) {
    mind.committed = Some(since);
    // One that goes in blind is acting on what it knows, so even a forgetful kind gets there.
    if let Some(contact) = &mut mind.beliefs.contact
        && contact.evidence == Evidence::Seen
        && mind.beliefs.seen.is_none()
    {
        contact.evidence = Evidence::Word;
    }
}
