//! Getting to a destination: straight there if it can, by a route if it must.

use glam::Vec2;

use super::Subject;
use crate::content::{Cell, Ticks};
use crate::world::{Mind, Trip};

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

pub fn head_for(me: &Subject, mind: &mut Mind, goal: Vec2, near_enough: f32) -> Progress {
    let (grid, here, cell) = (&me.world.grid, me.body.spot(), Cell::at(goal));
    let distance = here.distance(goal);
    let near_enough = near_enough + grid[cell].prop.map_or(0.0, |prop| prop.radius + me.body.radius);
    if me.body.stalled >= GIVES_UP_AFTER {
        mind.trip = None;
        return Progress::NoWay;
    }
    if (distance <= STRAIGHT_WITHIN || mind.seen.is_some()) && grid.is_straight_run(here, goal, &me.walker) {
        mind.trip = None;
        let is_crowded_out = distance <= CROWDED_WITHIN
            && mind.seen.is_none()
            && me.body.stalled >= Ticks::of(0.3)
            && grid[cell].door().is_none();
        return if distance <= near_enough || is_crowded_out {
            Progress::Arrived
        } else {
            Progress::Toward(goal)
        };
    }

    if mind.trip.as_ref().is_some_and(|trip| is_stale(me, trip, cell)) {
        mind.trip = None;
    }
    for _ in 0..2 {
        let plan =
            || Trip { goal: cell, route: grid.route(me.body.cell(), cell, &me.walker), planned: me.now };
        let Some(route) = &mut mind.trip.get_or_insert_with(plan).route else {
            return Progress::NoWay;
        };
        match route.steer(grid, here, &me.walker) {
            Some(_) if route.ahead() == [cell] && distance <= near_enough => return Progress::Arrived,
            Some(_) if route.ahead() == [cell] => return Progress::Toward(goal),
            Some(point) => return Progress::Toward(point),
            None => mind.trip = None,
        }
    }
    Progress::NoWay
}

fn is_stale(me: &Subject, trip: &Trip, goal: Cell) -> bool {
    let (age, moved) = (me.now - trip.planned, trip.goal.moves_to(goal));
    match &trip.route {
        None => age >= RETRIES_AFTER || moved > 1,
        // A goal that has moved a little is still the same way from far off.
        Some(route) => {
            let left = route.ahead().len() as i32;
            let is_held_up = me.body.stalled >= RETRIES_AFTER && age >= RETRIES_AFTER;
            is_held_up || moved > left / 4 && (age >= REPLANS_AT_MOST_EVERY || moved > 1 || left <= 1)
        }
    }
}
