//! Waiting for backup: whether to hide from an enemy or go in.

use super::verdict::Verdict;
use super::{pincer, spring};
use crate::ai::allowance::Effort;
use crate::ai::navigation::cover;
use crate::ai::senses::{Percepts, allies};
use crate::ai::subject::Subject;
use crate::content::{Assault, Ticks};
use crate::world::{Actor, Contact, Evidence, Mind, Mode, Reason, Stalking, Station, Task};

/// With its target this near, it is too late to hide.
const CORNERED_WITHIN: f32 = 1.2;
/// Hit while hiding, it turns on an attacker this near even if it is alone.
const FIGHTS_BACK_WITHIN: f32 = 4.0;
/// A pincer spreads out, so those this near its target count as gathered.
const GATHERED_WITHIN: f32 = 10.0;
/// If it has only heard its target, and then nothing for this long, it goes to look.
const LISTENS_FOR: Ticks = Ticks::of(4.0);

/// `None` if it has no cause to hide, as when it has only a call to answer.
pub fn weigh(me: &Subject, mind: &Mind, percepts: &Percepts, contact: Contact) -> Option<Verdict> {
    let informant = informant(me, percepts);
    // For those who have their places in a pincer, the signal is the war cry.
    if (me.tactics.attack == Assault::Direct || !mind.is_stalking())
        && let Some(since) = informant.and_then(|ally| ally.committed)
    {
        return Some(Verdict::GoIn { since, reason: Reason::Rallied });
    }
    if mind.mode() == Mode::Flank {
        return pincer::weigh(me, mind, contact);
    }
    if !(mind.is_hiding() || informant.is_some() || knows_its_target_is_near(me, mind, contact)) {
        return None;
    }
    let backup = count(me, contact);
    if backup >= me.tactics.backup && is_ready_to_use_it(me, mind) {
        return pincer::weigh(me, mind, contact).or(Some(Verdict::go_in(me, Reason::HasBackup)));
    }
    Some(match cause_to_go_in_short(me, mind, percepts, contact, backup) {
        Some(reason) => Verdict::go_in(me, reason),
        None => Verdict::Hide(why_it_hides(me, mind, percepts, backup)),
    })
}

fn knows_its_target_is_near(me: &Subject, mind: &Mind, contact: Contact) -> bool {
    match contact.evidence {
        Evidence::Seen => true,
        Evidence::Racket | Evidence::Footfall | Evidence::Pain => {
            me.species.senses.tracks && mind.task.looking_since().is_none()
        }
        _ => false,
    }
}

fn count(me: &Subject, contact: Contact) -> u32 {
    let beside = allies::count_backup(me);
    let near = || me.pack().filter(|ally| ally.distance_to(contact.spot) <= GATHERED_WITHIN);
    let wanted = me.tactics.backup as usize;
    if me.tactics.attack == Assault::Direct || beside >= me.tactics.backup || near().count() < wanted {
        return beside;
    }
    let ways_in = me.world.grid.ways_to_strike(me.cell_at(contact.spot), &me.walker, GATHERED_WITHIN);
    let can_come = |ally: &&Actor| ways_in.length_from(me.cell_at(ally.spot())).is_some();
    beside.max(near().filter(can_come).count() as u32)
}

/// For a pincer, even a whole pack gets out of sight first. It closes the trap if the target stays away.
fn is_ready_to_use_it(me: &Subject, mind: &Mind) -> bool {
    let has_settled = mind.task.stalking().is_some_and(|stalking| stalking.settled.is_some());
    me.tactics.attack == Assault::Direct || (has_settled && mind.beliefs.seen.is_none())
}

