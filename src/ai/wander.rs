//! Going nowhere much: short straight walks, and what fills the rests between them.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Subject;
use super::destination::Aim;
use crate::content::{Bearing, Cell, Pastime, Ticks};
use crate::world::{Cue, Mind};

/// One that freezes rests this many times as long.
const FREEZE: f32 = 2.5;
/// A walk that meets a wall is dropped, so it thinks of a few.
const TRIES: usize = 4;

pub fn next(me: &Subject, mind: &mut Mind) -> Aim {
    let mut cue = None;
    if let Some(point) = mind.whim {
        if me.body.distance_to(point) > 0.3 && me.body.stalled < Ticks::of(0.5) {
            return Aim::toward(point);
        }
        cue = rest(me, mind);
    }
    if me.now >= mind.rests_until {
        mind.whim = (0..TRIES).find_map(|_| think_of_a_walk(me, mind));
    }
    match (mind.whim, mind.pastime) {
        (Some(point), _) => Aim::toward(point),
        (None, Some(Pastime::Look)) => Aim::looking_round(me),
        _ => Aim { cue, ..Aim::default() },
    }
}

fn rest(me: &Subject, mind: &mut Mind) -> Option<Cue> {
    let habits = &me.species.destination;
    mind.pastime = habits.pastimes.choose(&mut mind.dice).copied();
    let stretch = if mind.pastime == Some(Pastime::Freeze) { FREEZE } else { 1.0 };
    mind.rests_until = me.now + Ticks::of(mind.dice.random_range(habits.rest.range()) * stretch);
    (mind.whim, mind.pace) = (None, 1.0);
    match mind.pastime? {
        Pastime::Fidget => Some(Cue::Fidget),
        Pastime::Display => Some(Cue::Display),
        Pastime::Look | Pastime::Freeze => None,
    }
}

fn think_of_a_walk(me: &Subject, mind: &mut Mind) -> Option<glam::Vec2> {
    let habits = &me.species.destination;
    let walk = habits.walks.choose(&mut mind.dice).copied().unwrap_or_default();
    let bearing = Bearing::from_degrees(mind.dice.random_range(0.0..360.0));
    let point = me.body.spot() + bearing.ahead() * walk.far * mind.dice.random_range(0.35..1.0);
    let from_home = point.distance(mind.home);
    let strays = habits
        .home
        .is_some_and(|range| from_home > range && from_home > me.body.distance_to(mind.home) - 0.5);
    if strays || !me.can_run_to(point) {
        return None;
    }
    let floor = me.world.grid[Cell::at(point)].floor;
    mind.altitude = me.species.body.flies.map(|heights| floor + mind.dice.random_range(heights.range()));
    mind.pace = walk.pace;
    Some(point)
}
