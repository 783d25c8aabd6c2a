//! Walking a player along a route, through doors.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::{Cell, Ticks};
use crate::sim::{self, Usable};
use crate::space::{Grid, Route, Walker};
use crate::world::{Command, Throttle, Tilt, Turn, Viewer};

/// It slows within this distance of its goal, so as to stop on it.
const BRAKES_WITHIN: f32 = 0.7;
const EACH_TRY: Ticks = Ticks::of(0.6);
const CHECKS_AHEAD: usize = 5;
const RUN_UP: Ticks = Ticks::of(0.3);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Legs {
    route: Option<(Cell, Route)>,
}

impl Legs {
    /// The way to go just now, no longer than 1, or `None` if there is no route.
    pub fn heading(&mut self, me: Viewer, grid: &Grid, goal: Cell, walker: &Walker) -> Option<Vec2> {
        let here = me.body.spot();
        if me.cell() == goal {
            self.route = None;
            return Some(((grid.middle(goal) - here) / BRAKES_WITHIN).clamp_length_max(1.0));
        }
        if let Some(way_out) = way_out_from_behind_a_prop(me, walker) {
            return Some(way_out);
        }
        let toward = |point: Vec2| (point - here).normalize_or_zero();
        if let Some((planned, route)) = &mut self.route
            && *planned == goal
            && is_still_open(route, grid, goal, walker)
            && let Some(point) = route.steer(grid, here, walker)
        {
            return Some(toward(point));
        }
        let (_, route) = self.route.insert((goal, grid.route(me.cell(), goal, walker)?));
        route.steer(grid, here, walker).map(toward)
    }

    /// The command that turns by `turn` and moves along `heading`, looking level and opening any door on the route.
    pub fn command(&self, me: Viewer, heading: Vec2, turn: f32) -> Command {
        let turn = Turn::of(turn);
        let facing = turn.applied_to(me.body.facing);
        Command {
            forward: Throttle::of(heading.dot(facing.ahead())),
            strafe: Throttle::of(heading.dot(facing.right())),
            turn,
            look: Tilt::of(-me.player.look),
            run: true,
            operate: self.faces_a_door_in_the_way(me),
            ..Command::default()
        }
    }

    fn faces_a_door_in_the_way(&self, me: Viewer) -> bool {
        let Some((_, route)) = &self.route else { return false };
        let Some(Usable::Door(cell, _)) = sim::usable(me) else { return false };
        let door = &me.world.grid[cell];
        let is_shut_or_shutting = door.rise < 0.0 || door.roof() == door.floor;
        is_shut_or_shutting && route.ahead().iter().take(3).any(|&next| next == cell)
    }
}

/// Shoved into the corner behind one, it can squeeze out only at a run. It tries along each wall in turn.
fn way_out_from_behind_a_prop(me: Viewer, walker: &Walker) -> Option<Vec2> {
    let grid = &me.world.grid;
    let cell = me.cell();
    grid[cell].prop?;
    let corner = (me.body.spot() - cell.middle()).signum();
    let walls = [corner * Vec2::X, corner * Vec2::Y];
    let is_shut = |side: &Vec2| !grid.can_step(walker, cell, Cell::at(cell.middle() + *side));
    let now = me.world.now.0;
    let takes_a_run_up = now % EACH_TRY.0 < RUN_UP.0;
    let way = if takes_a_run_up { corner.normalize() } else { -walls[(now / EACH_TRY.0) as usize % 2] };
    walls.iter().all(is_shut).then_some(way)
}

/// An event may have sealed a door since the route was planned.
fn is_still_open(route: &Route, grid: &Grid, goal: Cell, walker: &Walker) -> bool {
    let mut next_few = route.ahead().iter().skip(1).take(CHECKS_AHEAD);
    next_few.all(|&cell| walker.fits(&grid[cell]) && (grid[cell].prop.is_none() || cell == goal))
}