fn cause_to_go_in_short(
    me: &Subject,
    mind: &Mind,
    percepts: &Percepts,
    contact: Contact,
    backup: u32,
) -> Option<Reason> {
    let distance = me.body.distance_to(contact.spot);
    let likes_its_chances = me.body.health_share() >= 0.5 && (backup > 0 || distance <= FIGHTS_BACK_WITHIN);
    if me.now - waiting_since(me, percepts) >= me.tactics.patience {
        return Some(Reason::OutOfPatience);
    } else if is_hit_while_hiding(me, percepts) && likes_its_chances {
        return Some(Reason::FightsBack);
    } else if mind.beliefs.seen.is_some() && distance <= CORNERED_WITHIN {
        return Some(Reason::Cornered);
    }
    let Some(stalking) = mind.task.stalking() else {
        return cause_not_to_hide(me, mind, percepts, contact);
    };
    let is_running_away =
        mind.reason == Reason::Routed || mind.reason == Reason::FallsBack || percepts.struck.is_some();
    if stalking.is_at_a_loss {
        Some(Reason::NoCover)
    } else if is_running_away {
        None
    } else if has_heard_no_more(me, mind, stalking, contact) {
        Some(Reason::Lead(contact.evidence))
    } else {
        spring::chance(me, mind, contact)
    }
}

/// What would bring it out again at its very next thought.
fn cause_not_to_hide(me: &Subject, mind: &Mind, percepts: &Percepts, contact: Contact) -> Option<Reason> {
    let no_cover = mind.beliefs.seen.is_some()
        && me.allowance.take(Effort::Cover)
        && !cover::is_to_be_had(me, contact.spot, cover::FURTHEST_COVER);
    let chance = || spring::chance(me, mind, contact).filter(|_| percepts.struck.is_none());
    no_cover.then_some(Reason::NoCover).or_else(chance)
}

fn has_heard_no_more(me: &Subject, mind: &Mind, stalking: &Stalking, contact: Contact) -> bool {
    let has_been_seen =
        me.is_within(me.tactics.patience, mind.beliefs.last_saw) || contact.evidence == Evidence::Word;
    !has_been_seen && stalking.placed().is_some_and(|placed| me.now - placed.max(contact.when) >= LISTENS_FOR)
}

fn why_it_hides(me: &Subject, mind: &Mind, percepts: &Percepts, backup: u32) -> Reason {
    let stalking = mind.task.stalking();
    let is_on_its_way = stalking.is_some_and(|stalking| stalking.placed().is_none());
    let has_shadowed = stalking.is_some_and(|stalking| stalking.has_shadowed);
    let is_watched = mind.beliefs.seen.is_some_and(|target| me.is_watched_by(target));
    if mind.reason == Reason::Routed && backup == 0 {
        Reason::Routed
    } else if is_hit_while_hiding(me, percepts) || (mind.reason == Reason::FallsBack && is_on_its_way) {
        Reason::FallsBack
    } else if is_on_its_way && has_shadowed && !is_watched {
        Reason::Shadows
    } else if backup >= me.tactics.backup {
        Reason::LaysATrap
    } else {
        Reason::Wants { more: me.tactics.backup - backup, alone: backup == 0 }
    }
}

/// Unless they mean to close from all sides, it shares the cover of an ally that it joins.
pub fn hide(me: &Subject, mind: &mut Mind, percepts: &Percepts, reason: Reason) {
    mind.reason = reason;
    mind.call_off_the_attack();
    if let Task::Lurk(stalking) = &mut mind.task {
        if percepts.struck.is_some() && stalking.placed().is_some() {
            stalking.station = None;
        }
        return;
    }
    let theirs = informant(me, percepts).and_then(|ally| ally.task.stalking()?.station);
    let shared = theirs.filter(|_| me.tactics.attack == Assault::Direct);
    let station = shared.map(|station| Station { reached: None, ..station });
    mind.task = Task::Lurk(Stalking { since: waiting_since(me, percepts), station, ..Stalking::default() });
}

pub fn is_hit_while_hiding(me: &Subject, percepts: &Percepts) -> bool {
    percepts.struck.is_some() && me.before.is_hiding()
}

/// The crowd is counted once a tick, so one that it lists may have thought again since.
fn informant<'a>(me: &Subject<'a>, percepts: &Percepts) -> Option<&'a Mind> {
    Some(&*me.world[percepts.informant?].mind).filter(|ally| ally.is_resolved())
}

/// Those who hide together run out of patience together.
fn waiting_since(me: &Subject, percepts: &Percepts) -> Ticks {
    let theirs = informant(me, percepts).and_then(|ally| ally.task.stalking());
    me.before.task.stalking().or(theirs).map_or(me.now, |stalking| stalking.since)
}
