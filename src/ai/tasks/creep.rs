//! Working closer to a target by the way that it sees least of.

use crate::ai::allowance::Effort;
use crate::ai::navigation::travel::{self, EXACTLY};
use crate::ai::navigation::{Course, Traveller, cover};
use crate::ai::subject::{CORNER_OF_THE_EYE, Subject};
use crate::content::{Approach, Cell, Ticks};
use crate::world::{Actor, ActorId, Footwork, Trip};

const COMES_STRAIGHT_IN_FROM: f32 = 2.0;
/// Kept in view for this long, it gives up on stealth.
const CHARGES_AFTER: Ticks = Ticks::of(4.0);
const THINKS_AGAIN_EVERY: Ticks = Ticks::of(0.4);
/// It would walk this many cells to be spared one in view, and more close to its target.
const TOLL_IN_VIEW: f32 = 5.0;
const TOLL_UNDER_ITS_NOSE: f32 = 40.0;

/// `None` if it is not of a kind that creeps, or it is time to come straight in.
pub fn next(me: &mut Traveller, footwork: &mut Footwork, target: ActorId) -> Option<Course> {
    if me.species.destination.approach != Approach::Flank {
        return None;
    }
    let subject = me.subject;
    let other = &subject.world[target];
    footwork.watched_since = me.is_watched_by(target).then(|| footwork.watched_since.unwrap_or(me.now));
    let has_given_up = footwork.watched_since.is_some_and(|since| me.now - since >= CHARGES_AFTER);
    if has_given_up || me.body.distance_to(other.spot()) <= COMES_STRAIGHT_IN_FROM {
        return None;
    }
    let goal = me.cell_at(other.spot());
    let wants_a_route = me.now >= footwork.next_step || me.trip.as_ref().is_none_or(|trip| trip.goal != goal);
    if wants_a_route && me.allowance.take(Effort::Cover) {
        let toll = |cell: Cell| toll(subject, other, cell);
        let route = me.route_with_tolls(goal, &toll).or_else(|| me.world.route(me.cell, goal, &me.walker));
        *me.trip = Some(Trip { goal, route, planned: me.now });
        footwork.next_step = me.now + THINKS_AGAIN_EVERY;
    }
    travel::keep_to_route(me, other.spot(), EXACTLY).step().map(Course::toward)
}

fn toll(me: &Subject, target: &Actor, cell: Cell) -> f32 {
    let spot = me.middle(cell);
    let is_ahead = target.turn_to(spot).abs() <= CORNER_OF_THE_EYE * 1.2;
    if cell != me.cell_at(target.spot()) && is_ahead && cover::would_show(me, spot, target.spot()) {
        TOLL_IN_VIEW + TOLL_UNDER_ITS_NOSE / target.distance_to(spot).max(1.0)
    } else {
        0.0
    }
}
