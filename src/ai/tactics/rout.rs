//! When the last of a pack gives up the fight and runs for help.

use super::verdict::Verdict;
use crate::ai::senses::allies;
use crate::ai::subject::Subject;
use crate::world::{Actor, Mind, Reason};

/// The share of its health below which it counts as hurt.
const HURT_BELOW: f32 = 0.6;
const IN_THE_SAME_FIGHT_WITHIN: f32 = 10.0;

/// For one that has gone in.
pub fn weigh(me: &Subject, mind: &mut Mind) -> Option<Verdict> {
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
    let is_broken = pack.went_in_together && allies::count_backup(me) == 0;
    is_broken.then_some(Verdict::Hide(Reason::Routed))
}
