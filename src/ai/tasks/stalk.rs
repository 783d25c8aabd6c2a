//! Getting to a station out of a target's sight, waiting there, and moving on when the target does.

use glam::Vec2;

use crate::ai::allowance::Effort;
use crate::ai::navigation::travel::{self, EXACTLY};
use crate::ai::navigation::{Course, Traveller, cover, station};
use crate::content::{Assault, Bearing, Ticks};
use crate::world::{Cue, Mind, Reason, Stalking, Station};

const THINKS_AT_MOST_EVERY: Ticks = Ticks::of(0.4);
const THINKS_AGAIN_IF_MOVED: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To get out of sight and call.
    Call,
    /// To get well away, and call.
    Escape,
    Ambush,
    Flank,
}

impl Purpose {
    pub fn of_a_hider(mind: &Mind) -> Self {
        if mind.reason == Reason::Routed {
            Self::Escape
        } else if mind.call_due.is_some() {
            Self::Call
        } else {
            Self::Ambush
        }
    }
}

pub fn next(me: &mut Traveller, stalking: &mut Stalking, threat: Vec2, purpose: Purpose) -> Course {
    let mut cue = None;
    let wants_another = stalking.station.is_none_or(|station| will_not_do(me, station, threat, purpose));
    if wants_another && finds_time_to_choose(me, stalking) {
        let has_gone_on =
            stalking.station.is_some_and(|station| station.threat.distance(threat) > THINKS_AGAIN_IF_MOVED);
        let first_moves_on = has_gone_on && stalking.settled.is_some() && !stalking.has_shadowed;
        stalking.station = choose(me, threat, purpose);
        let moves = stalking.station.is_some_and(|station| me.cell_at(station.spot) != me.cell);
        cue = (purpose == Purpose::Ambush && first_moves_on && moves).then_some(Cue::Shadow);
        stalking.has_shadowed |= cue.is_some();
        stalking.is_at_a_loss = stalking.station.is_none();
    }
    let Some(station) = &mut stalking.station else { return Course::watching(threat) };
    if station.reached.is_some() {
        return Course::watching(threat);
    }
    if let Some(point) = travel::keep_to_route(me, station.spot, EXACTLY).step() {
        return Course { cue, ..Course::toward(point) };
    }
    station.reached = Some(me.now);
    // One cue for one decision, however often it has to shift.
    let is_the_first = *stalking.settled.get_or_insert(me.now) == me.now;
    let settles = if purpose == Purpose::Flank { Cue::Hold } else { Cue::Lurk };
    Course { cue: is_the_first.then_some(settles), ..Course::watching(threat) }
}

fn will_not_do(me: &Traveller, station: Station, threat: Vec2, purpose: Purpose) -> bool {
    if me.now - station.chosen < THINKS_AT_MOST_EVERY {
        return false;
    }
    if is_watched(me) {
        return !cover::is_hidden(me, me.cell_at(station.spot), threat) || station.reached.is_some();
    }
    // From far off, a target that has moved a little is still the same way.
    let moved_enough = THINKS_AGAIN_IF_MOVED.max(me.body.distance_to(threat) / 4.0);
    let keeps_up = matches!(purpose, Purpose::Ambush | Purpose::Flank);
    let has_more_company = me.tactics.attack == Assault::Pincer && me.pack().count() > station.company;
    keeps_up && (has_more_company || station.threat.distance(threat) > moved_enough)
}

/// With time only to look for cover, it would rather keep a station in which it is not seen.
fn finds_time_to_choose(me: &Traveller, stalking: &Stalking) -> bool {
    let makes_do =
        !me.allowance.has_room_for(Effort::Station) && stalking.station.is_some() && !is_watched(me);
    !makes_do && me.allowance.take(Effort::Cover)
}

fn is_watched(me: &Traveller) -> bool {
    me.beliefs.seen.is_some_and(|target| me.is_watched_by(target))
}

fn choose(me: &mut Traveller, threat: Vec2, purpose: Purpose) -> Option<Station> {
    let is_free_to_choose = match purpose {
        Purpose::Call | Purpose::Escape => false,
        Purpose::Ambush => me.beliefs.seen.is_none() || (me.before.is_hiding() && !is_watched(me)),
        Purpose::Flank => !is_watched(me),
    };
    let weighs_the_ground = is_free_to_choose && me.allowance.take(Effort::Station);
    if weighs_the_ground && let Some(station) = station::take(me, threat) {
        return Some(station);
    }
    let well_away = if purpose == Purpose::Escape { cover::far_from(me, threat) } else { None };
    let spot = well_away.or_else(|| cover::find(me, threat))?;
    let side = Bearing::along(spot - threat);
    // A flanker that only ducks out of sight has yet to take its allies into account.
    let company = if purpose == Purpose::Flank && !weighs_the_ground { 0 } else { me.pack().count() };
    Some(Station { spot, threat, side, company, chosen: me.now, reached: None })
}
