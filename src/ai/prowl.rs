//! Travelling the control-point graph.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::destination::Aim;
use super::travel::{self, Progress};
use super::{Subject, junction, wander};
use crate::content::{Prowl, Search, Ticks};
use crate::space::{PointId, TileKind};
use crate::world::{Cue, Mind, Mode};

const AT_A_POINT: f32 = 0.35;
const FURTHEST_FIRST_POINT: f32 = 64.0;

pub fn next(me: &Subject, mind: &mut Mind) -> Aim {
    let graph = &me.world.stage.graph;
    if mind.prowling.heading.is_none() && me.now >= mind.rests_until && mind.whim.is_none() {
        mind.prowling.heading = nearest_point(me);
        mind.pace = 1.0;
        mind.prowling.came_from = mind.prowling.heading.and_then(|point| way_in(me, point));
    }
    // Twice, so that it sets off for the next point in the thought that reaches this one.
    for _ in 0..2 {
        let Some(point) = mind.prowling.heading else {
            return wander::next(me, mind);
        };
        let was_waiting = mind.prowling.waiting.is_some();
        if !was_waiting && !has_come_through(me, point) {
            match travel::head_for(me, mind, graph[point].cell.middle(), AT_A_POINT) {
                Progress::Toward(step) => return Aim::toward(step),
                Progress::Arrived => {}
                Progress::NoWay => {
                    mind.prowling.heading = None;
                    mind.rests_until = me.now + Ticks::of(0.3);
                    return Aim::default();
                }
            }
        }
        let Some(onward) = leave(me, mind, point) else {
            return Aim { cue: (!was_waiting).then_some(Cue::Wait), ..Aim::looking_round(me) };
        };
        mind.prowling.waiting = None;
        mind.prowling.came_from = Some(point);
        mind.prowling.heading = Some(onward).filter(|&onward| onward != point);
        if mind.prowling.heading.is_none() {
            mind.rests_until = me.now;
        }
    }
    Aim::default()
}

/// A teleporter's point is reached by being sent on from it.
fn has_come_through(me: &Subject, point: PointId) -> bool {
    let pad = &me.world.grid[me.world.stage.graph[point].cell];
    pad.kind == TileKind::Teleporter(me.body.cell())
}

fn nearest_point(me: &Subject) -> Option<PointId> {
    (me.world.grid.flood(me.body.cell(), &me.walker))
        .take_while(|&(_, distance)| distance <= FURTHEST_FIRST_POINT)
        .find_map(|(cell, _)| me.world.stage.graph.at(cell))
}

/// The neighbour of `point` whose link it is joining the graph along, if it is.
fn way_in(me: &Subject, point: PointId) -> Option<PointId> {
    let graph = &me.world.stage.graph;
    let from_point = |spot: glam::Vec2| (spot - graph[point].cell.middle()).normalize_or_zero();
    let is_along = |&to: &PointId| from_point(graph[to].cell.middle()).dot(from_point(me.body.spot())) > 0.9;
    graph[point].links.iter().map(|link| link.to).find(is_along)
}

/// The point to make for from `point`, or `None` to wait there. With nowhere to go, `point` itself.
fn leave(me: &Subject, mind: &mut Mind, point: PointId) -> Option<PointId> {
    let graph = &me.world.stage.graph;
    let exits = graph.exits(point, &me.world.grid, &me.walker);
    let is_searching = mind.mode == Mode::Search;
    if is_searching && exits.len() > 2 && me.now >= mind.prowling.restless_until {
        return match me.tactics.search {
            Search::Wait => junction::wait(me, mind, point, &exits),
            Search::Split | Search::None => junction::split(me, mind, point, &exits),
        };
    }
    let choice = match if is_searching { Prowl::Onward } else { me.tactics.prowl } {
        Prowl::Far if !exits.is_empty() => graph.any(|count| mind.dice.random_range(0..count)),
        Prowl::Onward => onward(mind, &exits),
        _ => exits.choose(&mut mind.dice).copied(),
    };
    choice.or(Some(point))
}

/// Any exit but the one that it came by, unless that is all there is.
pub fn onward(mind: &mut Mind, exits: &[PointId]) -> Option<PointId> {
    let fresh: Vec<PointId> =
        exits.iter().copied().filter(|&exit| Some(exit) != mind.prowling.came_from).collect();
    fresh.choose(&mut mind.dice).or(exits.first()).copied()
}
