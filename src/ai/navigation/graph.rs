//! Travelling the control-point graph. Only here, and in the tactics that choose its exits, is it known.

use glam::Vec2;

use super::course::Course;
use super::travel::{self, Progress};
use super::traveller::Traveller;
use super::wander;
use crate::ai::subject::Subject;
use crate::content::Ticks;
use crate::space::{PointId, TileKind};
use crate::world::{Cue, GraphPlace, Wandering};

const AT_A_POINT: f32 = 0.35;
const FURTHEST_FIRST_POINT: f32 = 64.0;
const TRIES_AGAIN_AFTER: Ticks = Ticks::of(0.3);

/// What it does on reaching a point.
pub enum Departure {
    /// With no point to make for, it leaves the graph.
    Now(Option<PointId>),
    NotYet,
}

/// A task that goes from point to point.
pub trait Prowler {
    /// What it does while it cannot get on to the graph.
    fn wandering(&mut self) -> &mut Wandering;

    fn is_waiting(&self) -> bool;

    fn leave(&mut self, me: &mut Traveller, point: PointId, exits: &[PointId]) -> Departure;
}

pub fn next(me: &mut Traveller, task: &mut impl Prowler) -> Course {
    let graph = &me.subject.world.stage.graph;
    let is_at_a_loose_end = me.now >= task.wandering().rests_until && task.wandering().walk.is_none();
    if me.routine.on_graph.heading.is_none() && is_at_a_loose_end {
        me.routine.on_graph = join(me);
    }
    // Twice, so that it sets off for the next point in the thought that reaches this one.
    for _ in 0..2 {
        let Some(point) = me.routine.on_graph.heading else {
            return wander::next(me, task.wandering());
        };
        let was_waiting = task.is_waiting();
        if !was_waiting && !has_come_through(me, point) {
            match travel::head_for(me, me.middle(graph[point].cell), AT_A_POINT) {
                Progress::Toward(step) => return Course::toward(step),
                Progress::Arrived => {}
                Progress::NoWay => {
                    me.routine.on_graph.heading = None;
                    task.wandering().rests_until = me.now + TRIES_AGAIN_AFTER;
                    return Course::default();
                }
            }
        }
        let exits = graph.exits(point, &me.world.grid, &me.walker);
        let heading = match task.leave(me, point, &exits) {
            Departure::Now(onward) => onward.filter(|&onward| onward != point),
            Departure::NotYet if was_waiting => return Course::looking_round(me),
            Departure::NotYet => return Course { cue: Some(Cue::Wait), ..Course::looking_round(me) },
        };
        me.routine.on_graph = GraphPlace { came_from: Some(point), heading };
    }
    Course::default()
}

/// It makes for the nearest point, and counts as coming from the neighbour whose link it is on.
fn join(me: &Subject) -> GraphPlace {
    let graph = &me.world.stage.graph;
    let Some(point) = nearest_point(me) else {
        return GraphPlace::default();
    };
    let from_point = |spot: Vec2| (spot - graph[point].cell.middle()).normalize_or_zero();
    let is_along = |&to: &PointId| from_point(graph[to].cell.middle()).dot(from_point(me.body.spot())) > 0.9;
    let came_from = graph[point].links.iter().map(|link| link.to).find(is_along);
    GraphPlace { came_from, heading: Some(point) }
}

fn nearest_point(me: &Subject) -> Option<PointId> {
    let graph = &me.world.stage.graph;
    let Some(atlas) = me.world.atlas(&me.walker) else {
        return me.cells_within(FURTHEST_FIRST_POINT).find_map(|cell| graph.at(cell));
    };
    let (point, way) = atlas.nearest_point(&me.world.grid, graph, me.cell)?;
    (way <= FURTHEST_FIRST_POINT).then_some(point)
}

/// A teleporter's point is reached by being sent on from it.
fn has_come_through(me: &Subject, point: PointId) -> bool {
    let pad = me.world.grid.glance(me.world.stage.graph[point].cell);
    pad.kind == TileKind::Teleporter(me.cell)
}
