//! Getting to a destination: straight there if it can, by a route if it must.

use glam::Vec2;

use super::traveller::Traveller;
use crate::ai::allowance::Effort;
use crate::ai::subject::Subject;
use crate::content::{Cell, Ticks};
use crate::world::Trip;

/// Near enough to a spot to call it the exact one.
pub const EXACTLY: f32 = 0.2;
const STRAIGHT_WITHIN: f32 = 6.0;
const REPLANS_AT_MOST_EVERY: Ticks = Ticks::of(0.4);
const RETRIES_AFTER: Ticks = Ticks::of(2.0);
/// Longer than a lift takes to come back.
const GIVES_UP_AFTER: Ticks = Ticks::of(8.0);
/// Held up this near its goal, it is as close as the others there will let it get.
const CROWDED_WITHIN: f32 = 1.6;

pub enum Progress {
    Toward(Vec2),
    Arrived,
    NoWay,
}

impl Progress {
    /// The point to make for, if it is still on its way.
    pub fn step(self) -> Option<Vec2> {
        match self {
            Self::Toward(point) => Some(point),
            Self::Arrived | Self::NoWay => None,
        }
    }
}

pub fn head_for(me: &mut Traveller, goal: Vec2, near_enough: f32) -> Progress {
    if me.body.stalled >= GIVES_UP_AFTER {
        *me.trip = None;
        return Progress::NoWay;
    }
    let tile = me.subject.world.grid.glance(me.cell_at(goal));
    let distance = me.body.distance_to(goal);
    let is_there = distance <= near_enough + tile.prop.map_or(0.0, |prop| prop.radius + me.body.radius);
    let has_a_target = me.beliefs.seen.is_some();
    let goes_straight = (distance <= STRAIGHT_WITHIN || has_a_target) && me.can_run_to(goal);
    if !goes_straight {
        return follow_route(me, goal, is_there);
    }
    *me.trip = None;
    let is_crowded_out = distance <= CROWDED_WITHIN
        && !has_a_target
        && me.body.stalled >= Ticks::of(0.3)
        && tile.door().is_none();
    if is_there || is_crowded_out { Progress::Arrived } else { Progress::Toward(goal) }
}

/// As `head_for`, but it takes no short cut from a route that it has for that goal.
pub fn keep_to_route(me: &mut Traveller, goal: Vec2, near_enough: f32) -> Progress {
    let subject = me.subject;
    let body = subject.body;
    let trip =
        me.trip.as_mut().filter(|trip| trip.goal == subject.cell_at(goal) && body.stalled < RETRIES_AFTER);
    let route = trip.and_then(|trip| trip.route.as_mut()).filter(|route| route.ahead().len() > 2);
    match route.and_then(|route| route.steer_closely(&subject.world.grid, body.spot(), &subject.walker)) {
        Some(point) => Progress::Toward(point),
        None => head_for(me, goal, near_enough),
    }
}

fn follow_route(Traveller { subject: me, trip, .. }: &mut Traveller, goal: Vec2, is_there: bool) -> Progress {
    let grid = &me.world.grid;
    let cell = me.cell_at(goal);
    // With no time to find a better route, it keeps to the one that it has.
    let can_drop = |trip: &Trip| trip.route.is_none() || me.allowance.has_room_for(Effort::Route);
    if trip.as_ref().is_some_and(|trip| is_stale(me, trip, cell) && can_drop(trip)) {
        **trip = None;
    }
    // Twice, since it may have been pushed off the route that it had.
    for _ in 0..2 {
        if trip.is_none() && !me.allowance.take_a_route(me.cell, cell) {
            return Progress::Toward(me.body.spot());
        }
        let plan = || Trip { goal: cell, route: me.world.route(me.cell, cell, &me.walker), planned: me.now };
        let Some(route) = &mut trip.get_or_insert_with(plan).route else {
            return Progress::NoWay;
        };
        match route.steer(grid, me.body.spot(), &me.walker) {
            Some(_) if route.ahead() == [cell] && is_there => return Progress::Arrived,
            Some(_) if route.ahead() == [cell] => return Progress::Toward(goal),
            Some(point) => return Progress::Toward(point),
            None => **trip = None,
        }
    }
    Progress::NoWay
}

fn is_stale(me: &Subject, trip: &Trip, goal: Cell) -> bool {
    let age = me.now - trip.planned;
    let moved = trip.goal.moves_to(goal);
    let Some(route) = &trip.route else { return age >= RETRIES_AFTER || moved > 1 };
    let beyond_its_end = route.end().moves_to(trip.goal);
    let left = route.ahead().len() as i32 + beyond_its_end;
    let needs_another_leg = beyond_its_end > 0 && route.is_nearly_over();
    let is_held_up = me.body.stalled >= RETRIES_AFTER && age >= RETRIES_AFTER;
    // A goal that has moved a little is still the same way from far off.
    let has_moved_far = moved > left / 4;
    let may_replan = age >= REPLANS_AT_MOST_EVERY || moved > 1 || left <= 1;
    needs_another_leg || is_held_up || (has_moved_far && may_replan)
}
