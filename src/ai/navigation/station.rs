//! Choosing where to wait for a target: close to it, out of its view, and on a side that no ally has.

use std::cell::RefCell;
use std::collections::BTreeSet;

use glam::Vec2;

use super::cover;
use super::sightlines::{Exposure, Watcher};
use super::traveller::Traveller;
use crate::ai::subject::Subject;
use crate::content::{Assault, Bearing, Cell};
use crate::space::{SparsePlane, WaysIn};
use crate::world::{Actor, Station, Trip};

const LONGEST_RUN_IN: f32 = 13.0;
/// The run in that suits one with claws. One that keeps to a band likes a cell more than the near edge of that.
const BEST_RUN_IN: f32 = 2.5;
/// Its side of the target is where it is with this far to go.
const SIDE_TAKEN_AT: f32 = 3.5;
/// Two sides this far apart do not crowd each other at all.
const ROOM_WANTED: f32 = 110_f32.to_radians();

// Each cost is in cells: it would walk that much further to be spared it.
const LONGEST_WAY_THERE: f32 = 90.0;
const EACH_CELL_OF_RUN_IN: f32 = 2.0;
const EACH_ALLY_ON_ITS_SIDE: f32 = 18.0;
const AN_ALLYS_PLACE: f32 = 3.0;
const EACH_EARLY_VIEW: f32 = 3.0;
const FACE_TO_FACE: f32 = 15.0;
const TOLL_IN_THE_OPEN: f32 = 6.0;
const TOLL_BEHIND: f32 = 0.5;
const TOLL_ON_AN_ALLYS_WAY: f32 = 0.5;

/// Picks a station, and the way there that is least likely to be seen.
pub fn take(me: &mut Traveller, threat: Vec2) -> Option<Station> {
    let survey = Survey::new(me.subject, Watcher { spot: threat, faces: me.beliefs.target_faces });
    let cell = survey.best_cell()?;
    let route = me.world.grid.route_with_tolls(me.cell, cell, &me.walker, |cell| survey.toll(cell));
    *me.trip = Some(Trip { goal: cell, route, planned: me.now });
    let company = me.pack().count();
    Some(Station {
        spot: me.middle(cell),
        threat,
        side: survey.side_from(cell),
        company,
        chosen: me.now,
        reached: None,
    })
}

/// The ground round a target, as one creature weighs it.
struct Survey<'a> {
    me: &'a Subject<'a>,
    target: Watcher,
    ways_in: WaysIn,
    taken_sides: Vec<Bearing>,
    taken_cells: BTreeSet<Cell>,
    tolls: RefCell<SparsePlane<Option<f32>>>,
}

impl<'a> Survey<'a> {
    fn new(me: &'a Subject<'a>, target: Watcher) -> Self {
        let rivals = || me.pack().filter(|_| me.tactics.attack == Assault::Pincer);
        let side_of = |ally: &Actor| match ally.mind.task.stalking() {
            Some(stalking) => stalking.station.map(|station| station.side),
            None => Some(Bearing::along(ally.spot() - target.spot)),
        };
        let routes = rivals().filter_map(|ally| ally.mind.trip.as_ref()?.route.as_ref());
        let stations =
            me.pack().filter_map(|ally| Some(me.cell_at(ally.mind.task.stalking()?.station?.spot)));
        Self {
            me,
            target,
            ways_in: me.world.grid.ways_to_strike(
                me.cell_at(target.spot),
                &me.through_locks(),
                LONGEST_RUN_IN,
            ),
            taken_sides: rivals().filter_map(side_of).collect(),
            taken_cells: routes.flat_map(|route| route.ahead()).copied().chain(stations).collect(),
            tolls: RefCell::default(),
        }
    }

    fn best_cell(&self) -> Option<Cell> {
        let me = self.me;
        let cheapest = self.least_cost_of_waiting()?;
        let mut best = None;
        let mut least = f32::INFINITY;
        for (cell, way) in me.world.grid.flood_with_tolls(me.cell, &me.walker, |cell| self.toll(cell)) {
            if way >= LONGEST_WAY_THERE || cheapest >= least - way {
                break;
            }
            if let Some(cost) = self.cost_of_waiting_at(cell, least - way) {
                least = way + cost;
                best = Some(cell);
            }
        }
        best
    }

    /// Anywhere, the way there aside. It tells the search when nothing further off could be better.
    fn least_cost_of_waiting(&self) -> Option<f32> {
        self.ways_in
            .cells()
            .fold(None, |least, cell| self.cost_of_waiting_at(cell, least.unwrap_or(f32::INFINITY)).or(least))
    }

    /// `None` if it is no place to wait, or costs `limit` or more. What is quick to work out comes first.
    fn cost_of_waiting_at(&self, cell: Cell, limit: f32) -> Option<f32> {
        let Self { me, target, ways_in, .. } = self;
        let run_in = ways_in.length_from(cell)?;
        let best_run_in = me.species.destination.band.map_or(BEST_RUN_IN, |band| band.near + 1.0);
        let mut cost = (run_in - best_run_in).abs() * EACH_CELL_OF_RUN_IN + self.crowding_at(cell);
        let is_unnoticed = || {
            (run_in > SIDE_TAKEN_AT && target.has_at_its_back(cell))
                || cover::is_hidden(me, cell, target.spot)
        };
        if cost >= limit || !me.can_wait_in(cell) || !is_unnoticed() {
            return None;
        }
        cost += target.early_views_of(me, cell, ways_in) as f32 * EACH_EARLY_VIEW;
        cost += target.would_come_face_to_face(me, cell, ways_in) * FACE_TO_FACE;
        (cost < limit).then_some(cost)
    }

    fn crowding_at(&self, cell: Cell) -> f32 {
        let side = self.side_from(cell);
        let overlap = |taken: &Bearing| (1.0 - taken.turn_to(side).abs() / ROOM_WANTED).max(0.0);
        let allies: f32 = self.taken_sides.iter().map(overlap).sum();
        allies * EACH_ALLY_ON_ITS_SIDE + if self.taken_cells.contains(&cell) { AN_ALLYS_PLACE } else { 0.0 }
    }

    fn side_from(&self, cell: Cell) -> Bearing {
        let far_enough = self.ways_in.walk_from(cell).take_while(|&(_, left)| left >= SIDE_TAKEN_AT);
        let gate = far_enough.last().map_or(cell, |(gate, _)| gate);
        Bearing::along(gate.middle() - self.target.spot)
    }

    /// A search asks about each cell many times, and a line of sight is slow to trace.
    fn toll(&self, cell: Cell) -> f32 {
        *self.tolls.borrow_mut().entry(cell).get_or_insert_with(|| {
            let risk = match self.target.exposure(self.me, cell) {
                Exposure::Hidden => 0.0,
                Exposure::Behind => TOLL_BEHIND,
                Exposure::Open => TOLL_IN_THE_OPEN,
            };
            risk + if self.taken_cells.contains(&cell) { TOLL_ON_AN_ALLYS_WAY } else { 0.0 }
        })
    }
}
