//! Alerted, with no lead: going over the graph with the others.

use crate::ai::navigation::graph::{self, Prowler};
use crate::ai::navigation::{Course, Departure, Traveller};
use crate::ai::tactics;
use crate::space::PointId;
use crate::world::{Searching, Wandering};

pub fn next(me: &mut Traveller, searching: &mut Searching) -> Course {
    graph::next(me, searching)
}

impl Prowler for Searching {
    fn wandering(&mut self) -> &mut Wandering {
        &mut self.wandering
    }

    fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    fn leave(&mut self, me: &mut Traveller, point: PointId, exits: &[PointId]) -> Departure {
        let departure = tactics::search::leave(me, self, point, exits);
        if let Departure::Now(_) = departure {
            self.waiting = None;
        }
        departure
    }
}
