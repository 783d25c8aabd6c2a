//! When the last of a pack gives up the fight and runs for help.

use super::verdict::Verdict;
use crate::ai::allowance::Effort;
use crate::ai::navigation::cover;
use crate::ai::senses::allies;
use crate::ai::subject::Subject;
use crate::world::{Actor, Contact, Mind, Reason};

/// The share of its health below which it counts as hurt.
const HURT_BELOW: f32 = 0.6;
const IN_THE_SAME_FIGHT_WITHIN: f32 = 10.0;
const COVER_WITHIN: f32 = 8.0;

/// For one that has gone in.
pub fn weigh(me: &Subject, mind: &mut Mind, contact: Contact) -> Option<Verdict> {
    if me.tactics.backup == 0 {
        return None;
    }
    let is_hurt = me.body.health_share() < HURT_BELOW;
    let pack = &mut mind.beliefs.pack;
    if pack.went_in_together && !is_hurt {
        return None;
    }
    let is_going_in_too = |ally: &Actor| {
        ally.mind.committed.is_some() && ally.distance_to(me.body.spot()) <= IN_THE_SAME_FIGHT_WITHIN
    };
    if me.pack().any(is_going_in_too) {
        pack.went_in_together = true;
        return None;
    }
    let is_broken = pack.went_in_together && me.body.attacking().is_none() && allies::count_backup(me) == 0;
    (is_broken && could_get_away(me, contact)).then_some(Verdict::Hide(Reason::Routed))
}

/// With no cover near, it would only be shot in the back.
fn could_get_away(me: &Subject, contact: Contact) -> bool {
    me.allowance.take(Effort::Cover) && cover::is_to_be_had(me, contact.spot, COVER_WITHIN)
}
