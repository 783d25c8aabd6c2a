//! Stage three: choosing a creature's task, always with a reason. Whether to hide is left to `tactics::resolve`.

use super::attack;
use super::memory::News;
use super::senses::Percepts;
use super::subject::Subject;
use super::tactics::verdict::Verdict;
use super::tactics::{backup, pincer, resolve};
use crate::content::{Goal, Roam, Search};
use crate::world::{
    Barred, Beliefs, Contact, Flight, Footwork, GraphPlace, Mind, Mode, Pursuit, Reason, Searching, Task,
    Wandering,
};

/// A fight goes on until the target is this much out of range.
const FIGHT_SLACK: f32 = 0.8;

/// Sets the task and its reason. Gives the verdict on its contact, if one was needed.
pub fn decide(me: &Subject, mind: &mut Mind, percepts: &Percepts, news: News) -> Option<Verdict> {
    react(mind, news);
    let Some(contact) = mind.beliefs.contact else {
        mind.committed = None;
        idle(me, mind, percepts);
        return None;
    };
    if mind.routine.roam != Roam::Stay {
        mind.routine.post = None;
    }
    if let Some(cause) = cause_to_flee(me, &mind.beliefs) {
        flee(me, mind, cause);
        return None;
    }
    let verdict = resolve::weigh(me, mind, percepts, contact);
    match verdict {
        Some(Verdict::Hide(reason)) => backup::hide(me, mind, percepts, reason),
        Some(Verdict::Flank(reason)) => pincer::flank(me, mind, reason),
        Some(Verdict::GoIn { since, reason }) => {
            resolve::commit(mind, since);
            hunt(me, mind, contact);
            mind.reason = reason;
        }
        None => hunt(me, mind, contact),
    }
    verdict
}

fn react(mind: &mut Mind, news: News) {
    match (news, &mut mind.task) {
        (News::Spotted | News::StillSees | News::Called | News::FreshLead, Task::Pursue(pursuit)) => {
            pursuit.looking_since = None;
        }
        // It takes up the search from here, not from wherever it was going before.
        (News::FoundNobody, _) => mind.routine.on_graph = GraphPlace::default(),
        _ => {}
    }
}

/// With no contact. The rules are in order of precedence.
fn idle(me: &Subject, mind: &mut Mind, percepts: &Percepts) {
    let can_search = me.tactics.search != Search::None && mind.routine.roam == Roam::Prowl;
    if percepts.is_woken {
        set(mind, Task::Roam(Wandering::default()), Reason::Woken);
    } else if mind.mode() == Mode::Sleep {
        set(mind, Task::Sleep, Reason::Asleep);
    } else if mind.beliefs.alerted && percepts.is_left_alone {
        mind.beliefs.alerted = false;
        set(mind, Task::Sleep, Reason::LeftAlone);
    } else if percepts.leader.is_some() {
        set(mind, Task::Follow, Reason::Follows);
    } else if mind.routine.post.is_some() {
        set(mind, Task::Roam(Wandering::default()), Reason::OnGuard);
    } else if !mind.beliefs.alerted {
        set(mind, Task::Roam(Wandering::default()), Reason::Calm);
    } else if !can_search && mind.reason == Reason::Woken {
        set(mind, Task::Roam(Wandering::default()), Reason::Woken);
    } else if !can_search {
        set(mind, Task::Roam(Wandering::default()), Reason::Alerted);
    } else if mind.task.waiting_since().is_some() {
        mind.reason = Reason::AtJunction;
    } else {
        set(mind, Task::Search(Searching::default()), Reason::NoLead);
    }
}

fn cause_to_flee(me: &Subject, beliefs: &Beliefs) -> Option<Reason> {
    let temper = &me.species.temper;
    let is_afraid = match beliefs.seen {
        Some(other) => me.fears(other),
        None => me.before.reason == Reason::Afraid,
    };
    if me.body.is_escaping() {
        Some(Reason::HasLoot)
    } else if me.is_within(temper.backs_off, beliefs.driven_off) {
        Some(Reason::DrivenOff)
    } else if me.body.health_share() < temper.flees_below {
        Some(Reason::Wounded)
    } else if temper.goal == Goal::Flee || is_afraid {
        Some(Reason::Afraid)
    } else {
        None
    }
}

fn flee(me: &Subject, mind: &mut Mind, cause: Reason) {
    let would_fight = matches!(cause, Reason::Afraid | Reason::Wounded) && !me.species.attacks.is_empty();
    if would_fight && me.now < mind.beliefs.cornered_until && is_in_range(me, &mind.beliefs) {
        set(mind, Task::Fight(Footwork::default()), Reason::Cornered);
    } else {
        set(mind, Task::Flee(Flight::default()), cause);
    }
}

/// Pursuing and fighting are one movement about the target, so the footwork goes from one to the other.
fn hunt(me: &Subject, mind: &mut Mind, contact: Contact) {
    let footwork = match &mind.task {
        Task::Fight(footwork) | Task::Pursue(Pursuit { footwork, .. }) => footwork.clone(),
        _ => Footwork::default(),
    };
    let is_out_of_reach = me.before.is_barred()
        && !mind.beliefs.seen.is_some_and(|target| attack::has_one_that_can_land(me, target));
    if is_in_range(me, &mind.beliefs) && !is_out_of_reach {
        return set(mind, Task::Fight(footwork), Reason::InRange);
    }
    let reason = if let Some(Barred { can_strike, .. }) = mind.task.barred() {
        Reason::Barred { can_strike }
    } else if mind.beliefs.seen.is_some() {
        Reason::Sees
    } else if mind.task.looking_since().is_some() {
        Reason::LookingRound
    } else {
        Reason::Lead(contact.evidence)
    };
    set(mind, Task::Pursue(Pursuit { footwork, ..Pursuit::default() }), reason);
}

fn is_in_range(me: &Subject, beliefs: &Beliefs) -> bool {
    let slack = if me.before.mode() == Mode::Fight { FIGHT_SLACK } else { 0.0 };
    beliefs.seen.is_some_and(|target| me.gap_to(target) <= me.species.reach() + slack)
}

/// Begins `fresh`, unless it already has a task of that mode.
fn set(mind: &mut Mind, fresh: Task, reason: Reason) {
    if fresh.mode() != mind.mode() {
        mind.task = fresh;
    }
    mind.reason = reason;
}
