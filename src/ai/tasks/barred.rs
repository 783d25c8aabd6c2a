//! With no route to a target that it has seen: going to where it can strike from, or else to cover.

use glam::Vec2;

use crate::ai::attack;
use crate::ai::navigation::travel::{self, EXACTLY};
use crate::ai::navigation::{Course, Traveller, cover};
use crate::ai::subject::Subject;
use crate::content::{Attack, AttackKind, Cell, Ticks};
use crate::world::{Actor, Barred, Cue, Pursuit};

const FURTHEST_PLACE_TO_STRIKE: f32 = 40.0;
const THINKS_AGAIN_EVERY: Ticks = Ticks::of(2.0);
const THINKS_AGAIN_IF_MOVED: f32 = 0.4;
const THINKS_AT_MOST_EVERY: Ticks = Ticks::of(0.4);
/// With no sign of its target for this long, it leaves its cover to look for another way.
const WAITS_FOR: Ticks = Ticks::of(8.0);
/// The share of an attack's range that it counts on.
const MARGIN: f32 = 0.95;

/// `None` if nothing bars its way, or it has waited long enough.
pub fn next(me: &mut Traveller, pursuit: &mut Pursuit, threat: Vec2, as_of: Ticks) -> Option<Course> {
    let before = pursuit.barred;
    let is_newly_barred = before.is_none() && me.beliefs.seen.is_some() && me.before.is_barred();
    if is_newly_barred || before.is_some_and(|barred| is_stale(me, barred, threat)) {
        pursuit.barred = choose(me, threat, before);
    }
    pursuit.barred = pursuit.barred.filter(|_| me.now - as_of < WAITS_FOR);
    let barred = pursuit.barred?;
    let cue = (before.is_none() && !barred.can_strike).then_some(Cue::Thwarted);
    let step = travel::head_for(me, barred.spot, EXACTLY / 4.0).step();
    Some(Course { cue, ..step.map_or(Course::watching(threat), Course::toward) })
}

fn is_stale(me: &Subject, barred: Barred, threat: Vec2) -> bool {
    let age = me.now - barred.chosen;
    age >= THINKS_AGAIN_EVERY
        || (age >= THINKS_AT_MOST_EVERY && barred.threat.distance(threat) > THINKS_AGAIN_IF_MOVED)
}

fn choose(me: &mut Traveller, threat: Vec2, before: Option<Barred>) -> Option<Barred> {
    if me.world.grid.route(me.body.cell(), Cell::at(threat), &me.walker).is_some() {
        *me.trip = None;
        return None;
    }
    let to_strike = match me.beliefs.seen {
        Some(target) => place_to_strike(me, &me.world[target]),
        None => before.filter(|barred| barred.can_strike).map(|barred| barred.spot),
    };
    let spot = to_strike.or_else(|| cover::find(me, threat)).or_else(|| furthest_from(me, threat))?;
    Some(Barred { spot, can_strike: to_strike.is_some(), threat, chosen: me.now })
}

/// The nearest, which may be hard up against a ledge.
fn place_to_strike(me: &Subject, target: &Actor) -> Option<Vec2> {
    let inset = Vec2::splat(0.5 - me.body.radius.min(0.48) - 0.02);
    let nearest_in = |cell: Cell| target.spot().clamp(cell.middle() - inset, cell.middle() + inset);
    let will_do = |spot: &Vec2| {
        let gap = target.distance_to(*spot) - target.radius;
        let floor = me.world.grid[Cell::at(*spot)].floor;
        let reaches = |attack: &Attack| {
            attack.kind != AttackKind::Lunge
                && (attack.nearest..=attack.range * MARGIN).contains(&gap.max(0.0))
                && attack::reaches_height(me, attack, floor, target)
        };
        me.species.attacks.iter().any(reaches) && me.would_see_from(*spot, target)
    };
    let harmless =
        me.cells_within(FURTHEST_PLACE_TO_STRIKE).filter(|&cell| me.world.grid[cell].is_safe_floor());
    harmless.flat_map(|cell| [cell.middle(), nearest_in(cell)]).find(will_do)
}

/// With no cover either, it can at least make itself a long shot.
fn furthest_from(me: &Subject, threat: Vec2) -> Option<Vec2> {
    let harmless =
        me.cells_within(FURTHEST_PLACE_TO_STRIKE).filter(|&cell| me.world.grid[cell].is_safe_floor());
    harmless.map(Cell::middle).max_by(|a, b| a.distance(threat).total_cmp(&b.distance(threat)))
}
