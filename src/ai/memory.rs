//! Stage two: keeping one contact up to date, and giving it up.

use super::Subject;
use super::senses::{BESIDE, Percepts};
use crate::content::{Call, Goal, Pursue, Roam, Ticks};
use crate::world::{Contact, Cue, Evidence, Mind, Mode, Prowling, Resolve};

const LOOKS_ROUND_FOR: Ticks = Ticks::of(2.5);
/// A target that was out of sight for less than this is no surprise.
const STILL_EXPECTED: Ticks = Ticks::of(5.0);
const SCREAMS_AT_MOST_EVERY: Ticks = Ticks::of(8.0);
/// A report older than this no longer says where the target is.
pub const REPORT_HOLDS: Ticks = Ticks::of(2.5);
/// Once it has backed off, no hit drives it off again for this long.
const STUBBORN_FOR: Ticks = Ticks::of(6.0);
const FEELS_SAFE_AFTER: Ticks = Ticks::of(2.0);
/// No lead is followed for longer, whatever gets in the way.
const TRAIL_GOES_COLD: Ticks = Ticks::of(120.0);

/// Takes in what was sensed, and gives the cue that shows it.
pub fn remember(me: &Subject, mind: &mut Mind, percepts: &Percepts) -> Option<Cue> {
    if me.body.called.is_some_and(|called| called >= mind.thought) {
        mind.call_due = None;
    }
    let is_said_for_it = percepts
        .heard
        .is_some_and(|heard| heard.evidence == Evidence::Scream && me.body.distance_to(heard.spot) <= BESIDE);
    if is_said_for_it {
        mind.call_due = None;
    }
    if let Some(report) = percepts.heard.filter(|heard| heard.evidence == Evidence::Report) {
        mind.had_report = Some(report.when);
    }
    mind.grudge = percepts.struck.and_then(|blow| blow.by).or(mind.grudge);
    mind.seen = percepts.seen;
    let temper = &me.species.temper;
    if temper.goal == Goal::Ignore {
        mind.grudge = mind.grudge.or(percepts.seen.filter(|&id| !me.fears(id)));
    }
    if temper.relentless {
        let roused_by = percepts.seen.or(percepts.struck.and_then(|blow| blow.by));
        let roused_by = roused_by.or(percepts.presence.map(|presence| presence.who));
        mind.quarry = mind.quarry.filter(|&id| me.world[id].is_alive()).or(roused_by);
    }
    let can_be_driven_off =
        temper.backs_off.0 > 0 && !me.is_within(temper.backs_off + STUBBORN_FOR, mind.driven_off);
    if let Some(blow) = percepts.struck.filter(|_| can_be_driven_off) {
        mind.driven_off = Some(blow.when);
    }
    let cue = match percepts.seen {
        Some(target) => see(me, mind, me.world[target].spot()),
        None => {
            note_safe_place(me, mind);
            take_lead(me, mind, percepts).or_else(|| fade(me, mind))
        }
    };
    if mind.contact.is_some() {
        mind.alerted = true;
        mind.post = mind.post.filter(|_| mind.roam == Roam::Stay);
    }
    cue
}

fn see(me: &Subject, mind: &mut Mind, spot: glam::Vec2) -> Option<Cue> {
    let is_expected = |old: Contact| {
        matches!(old.evidence, Evidence::Seen | Evidence::Report | Evidence::Trail)
            && me.now - old.when < STILL_EXPECTED
    };
    let is_news = mind.resolve == Resolve::Undecided && !mind.contact.is_some_and(is_expected);
    mind.contact = Some(Contact { spot, when: me.now, evidence: Evidence::Seen });
    mind.arrived = None;
    let owes_call = match me.tactics.call {
        Call::None => false,
        Call::Scream => is_news && !me.is_within(SCREAMS_AT_MOST_EVERY, me.body.called),
        Call::Report => !me.is_within(REPORT_HOLDS, mind.had_report.max(me.body.called)),
    };
    if owes_call {
        mind.call_due.get_or_insert(me.now);
    } else if me.tactics.call == Call::Report {
        mind.call_due = None;
    }
    is_news.then_some(Cue::Spot)
}

fn note_safe_place(me: &Subject, mind: &mut Mind) {
    if mind.safe_cells[0] != Some(me.body.cell()) {
        mind.safe_cells.rotate_right(1);
        mind.safe_cells[0] = Some(me.body.cell());
    }
}

fn take_lead(me: &Subject, mind: &mut Mind, percepts: &Percepts) -> Option<Cue> {
    let knows_better = mind.resolve != Resolve::Undecided;
    let felt =
        percepts.struck.map(|blow| Contact { spot: blow.from, when: blow.when, evidence: Evidence::Pain });
    let told = (percepts.informant.and_then(|ally| me.world[ally].mind.contact))
        .filter(|theirs| !knows_better || mind.contact.is_none_or(|own| own.when < theirs.when))
        .map(|theirs| Contact { evidence: Evidence::Word, ..theirs });
    // A scream says only where an ally is, which is less than one that has seen the target knows.
    let saw_lately =
        mind.contact.is_some_and(|own| own.evidence == Evidence::Seen && me.now - own.when < STILL_EXPECTED);
    let heard =
        percepts.heard.filter(|heard| heard.evidence != Evidence::Scream || !(knows_better || saw_lately));
    let lead = percepts.presence.map(|presence| presence.contact).or(felt).or(told).or(heard)?;
    let was_idle = mind.contact.replace(lead).is_none();
    mind.arrived = None;
    match lead.evidence {
        Evidence::Scream => Some(Cue::Answer),
        Evidence::Report if was_idle => Some(Cue::Answer),
        _ => None,
    }
}

fn fade(me: &Subject, mind: &mut Mind) -> Option<Cue> {
    let contact = mind.contact?;
    if mind.is_hiding() || me.body.is_escaping() || me.is_within(me.species.temper.backs_off, mind.driven_off)
    {
        return None;
    }
    let has_looked = mind.arrived.is_some_and(|arrived| me.now - arrived >= LOOKS_ROUND_FOR);
    let is_out_of_mind = match mind.mode {
        Mode::Flee => me.now - contact.when > FEELS_SAFE_AFTER,
        _ => contact.evidence == Evidence::Seen && me.tactics.pursue == Pursue::InSight,
    };
    if !(has_looked || is_out_of_mind || me.now - contact.when > TRAIL_GOES_COLD) {
        return None;
    }
    if has_looked {
        // It takes up the search from here, not from wherever it was going before.
        mind.prowling = Prowling { restless_until: mind.prowling.restless_until, ..Prowling::default() };
    }
    (mind.contact, mind.arrived, mind.call_due, mind.hideout) = (None, None, None, None);
    (mind.resolve, mind.watched_since, mind.whim) = (Resolve::Undecided, None, None);
    mind.grudge = mind.grudge.filter(|_| me.species.temper.goal != Goal::Ignore);
    (mind.mode != Mode::Flee).then_some(Cue::GiveUp)
}
