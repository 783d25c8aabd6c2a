//! Running away: from a threat, or out of the level with loot.

use glam::Vec2;

use super::destination::Aim;
use super::travel::{self, Progress};
use super::{Subject, cover};
use crate::content::{Approach, Cell, Ticks};
use crate::space::Route;
use crate::world::{Mind, Trip};

const LOOKS_FOR_SAFETY_WITHIN: f32 = 7.0;
/// A place must be this much further from the threat to be worth running to.
const WORTH_RUNNING: f32 = 0.8;
const STAYS_CORNERED_FOR: Ticks = Ticks::of(1.0);
/// A route that passes this near the player has the player on it.
const IN_THE_WAY: f32 = 1.5;
/// On a wary route, each cell within this distance of the player costs more, the nearer it is.
const WARY_WITHIN: f32 = 3.0;
const WARY_TOLL: f32 = 4.0;
const MOST_WAYS_OUT: usize = 6;
const THINKS_AGAIN_AFTER: Ticks = Ticks::of(1.0);

pub fn flee(me: &Subject, mind: &mut Mind, threat: Vec2) -> Aim {
    if me.body.is_escaping()
        && let Some(aim) = make_off(me, mind, threat)
    {
        return aim;
    }
    let here = me.body.spot();
    let step = match me.species.destination.approach {
        Approach::Straight => Some(here + (here - threat).normalize_or(-me.body.facing.ahead()) * 2.0),
        _ => safety(me, threat).and_then(|spot| match travel::head_for(me, mind, spot, 0.2) {
            Progress::Toward(point) => Some(point),
            _ => None,
        }),
    };
    if step.is_none() || me.body.stalled >= Ticks::of(0.5) {
        mind.cornered_until = me.now + STAYS_CORNERED_FOR;
    }
    step.map_or(Aim::watching(threat), Aim::toward)
}

/// The place nearby that is furthest from the threat, and that it would get to first.
fn safety(me: &Subject, threat: Vec2) -> Option<Vec2> {
    let (here, grid) = (me.body.spot(), &me.world.grid);
    let nearby =
        grid.flood(me.body.cell(), &me.walker).take_while(|&(_, way)| way <= LOOKS_FOR_SAFETY_WITHIN);
    (nearby.filter(|&(cell, _)| !grid[cell].hurts).map(|(cell, _)| cell.middle()))
        .filter(|spot| {
            spot.distance(threat) > (here.distance(threat) + WORTH_RUNNING).max(spot.distance(here))
        })
        .max_by(|a, b| a.distance(threat).total_cmp(&b.distance(threat)))
}

/// Heads for a way out, if there is one.
fn make_off(me: &Subject, mind: &mut Mind, player: Vec2) -> Option<Aim> {
    let (grid, here) = (&me.world.grid, me.body.spot());
    let goal = mind.trip.as_ref().map(|trip| trip.goal).filter(|goal| mind.hideout == Some(goal.middle()));
    let has_arrived = goal.is_some_and(|goal| here.distance(goal.middle()) < 0.4);
    // A vent swallows it in plain view. Beyond a door it must get out of sight first.
    let is_watched = me.world.living_players().any(|player| player.body.has_sight_of(me.body, grid));
    if has_arrived && (me.world.stage.level.terrain[me.body.cell()].vent || !is_watched) {
        return Some(Aim { escapes: true, ..Aim::default() });
    }
    if goal.is_none() || has_arrived || me.body.stalled >= THINKS_AGAIN_AFTER {
        let hidden = has_arrived.then(|| cover::find(me, mind, player)).flatten();
        let route = hidden.and_then(|spot| grid.route(me.body.cell(), Cell::at(spot), &me.walker));
        let route = route.filter(|route| route.ahead().len() > 1).or_else(|| way_out(me, player))?;
        let goal = *route.ahead().last()?;
        (mind.trip, mind.hideout) =
            (Some(Trip { goal, route: Some(route), planned: me.now }), Some(goal.middle()));
    }
    let step = mind.trip.as_mut()?.route.as_mut()?.steer(grid, here, &me.walker);
    mind.hideout = mind.hideout.filter(|_| step.is_some());
    Some(Aim { toward: step, ..Aim::default() })
}

fn way_out(me: &Subject, player: Vec2) -> Option<Route> {
    let stage = &me.world.stage;
    [&stage.sites.vents[..], stage.rooms.ways_out(me.body.cell())].into_iter().find_map(|ways| {
        let mut ways = ways.to_vec();
        ways.sort_by(|a, b| me.body.distance_to(a.middle()).total_cmp(&me.body.distance_to(b.middle())));
        ways.truncate(MOST_WAYS_OUT);
        let is_first_visit = me.body.thievery.as_ref().is_some_and(|record| record.thefts == 1);
        is_first_visit
            .then(|| clear_run(me, &ways, player))
            .flatten()
            .or_else(|| wary_route(me, &ways, player))
    })
}

/// The shortest route to one of `ways` that the player is not on and cannot get to the end of first.
fn clear_run(me: &Subject, ways: &[Cell], player: Vec2) -> Option<Route> {
    let grid = &me.world.grid;
    let chaser = me.world.nearest_player(player)?;
    let pursuer = chaser.walker();
    let head_start = me.species.gait.run / me.world.species(chaser.actor).gait.run;
    let is_clear = |route: &Route| {
        let cells = route.ahead();
        let is_on_it = cells
            .iter()
            .any(|cell| cell.middle().distance(player) < IN_THE_WAY.min(cells[0].middle().distance(player)));
        let race = grid.route(Cell::at(player), cells[cells.len() - 1], &pursuer);
        !is_on_it && race.is_none_or(|theirs| theirs.ahead().len() as f32 * head_start > cells.len() as f32)
    };
    let routes = ways.iter().filter_map(|&way| grid.route(step_back(me, player), way, &me.walker));
    routes.filter(is_clear).min_by_key(|route| route.ahead().len())
}

/// The route to the closest of `ways` that spends least time near the player.
fn wary_route(me: &Subject, ways: &[Cell], player: Vec2) -> Option<Route> {
    let grid = &me.world.grid;
    let length = |way: &Cell| Some((grid.route(me.body.cell(), *way, &me.walker)?.ahead().len(), *way));
    let (_, closest) = ways.iter().filter_map(length).min()?;
    let toll = |cell: Cell| {
        let nearness = (WARY_WITHIN - cell.middle().distance(player)).max(0.0);
        nearness * nearness * WARY_TOLL
    };
    grid.route_with_tolls(step_back(me, player), closest, &me.walker, toll)
}

/// Where a getaway starts: its own cell, unless the player is in that too.
fn step_back(me: &Subject, player: Vec2) -> Cell {
    let own = me.body.cell();
    let sides =
        own.sides().into_iter().filter(|side| own == Cell::at(player) && me.can_run_to(side.middle()));
    let lead = |side: &Cell| side.middle().distance(player) - me.body.distance_to(side.middle());
    sides.max_by(|a, b| lead(a).total_cmp(&lead(b))).unwrap_or(own)
}
