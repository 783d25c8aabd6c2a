//! Running away from a threat.

use glam::Vec2;

use super::getaway;
use crate::ai::navigation::travel::{self, EXACTLY};
use crate::ai::navigation::{Course, Traveller};
use crate::content::{Approach, Ticks};
use crate::world::Flight;

const LOOKS_FOR_SAFETY_WITHIN: f32 = 7.0;
/// A place must be this much further from the threat to be worth running to.
const WORTH_RUNNING: f32 = 0.8;
const TRAPPED_AFTER: Ticks = Ticks::of(0.5);

pub fn next(me: &mut Traveller, flight: &mut Flight, threat: Vec2) -> Course {
    flight.is_trapped = false;
    if me.body.is_escaping()
        && let Some(course) = getaway::next(me, flight, threat)
    {
        return course;
    }
    let here = me.body.spot();
    let step = match me.species.destination.approach {
        Approach::Straight => Some(here + (here - threat).normalize_or(-me.body.facing.ahead()) * 2.0),
        _ => safety(me, threat).and_then(|spot| travel::head_for(me, spot, EXACTLY).step()),
    };
    flight.is_trapped = step.is_none() || me.body.stalled >= TRAPPED_AFTER;
    step.map_or(Course::watching(threat), Course::toward)
}

/// The place nearby that is furthest from the threat, and that it would get to first.
fn safety(me: &Traveller, threat: Vec2) -> Option<Vec2> {
    let here = me.body.spot();
    let is_worth_it = |spot: &Vec2| {
        spot.distance(threat) > (here.distance(threat) + WORTH_RUNNING).max(spot.distance(here))
    };
    let harmless = me.cells_within(LOOKS_FOR_SAFETY_WITHIN).filter(|&cell| !me.world.grid[cell].hurts);
    harmless
        .map(|cell| me.middle(cell))
        .filter(is_worth_it)
        .max_by(|a, b| a.distance(threat).total_cmp(&b.distance(threat)))
}
