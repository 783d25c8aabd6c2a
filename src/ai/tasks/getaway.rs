//! Fleeing out of the level with loot.

use glam::Vec2;

use crate::ai::navigation::{Course, Traveller, cover};
use crate::ai::subject::Subject;
use crate::content::{Cell, Ticks};
use crate::space::{KeyRing, Route, Walker};
use crate::world::{Flight, Trip};

/// A route that passes this near the player has the player on it.
const IN_THE_WAY: f32 = 1.5;
/// On a wary route, each cell within this distance of the player costs more, the nearer it is.
const WARY_WITHIN: f32 = 3.0;
const WARY_TOLL: f32 = 4.0;
const MOST_WAYS_OUT: usize = 6;
const THINKS_AGAIN_AFTER: Ticks = Ticks::of(1.0);

/// Heads for a way out, if there is one.
pub fn next(me: &mut Traveller, flight: &mut Flight, player: Vec2) -> Option<Course> {
    let subject = me.subject;
    let goal = flight.way_out.filter(|&goal| me.trip.as_ref().is_some_and(|trip| trip.goal == goal));
    let has_arrived = goal.is_some_and(|goal| me.body.distance_to(me.middle(goal)) < 0.4);
    if has_arrived && can_slip_away(me, player) {
        return Some(Course { escapes: true, ..Course::default() });
    }
    if goal.is_none() || has_arrived || me.body.stalled >= THINKS_AGAIN_AFTER {
        let out_of_sight = if has_arrived { route_to_cover(me, player) } else { None };
        let route = out_of_sight.or_else(|| way_out(me, player))?;
        let goal = route.end();
        *me.trip = Some(Trip { goal, route: Some(route), planned: me.now });
        flight.way_out = Some(goal);
    }
    let route = me.trip.as_mut()?.route.as_mut()?;
    let step = route.steer(&subject.world.grid, subject.body.spot(), &subject.walker);
    if step.is_none() {
        flight.way_out = None;
    }
    Some(Course { toward: step, ..Course::default() })
}

/// A vent swallows it in plain view. Beyond a door it must get out of sight first.
fn can_slip_away(me: &Traveller, player: Vec2) -> bool {
    let is_watched = me.beliefs.seen.is_some() || cover::would_show(me, me.body.spot(), player);
    me.world.stage.level.terrain[me.cell].vent || !is_watched
}

fn route_to_cover(me: &Traveller, player: Vec2) -> Option<Route> {
    let cover = me.cell_at(cover::find(me, player)?);
    shortest(me, [me.cell, cover], &me.walker).filter(|route| route.ahead().len() > 1)
}

/// A vent if it can get to one, or else a door of its room.
fn way_out(me: &Subject, player: Vec2) -> Option<Route> {
    let stage = &me.world.stage;
    [&stage.sites.vents[..], stage.rooms.ways_out(me.cell)].into_iter().find_map(|ways| {
        let mut ways = ways.to_vec();
        ways.sort_by(|a, b| me.body.distance_to(a.middle()).total_cmp(&me.body.distance_to(b.middle())));
        ways.truncate(MOST_WAYS_OUT);
        clear_run(me, &ways, player).or_else(|| wary_route(me, &ways, player))
    })
}

/// The shortest route to one of `ways` that the player is not on and cannot get to the end of first.
fn clear_run(me: &Subject, ways: &[Cell], player: Vec2) -> Option<Route> {
    let chaser = me.a_person();
    // It cannot tell which keys the player has, and so fears the worst.
    let pursuer = Walker {
        height: chaser.body.height,
        opens_doors: true,
        crawls: false,
        keys: KeyRing::ALL,
        ..me.walker
    };
    let head_start = me.species.gait.run / chaser.gait.run;
    let is_clear = |route: &Route| {
        let cells = route.ahead();
        let berth = IN_THE_WAY.min(cells[0].middle().distance(player));
        let is_on_it = cells.iter().any(|cell| cell.middle().distance(player) < berth);
        let race = shortest(me, [me.cell_at(player), route.end()], &pursuer);
        !is_on_it && race.is_none_or(|theirs| theirs.ahead().len() as f32 * head_start > cells.len() as f32)
    };
    let routes = ways.iter().filter_map(|&way| shortest(me, [step_back(me, player), way], &me.walker));
    routes.filter(is_clear).min_by_key(|route| route.ahead().len())
}

/// The route to the closest of `ways` that spends least time near the player.
fn wary_route(me: &Subject, ways: &[Cell], player: Vec2) -> Option<Route> {
    let length = |way: &Cell| Some((shortest(me, [me.cell, *way], &me.walker)?.ahead().len(), *way));
    let (_, closest) = ways.iter().filter_map(length).min()?;
    let toll = |cell: Cell| {
        let nearness = (WARY_WITHIN - cell.middle().distance(player)).max(0.0);
        nearness * nearness * WARY_TOLL
    };
    me.search_for_a_route([step_back(me, player), closest], &me.walker, &toll)
}

fn shortest(me: &Subject, trip: [Cell; 2], walker: &Walker) -> Option<Route> {
    me.search_for_a_route(trip, walker, &|_| 0.0)
}

/// Where a getaway starts: its own cell, unless the player is in that too.
fn step_back(me: &Subject, player: Vec2) -> Cell {
    let own = me.cell;
    if own != me.cell_at(player) {
        return own;
    }
    let sides = own.sides().into_iter().filter(|side| me.can_run_to(me.middle(*side)));
    let lead = |side: &Cell| side.middle().distance(player) - me.body.distance_to(side.middle());
    sides.max_by(|a, b| lead(a).total_cmp(&lead(b))).unwrap_or(own)
}
