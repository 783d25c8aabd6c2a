//! Screams and reports: when a creature owes the others a call, and when it makes one.

use super::backup;
use super::verdict::Verdict;
use crate::ai::allowance::Effort;
use crate::ai::memory::News;
use crate::ai::senses::Percepts;
use crate::ai::senses::allies;
use crate::ai::subject::Subject;
use crate::content::{Call, Ticks};
use crate::world::{Action, Evidence, Mind, Reason, Stalking};

const SCREAMS_AT_MOST_EVERY: Ticks = Ticks::of(8.0);
/// A report older than this no longer says where the target is.
const REPORT_HOLDS: Ticks = Ticks::of(2.5);
const RENEWS_EVERY: Ticks = Ticks::of(1.0);
/// One that is making for cover calls by then even if it has not got there.
const CALLS_AT_THE_LATEST: Ticks = Ticks::of(4.0);
/// From the start of a call that is cut short to the next try.
const CALLS_AGAIN_AFTER: Ticks = Ticks::of(3.0);

/// Brings `call_due` up to date with all that this thought has sensed and decided.
pub fn review(me: &Subject, mind: &mut Mind, percepts: &Percepts, news: News, verdict: Option<Verdict>) {
    // It will not spoil its own surprise.
    let springs = verdict.is_some_and(Verdict::is_a_surprise);
    if springs || mind.beliefs.contact.is_none() || me.tactics.call == Call::None {
        mind.call_due = None;
        return;
    }
    if has_been_made(me, percepts) {
        mind.call_due = None;
    }
    if mind.beliefs.seen.is_some() {
        owe_for_a_sighting(me, mind, news);
    }
    if mind.reason == Reason::Routed && !me.before.is_hiding() {
        mind.call_due = Some(me.now);
    }
    let goes_in = matches!(verdict, Some(Verdict::GoIn { .. }));
    let has_reached_cover = mind.task.stalking().and_then(Stalking::placed) == Some(me.now);
    let sets_off_for_cover = mind.is_hiding() && !me.before.is_hiding();
    if let Some(due) = &mut mind.call_due {
        if goes_in || has_reached_cover {
            *due = me.now.min(*due);
        } else if sets_off_for_cover {
            *due = me.now + CALLS_AT_THE_LATEST;
        }
    }
}

/// Whether its own call has got out, or an ally beside it has screamed in its place.
fn has_been_made(me: &Subject, percepts: &Percepts) -> bool {
    let by_itself = me.body.called.is_some_and(|called| called >= me.before.thought);
    let by_an_ally = percepts.heard.is_some_and(|heard| {
        heard.evidence == Evidence::Scream && allies::is_as_good_as_here(me, heard.spot)
    });
    by_itself || by_an_ally
}

fn owe_for_a_sighting(me: &Subject, mind: &mut Mind, news: News) {
    let is_reported = me.is_within(REPORT_HOLDS, mind.beliefs.had_report.max(me.body.called));
    let has_the_breath = !me.is_within(SCREAMS_AT_MOST_EVERY, me.body.called);
    let is_news = news == News::Spotted
        || me.species.is_a_lookout()
        || (mind.is_stalking() && !me.is_within(SCREAMS_AT_MOST_EVERY, me.before.beliefs.last_saw));
    let soonest = mind.call_due.or(Some(me.now));
    match me.tactics.call {
        Call::Scream if is_news && has_the_breath => mind.call_due = soonest,
        Call::Report if is_reported => mind.call_due = None,
        Call::Report => mind.call_due = soonest,
        Call::Scream | Call::None => {}
    }
}

/// Whether it has been hit while hiding, and so calls whatever else it is doing.
pub fn yelps(me: &Subject, percepts: &Percepts) -> bool {
    me.tactics.call != Call::None
        && backup::is_hit_while_hiding(me, percepts)
        && !me.is_within(CALLS_AGAIN_AFTER, me.body.called)
}

/// Whether it is time to keep its own report fresh.
pub fn renews(me: &Subject, mind: &Mind) -> bool {
    me.tactics.call == Call::Report
        && mind.beliefs.seen.is_some()
        && me.is_within(REPORT_HOLDS, me.body.called)
        && !me.is_within(RENEWS_EVERY, me.body.called)
}

/// Begins a call that is due, unless an ally is already making one, so that a room does not all stop to scream.
pub fn begin(me: &Subject, mind: &mut Mind) -> Option<Action> {
    let due = mind.call_due?;
    if due > me.now || allies::sees_a_caller(me) || !me.allowance.take(Effort::Call) {
        return None;
    }
    mind.call_due = Some(me.now + CALLS_AGAIN_AFTER);
    Some(Action::Call)
}
