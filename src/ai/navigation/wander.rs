//! Going nowhere much: short straight walks, and what fills the rests between them.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::course::Course;
use super::traveller::Traveller;
use crate::content::{Bearing, Pastime, Ticks};
use crate::world::{Cue, ShortWalk, Wandering};

/// One that freezes rests this many times as long.
const FREEZE: f32 = 2.5;
/// A walk that meets a wall is dropped, so it thinks of a few.
const TRIES: usize = 4;

pub fn next(me: &mut Traveller, wandering: &mut Wandering) -> Course {
    let mut cue = None;
    if let Some(walk) = wandering.walk {
        if me.body.distance_to(walk.target) > 0.3 && me.body.stalled < Ticks::of(0.5) {
            return Course::toward(walk.target);
        }
        cue = rest(me, wandering);
    }
    if me.now >= wandering.rests_until {
        set_off(me, wandering);
    }
    match (wandering.walk, wandering.pastime) {
        (Some(walk), _) => Course::toward(walk.target),
        (None, Some(Pastime::Look)) => Course::looking_round(me),
        (None, _) => Course { cue, ..Course::default() },
    }
}

fn rest(me: &mut Traveller, wandering: &mut Wandering) -> Option<Cue> {
    let habits = &me.subject.species.destination;
    wandering.walk = None;
    wandering.pastime = habits.pastimes.choose(me.dice).copied();
    let stretch = if wandering.pastime == Some(Pastime::Freeze) { FREEZE } else { 1.0 };
    wandering.rests_until = me.now + Ticks::of(me.dice.random_range(habits.rest.range()) * stretch);
    match wandering.pastime? {
        Pastime::Fidget => Some(Cue::Fidget),
        Pastime::Display => Some(Cue::Display),
        Pastime::Look | Pastime::Freeze => None,
    }
}

fn set_off(me: &mut Traveller, wandering: &mut Wandering) {
    wandering.walk = (0..TRIES).find_map(|_| think_of_a_walk(me));
    if let Some(walk) = wandering.walk
        && let Some(heights) = me.species.body.flies
    {
        let floor = me.world.grid[me.cell_at(walk.target)].floor;
        wandering.altitude = Some(floor + me.dice.random_range(heights.range()));
    }
}

fn think_of_a_walk(me: &mut Traveller) -> Option<ShortWalk> {
    let habits = &me.subject.species.destination;
    let kind = habits.walks.choose(me.dice).copied().unwrap_or_default();
    let bearing = Bearing::from_degrees(me.dice.random_range(0.0..360.0));
    let target = me.body.spot() + bearing.ahead() * kind.far * me.dice.random_range(0.35..1.0);
    let from_home = target.distance(me.routine.home);
    let is_homeward = from_home <= me.body.distance_to(me.routine.home) - 0.5;
    let strays = habits.home.is_some_and(|range| from_home > range) && !is_homeward;
    (!strays && me.can_run_to(target)).then_some(ShortWalk { target, pace: kind.pace })
}
