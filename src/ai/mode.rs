//! Stage three: the one place where a mode is chosen, always with a reason.

use super::Subject;
use super::senses::{self, Percepts};
use crate::content::{Call, Goal, Roam, Search, Ticks};
use crate::world::{Cue, Evidence, Mind, Mode, Reason, Resolve};

/// With its target this near, it is too late to hide.
const CORNERED_WITHIN: f32 = 1.2;
/// Hit while hiding, it turns on an attacker this near even if it is alone.
const FIGHTS_BACK_WITHIN: f32 = 4.0;
/// It calls by then even if it has not reached its hideout.
const CALLS_AT_THE_LATEST: Ticks = Ticks::of(4.0);
/// A fight goes on until the target is this much out of range.
const FIGHT_SLACK: f32 = 0.8;

/// Sets the mode, and gives the cue that shows a change of heart.
pub fn settle(me: &Subject, mind: &mut Mind, percepts: &Percepts) -> Option<Cue> {
    let was_hiding = mind.is_hiding();
    let verdict = weigh_backup(me, mind, percepts);
    let before = mind.mode;
    (mind.mode, mind.reason) = choose(me, mind, percepts, verdict);
    mind.alerted &= mind.mode != Mode::Sleep || before == Mode::Sleep;
    if mind.mode != before && mind.mode != Mode::Lurk {
        mind.hideout = None;
    }
    if mind.mode != Mode::Search {
        mind.prowling.waiting = None;
    }
    let goes_in = matches!(verdict, Some(Reason::HasBackup | Reason::Rallied | Reason::OutOfPatience));
    (was_hiding && goes_in).then_some(Cue::Rally)
}

/// The rules in order of precedence. `verdict` is what weighing its backup has just come to.
fn choose(me: &Subject, mind: &Mind, percepts: &Percepts, verdict: Option<Reason>) -> (Mode, Reason) {
    let Some(contact) = mind.contact else {
        let can_search = me.tactics.search != Search::None && mind.roam == Roam::Prowl;
        return match mind.mode {
            Mode::Sleep => (Mode::Sleep, Reason::Asleep),
            _ if mind.alerted && percepts.is_left_alone => (Mode::Sleep, Reason::LeftAlone),
            _ if percepts.leader.is_some() => (Mode::Follow, Reason::Follows),
            _ if mind.post.is_some() => (Mode::Roam, Reason::OnGuard),
            _ if !mind.alerted => (Mode::Roam, Reason::Calm),
            _ if !can_search => (Mode::Roam, Reason::Alerted),
            _ if mind.prowling.waiting.is_some() => (Mode::Search, Reason::AtJunction),
            _ => (Mode::Search, Reason::NoLead),
        };
    };
    let reach = me.species.reach() + if mind.mode == Mode::Fight { FIGHT_SLACK } else { 0.0 };
    let is_in_range = mind.seen.is_some_and(|target| me.gap_to(target) <= reach);
    match cause_to_flee(me, mind) {
        Some(Reason::Afraid | Reason::Wounded)
            if is_in_range && me.now < mind.cornered_until && !me.species.attacks.is_empty() =>
        {
            return (Mode::Fight, Reason::Cornered);
        }
        Some(reason) => return (Mode::Flee, reason),
        None => {}
    }
    let (mode, reason) = match mind.seen {
        _ if mind.is_hiding() => (Mode::Lurk, mind.reason),
        Some(_) if is_in_range => (Mode::Fight, Reason::InRange),
        Some(_) => (Mode::Pursue, Reason::Sees),
        None if mind.arrived.is_some() => (Mode::Pursue, Reason::LookingRound),
        None => (Mode::Pursue, Reason::Lead(contact.evidence)),
    };
    (mode, verdict.unwrap_or(reason))
}

fn cause_to_flee(me: &Subject, mind: &Mind) -> Option<Reason> {
    let temper = &me.species.temper;
    let was_afraid = (mind.mode, mind.reason) == (Mode::Flee, Reason::Afraid);
    let causes = [
        (me.body.is_escaping(), Reason::HasLoot),
        (me.is_within(temper.backs_off, mind.driven_off), Reason::DrivenOff),
        (me.body.health_share() < temper.flees_below, Reason::Wounded),
        (temper.goal == Goal::Flee || mind.seen.map_or(was_afraid, |other| me.fears(other)), Reason::Afraid),
    ];
    causes.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
}

/// Decides between hiding and going in, for one that knows where an enemy is.
fn weigh_backup(me: &Subject, mind: &mut Mind, percepts: &Percepts) -> Option<Reason> {
    let contact = mind.contact?;
    let informant = percepts.informant.map(|ally| &me.world[ally].mind);
    let hiding_since = match (mind.resolve, informant.map(|ally| ally.resolve)) {
        (Resolve::Committed { .. }, _) => return None,
        (_, Some(Resolve::Committed { since })) => return commit(mind, since, Reason::Rallied),
        (Resolve::Hiding { since }, _) | (_, Some(Resolve::Hiding { since })) => since,
        _ if contact.evidence == Evidence::Seen && me.tactics.backup > 0 => me.now,
        _ => return None,
    };
    let backup = senses::count_backup(me);
    let distance = me.body.distance_to(contact.spot);
    let is_hit = percepts.struck.is_some() && mind.is_hiding();
    if is_hit && me.tactics.call != Call::None {
        mind.call_due = Some(me.now);
    }
    let likes_its_chances = me.body.health_share() >= 0.5 && (backup > 0 || distance <= FIGHTS_BACK_WITHIN);
    let go = if backup >= me.tactics.backup {
        Some(Reason::HasBackup)
    } else if me.now - hiding_since >= me.tactics.patience {
        Some(Reason::OutOfPatience)
    } else if is_hit && likes_its_chances {
        Some(Reason::FightsBack)
    } else if mind.seen.is_some() && distance <= CORNERED_WITHIN {
        Some(Reason::Cornered)
    } else {
        None
    };
    if let Some(reason) = go {
        mind.call_due = mind.call_due.map(|due| due.min(me.now));
        return commit(mind, me.now, reason);
    }
    if !mind.is_hiding() {
        mind.resolve = Resolve::Hiding { since: hiding_since };
        mind.hideout = informant.and_then(|ally| ally.hideout);
        mind.call_due = mind.call_due.map(|_| me.now + CALLS_AT_THE_LATEST);
        mind.arrived = None;
    }
    if is_hit {
        mind.hideout = None;
        return Some(Reason::FallsBack);
    }
    Some(Reason::Wants { more: me.tactics.backup - backup, alone: backup == 0 })
}

fn commit(mind: &mut Mind, since: Ticks, reason: Reason) -> Option<Reason> {
    // One that goes in blind is acting on what it knows, so even a forgetful kind gets there.
    if let Some(contact) =
        mind.contact.as_mut().filter(|contact| contact.evidence == Evidence::Seen && mind.seen.is_none())
    {
        contact.evidence = Evidence::Word;
    }
    if reason == Reason::Rallied {
        mind.call_due = None;
    }
    (mind.resolve, mind.hideout, mind.arrived) = (Resolve::Committed { since }, None, None);
    Some(reason)
}
