//! Stage two: keeping a creature's beliefs up to date, and giving up its one contact.

use glam::Vec2;

use super::senses::Percepts;
use super::subject::Subject;
use crate::content::{Bearing, Goal, Pursue, Ticks};
use crate::world::{ActorId, Beliefs, Contact, Cue, Evidence, Mode, Pack, Task};

const LOOKS_ROUND_FOR: Ticks = Ticks::of(2.5);
/// A target that was out of sight for less than this is no surprise.
const STILL_EXPECTED: Ticks = Ticks::of(5.0);
/// Once it has backed off, no hit drives it off again for this long.
const STUBBORN_FOR: Ticks = Ticks::of(6.0);
const STAYS_CORNERED_FOR: Ticks = Ticks::of(1.0);
const FEELS_SAFE_AFTER: Ticks = Ticks::of(2.0);
/// Leads this soon after each other show which way a target is going.
const ONE_RUN_WITHIN: Ticks = Ticks::of(1.5);
/// With no way to its target, it takes a scream from this near to be about the same one.
const STUCK_TOGETHER_WITHIN: f32 = 10.0;
/// No lead is followed for longer, whatever gets in the way.
const TRAIL_GOES_COLD: Ticks = Ticks::of(120.0);

/// What this thought has done to its contact.
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    None,
    /// It sees a target that it did not expect.
    Spotted,
    StillSees,
    /// It has a call to answer.
    Called,
    FreshLead,
    /// It has come on a dead ally.
    FoundDead,
    /// It has been to the end of its lead, and found nobody.
    FoundNobody,
    LostInterest,
    /// It has run far enough.
    FeelsSafe,
}

impl News {
    /// How it shows.
    pub fn cue(self) -> Option<Cue> {
        match self {
            Self::Spotted => Some(Cue::Spot),
            Self::Called => Some(Cue::Answer),
            Self::FoundDead => Some(Cue::Mourn),
            Self::FoundNobody | Self::LostInterest => Some(Cue::GiveUp),
            Self::None | Self::StillSees | Self::FreshLead | Self::FeelsSafe => None,
        }
    }
}

pub fn remember(me: &Subject, beliefs: &mut Beliefs, percepts: &Percepts) -> News {
    beliefs.seen = percepts.seen;
    beliefs.last_felt = percepts.struck.map(|blow| blow.when).or(beliefs.last_felt);
    if let Some(report) = percepts.heard.filter(|heard| heard.evidence == Evidence::Report) {
        beliefs.had_report = Some(report.when);
    }
    note_enemies(me, beliefs, percepts);
    note_setbacks(me, beliefs, percepts);
    note_pack(me, beliefs, percepts);
    let news = if let Some(target) = percepts.seen {
        see(me, beliefs, target)
    } else {
        note_safe_place(me, beliefs);
        match best_lead(me, percepts) {
            Some(lead) => take_lead(beliefs, lead),
            None => fade(me, beliefs),
        }
    };
    if beliefs.contact.is_none() {
        beliefs.pack = Pack::default();
        beliefs.target_faces = None;
    }
    let is_alarming = |contact: Contact| contact.evidence != Evidence::Decoy;
    beliefs.alerted |= beliefs.contact.is_some_and(is_alarming) || percepts.is_woken;
    news
}

/// Whom it has a grudge against, and whom it will never give up on.
fn note_enemies(me: &Subject, beliefs: &mut Beliefs, percepts: &Percepts) {
    let temper = &me.species.temper;
    let attacker = percepts.struck.and_then(|blow| blow.by);
    beliefs.grudge = attacker.or(beliefs.grudge);
    if temper.goal == Goal::Ignore && beliefs.grudge.is_none() {
        beliefs.grudge = percepts.seen.filter(|&id| !me.fears(id));
    }
    let has_a_quarry = beliefs.quarry.is_some_and(|id| me.world[id].is_alive());
    if temper.relentless && !has_a_quarry {
        beliefs.quarry = percepts.seen.or(attacker);
    }
}

/// Being driven off, and finding nowhere to run.
fn note_setbacks(me: &Subject, beliefs: &mut Beliefs, percepts: &Percepts) {
    let backs_off = me.species.temper.backs_off;
    let is_stubborn = backs_off == Ticks(0) || me.is_within(backs_off + STUBBORN_FOR, beliefs.driven_off);
    if let Some(blow) = percepts.struck
        && !is_stubborn
    {
        beliefs.driven_off = Some(blow.when);
    }
    if matches!(&me.before.task, Task::Flee(flight) if flight.is_trapped) {
        beliefs.cornered_until = me.before.thought + STAYS_CORNERED_FOR;
    }
}

