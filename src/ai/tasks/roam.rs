//! With nothing to hunt: standing guard, walking a patrol, prowling or wandering.

use crate::ai::navigation::graph::{self, Prowler};
use crate::ai::navigation::{Course, Departure, Traveller, travel, wander};
use crate::ai::tactics::prowl;
use crate::content::Roam;
use crate::space::PointId;
use crate::world::Wandering;

pub fn next(me: &mut Traveller, wandering: &mut Wandering) -> Course {
    if let Some(post) = me.routine.post {
        let step = travel::head_for(me, post.spot, 0.4).step();
        return step.map_or(Course::watching(me.body.spot() + post.facing.ahead()), Course::toward);
    }
    if let Some(&stop) = me.routine.patrol.get(me.routine.patrol_leg) {
        let step = travel::head_for(me, me.middle(stop), 0.3).step();
        if step.is_none() {
            me.routine.patrol_leg = (me.routine.patrol_leg + 1) % me.routine.patrol.len();
        }
        return Course { toward: step, ..Course::default() };
    }
    match me.routine.roam {
        Roam::Prowl => graph::next(me, wandering),
        Roam::Wander | Roam::Stay => wander::next(me, wandering),
    }
}

impl Prowler for Wandering {
    fn wandering(&mut self) -> &mut Wandering {
        self
    }

    fn is_waiting(&self) -> bool {
        false
    }

    fn leave(&mut self, me: &mut Traveller, _: PointId, exits: &[PointId]) -> Departure {
        Departure::Now(prowl::choose(me, me.tactics.prowl, exits))
    }
}
