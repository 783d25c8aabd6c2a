//! Getting into cover, and waiting there.

use glam::Vec2;

use crate::ai::navigation::travel::{self, EXACTLY};
use crate::ai::navigation::{Course, Traveller, cover};
use crate::content::Ticks;
use crate::world::{Cue, Hiding};

/// With an enemy in sight of its cover, it looks for better this often.
const MOVES_ON_AFTER: Ticks = Ticks::of(1.5);

pub fn next(me: &mut Traveller, hiding: &mut Hiding, threat: Vec2) -> Course {
    let has_settled = hiding.reached_cover.is_some_and(|when| me.now - when > MOVES_ON_AFTER);
    let is_found = has_settled && me.beliefs.seen.is_some();
    if is_found {
        hiding.cover = None;
        hiding.reached_cover = None;
    }
    let cover = *hiding.cover.get_or_insert_with(|| cover::find(me, threat).unwrap_or(me.body.spot()));
    if hiding.reached_cover.is_some() {
        return Course::watching(threat);
    }
    if let Some(point) = travel::head_for(me, cover, EXACTLY).step() {
        return Course::toward(point);
    }
    hiding.reached_cover = Some(me.now);
    // One that was found and had nowhere better to go has not hidden afresh.
    let cue = if is_found { None } else { Some(Cue::Lurk) };
    Course { cue, ..Course::watching(threat) }
}