fn note_pack(me: &Subject, beliefs: &mut Beliefs, percepts: &Percepts) {
    if let Some(members) = &percepts.pack {
        beliefs.pack.members = members.clone();
        beliefs.pack.counted = Some(me.now);
    }
}

fn see(me: &Subject, beliefs: &mut Beliefs, target: ActorId) -> News {
    let was_expected = beliefs.contact.is_some_and(|old| {
        matches!(old.evidence, Evidence::Seen | Evidence::Report | Evidence::Trail)
            && me.now - old.when < STILL_EXPECTED
    });
    beliefs.contact = Some(Contact { spot: me.world[target].spot(), when: me.now, evidence: Evidence::Seen });
    beliefs.target_faces = Some(me.world[target].facing);
    beliefs.last_saw = Some(me.now);
    if was_expected || me.before.is_resolved() { News::StillSees } else { News::Spotted }
}

fn note_safe_place(me: &Subject, beliefs: &mut Beliefs) {
    if beliefs.safe_cells[0] != Some(me.cell) {
        beliefs.safe_cells.rotate_right(1);
        beliefs.safe_cells[0] = Some(me.cell);
    }
}

fn best_lead(me: &Subject, percepts: &Percepts) -> Option<Contact> {
    let own = me.before.beliefs.contact;
    let is_resolved = me.before.is_resolved();
    let felt =
        percepts.struck.map(|blow| Contact { spot: blow.from, when: blow.when, evidence: Evidence::Pain });
    let told = (percepts.informant.and_then(|ally| me.world[ally].mind.beliefs.contact))
        .filter(|theirs| !is_resolved || own.is_none_or(|own| own.when < theirs.when))
        .map(|theirs| Contact { evidence: Evidence::Word, ..theirs });
    // A scream says only where an ally is, which is less than one that has seen the target knows.
    let saw_lately =
        own.is_some_and(|own| own.evidence == Evidence::Seen && me.now - own.when < STILL_EXPECTED);
    let is_as_stuck =
        |spot: Vec2| me.before.task.barred().is_some() && me.body.distance_to(spot) <= STUCK_TOGETHER_WITHIN;
    let knows_better = |heard: &Contact| is_resolved || saw_lately || is_as_stuck(heard.spot);
    let heard = percepts.heard.filter(|heard| heard.evidence != Evidence::Scream || !knows_better(heard));
    let found = percepts.fallen.map(|spot| Contact { spot, when: me.now, evidence: Evidence::Corpse });
    percepts.trail.or(felt).or(told).or(heard).or(found)
}

fn take_lead(beliefs: &mut Beliefs, lead: Contact) -> News {
    let was_idle = beliefs.contact.is_none();
    beliefs.target_faces = facing_after(beliefs, lead);
    beliefs.contact = Some(lead);
    match lead.evidence {
        Evidence::Scream => News::Called,
        Evidence::Corpse => News::FoundDead,
        Evidence::Report if was_idle => News::Called,
        _ => News::FreshLead,
    }
}

/// One that is heard on the move is taken to face the way that it is going.
fn facing_after(beliefs: &Beliefs, lead: Contact) -> Option<Bearing> {
    let last = beliefs.contact.filter(|last| lead.when - last.when <= ONE_RUN_WITHIN)?;
    match last.spot.distance(lead.spot) {
        ..0.5 => beliefs.target_faces,
        ..6.0 => Some(Bearing::along(lead.spot - last.spot)),
        _ => None,
    }
}

fn fade(me: &Subject, beliefs: &mut Beliefs) -> News {
    let Some(contact) = beliefs.contact else { return News::None };
    let is_backing_off = me.is_within(me.species.temper.backs_off, beliefs.driven_off);
    if me.before.is_stalking() || me.body.is_escaping() || is_backing_off {
        return News::None;
    }
    let news = cause_to_give_up(me, contact);
    if news != News::None {
        beliefs.contact = None;
        if me.species.temper.goal == Goal::Ignore {
            beliefs.grudge = None;
        }
    }
    news
}

fn cause_to_give_up(me: &Subject, contact: Contact) -> News {
    let age = me.now - contact.when;
    if me.before.mode() == Mode::Flee {
        return if age > FEELS_SAFE_AFTER { News::FeelsSafe } else { News::None };
    }
    let has_looked_round =
        me.before.task.looking_since().is_some_and(|since| me.now - since >= LOOKS_ROUND_FOR);
    let is_out_of_mind = contact.evidence == Evidence::Seen && me.tactics.pursue == Pursue::InSight;
    if has_looked_round {
        News::FoundNobody
    } else if is_out_of_mind || age > TRAIL_GOES_COLD {
        News::LostInterest
    } else {
        News::None
    }
}
