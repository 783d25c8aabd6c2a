//! Waiting for backup: whether to hide from an enemy or go in.

use crate::ai::senses::{Percepts, allies};
use crate::ai::subject::Subject;
use crate::content::Ticks;
use crate::world::{Contact, Cue, Evidence, Hiding, Mind, Reason, Task};

/// With its target this near, it is too late to hide.
const CORNERED_WITHIN: f32 = 1.2;
/// Hit while hiding, it turns on an attacker this near even if it is alone.
const FIGHTS_BACK_WITHIN: f32 = 4.0;

#[derive(Clone, Copy)]
pub enum Verdict {
    Hide(Reason),
    /// `since` is when it, or the ally that it follows, resolved to.
    GoIn {
        since: Ticks,
        reason: Reason,
    },
}

impl Verdict {
    /// A war cry, if it is coming out of hiding of its own accord.
    pub fn cue(self, me: &Subject) -> Option<Cue> {
        let Self::GoIn { reason, .. } = self else { return None };
        let is_forced = matches!(reason, Reason::FightsBack | Reason::Cornered);
        (me.before.is_hiding() && !is_forced).then_some(Cue::Rally)
    }
}

/// `None` if there is nothing to weigh: it has gone in already, or needs nobody, or has seen nobody.
pub fn weigh(me: &Subject, mind: &Mind, percepts: &Percepts, contact: Contact) -> Option<Verdict> {
    if mind.committed.is_some() {
        return None;
    }
    let informant = informant(me, percepts);
    if let Some(since) = informant.and_then(|ally| ally.committed) {
        return Some(Verdict::GoIn { since, reason: Reason::Rallied });
    }
    let has_cause = mind.is_hiding()
        || informant.is_some()
        || (contact.evidence == Evidence::Seen && me.tactics.backup > 0);
    if !has_cause {
        return None;
    }
    let backup = allies::count_backup(me);
    let distance = me.body.distance_to(contact.spot);
    let is_hit = is_hit_while_hiding(me, percepts);
    let likes_its_chances = me.body.health_share() >= 0.5 && (backup > 0 || distance <= FIGHTS_BACK_WITHIN);
    let go_in = |reason: Reason| Verdict::GoIn { since: me.now, reason };
    Some(if backup >= me.tactics.backup {
        go_in(Reason::HasBackup)
    } else if me.now - waiting_since(me, percepts) >= me.tactics.patience {
        go_in(Reason::OutOfPatience)
    } else if is_hit && likes_its_chances {
        go_in(Reason::FightsBack)
    } else if mind.beliefs.seen.is_some() && distance <= CORNERED_WITHIN {
        go_in(Reason::Cornered)
    } else if is_hit {
        Verdict::Hide(Reason::FallsBack)
    } else {
        Verdict::Hide(Reason::Wants { more: me.tactics.backup - backup, alone: backup == 0 })
    })
}

/// It joins an ally's cover if it has one to join, and leaves its own once it has been hit there.
pub fn hide(me: &Subject, mind: &mut Mind, percepts: &Percepts, reason: Reason) {
    mind.reason = reason;
    if mind.is_hiding() && reason != Reason::FallsBack {
        return;
    }
    let cover = match informant(me, percepts).map(|ally| &ally.task) {
        Some(Task::Lurk(theirs)) if !mind.is_hiding() => theirs.cover,
        _ => None,
    };
    mind.task = Task::Lurk(Hiding { since: waiting_since(me, percepts), cover, reached_cover: None });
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

pub fn is_hit_while_hiding(me: &Subject, percepts: &Percepts) -> bool {
    percepts.struck.is_some() && me.before.is_hiding()
}

/// The crowd is counted once a tick, so one that it lists may have thought again since.
fn informant<'a>(me: &Subject<'a>, percepts: &Percepts) -> Option<&'a Mind> {
    Some(&me.world[percepts.informant?].mind).filter(|ally| ally.is_resolved())
}

/// Those who hide together run out of patience together.
fn waiting_since(me: &Subject, percepts: &Percepts) -> Ticks {
    let theirs = informant(me, percepts).and_then(|ally| ally.task.hiding_since());
    me.before.task.hiding_since().or(theirs).unwrap_or(me.now)
}
