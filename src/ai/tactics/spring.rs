//! When a target has given one that is stalking it a chance too good to wait on.

use std::f32::consts::FRAC_PI_2;

use crate::ai::subject::Subject;
use crate::content::{Bearing, Ticks};
use crate::world::{Actor, Contact, Evidence, Mind, Reason};

/// A sound older than this no longer says where the target is.
const FRESH_FOR: Ticks = Ticks::of(0.4);
const CLOSE: f32 = 4.0;
/// It springs at a turned back from this far, or from as far as it can shoot.
const A_SHORT_DASH: f32 = 7.0;

pub fn chance(me: &Subject, mind: &Mind, contact: Contact) -> Option<Reason> {
    if is_surrounded(me, contact) {
        return Some(Reason::Surrounded);
    }
    let target = mind.beliefs.seen?;
    let distance = me.body.distance_to(contact.spot);
    if distance <= CLOSE {
        Some(Reason::TargetClose)
    } else if distance <= A_SHORT_DASH.max(me.species.reach()) && !me.is_watched_by(target) {
        Some(Reason::BackTurned)
    } else {
        None
    }
}

/// Whether it and an ally are close, and on different sides.
fn is_surrounded(me: &Subject, contact: Contact) -> bool {
    let side = |body: &Actor| Bearing::along(body.spot() - contact.spot);
    let is_across = |ally: &Actor| {
        ally.distance_to(contact.spot) <= A_SHORT_DASH && side(me.body).turn_to(side(ally)).abs() >= FRAC_PI_2
    };
    let is_certain = me.now - contact.when <= FRESH_FOR && contact.evidence != Evidence::Scream;
    is_certain && me.pack().any(is_across) && me.is_within_a_run_of(contact.spot, A_SHORT_DASH + 1.0)
}
