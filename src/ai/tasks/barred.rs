//! With no route to its target: going to where it can strike from, or else to cover.

use glam::Vec2;

use crate::ai::allowance::Effort;
use crate::ai::attack;
use crate::ai::navigation::travel::{self, EXACTLY};
use crate::ai::navigation::{Course, Traveller, cover};
use crate::ai::subject::Subject;
use crate::content::{Attack, AttackKind, Cell, Ticks};
use crate::world::{Barred, Contact, Cue, Evidence, Pursuit};

const FURTHEST_PLACE: f32 = 40.0;
const THINKS_AGAIN_EVERY: Ticks = Ticks::of(2.0);
const THINKS_AGAIN_IF_MOVED: f32 = 0.4;
const THINKS_AT_MOST_EVERY: Ticks = Ticks::of(0.4);
/// With no sign of its target for this long, it goes to look for another way.
const WAITS_FOR: Ticks = Ticks::of(8.0);
/// The share of an attack's range that it counts on.
const MARGIN: f32 = 0.95;

/// `None` if nothing bars its way, or it has waited long enough.
pub fn next(me: &mut Traveller, pursuit: &mut Pursuit, lead: Contact) -> Option<Course> {
    let before = pursuit.barred;
    // A scream comes from an ally, which is nothing to strike at or hide from.
    let is_newly_barred = before.is_none() && me.before.is_barred() && lead.evidence != Evidence::Scream;
    if is_newly_barred || before.is_some_and(|barred| is_stale(me, barred, lead.spot)) {
        if finds_time_to_choose(me, lead.spot, before.is_some()) {
            pursuit.barred = choose(me, lead, before.is_some());
        } else if is_newly_barred {
            return Some(Course::watching(lead.spot));
        }
    }
    pursuit.barred = pursuit.barred.filter(|barred| is_still_worth_it(me, barred.can_strike, lead));
    let barred = pursuit.barred?;
    pursuit.looking_since = None;
    let has_seen_it = me.beliefs.seen.is_some();
    let cue = (before.is_none() && !barred.can_strike && has_seen_it).then_some(Cue::Thwarted);
    let step = travel::head_for(me, barred.spot, EXACTLY / 4.0).step();
    Some(Course { cue, ..step.map_or(Course::watching(lead.spot), Course::toward) })
}

/// One of a kind that hides will not be drawn out to be shot: it waits until the trail is cold.
fn is_still_worth_it(me: &Subject, can_strike: bool, lead: Contact) -> bool {
    me.now - lead.when < WAITS_FOR || (me.tactics.backup > 0 && !can_strike)
}

fn is_stale(me: &Subject, barred: Barred, threat: Vec2) -> bool {
    let age = me.now - barred.chosen;
    let has_moved = barred.threat.distance(threat) > THINKS_AGAIN_IF_MOVED;
    age >= THINKS_AGAIN_EVERY || (age >= THINKS_AT_MOST_EVERY && has_moved)
}

fn finds_time_to_choose(me: &Traveller, threat: Vec2, was_barred: bool) -> bool {
    if might_strike_at(me, threat) {
        me.allowance.take(Effort::Vantage)
    } else {
        !has_cause_to_hide(me, was_barred) || me.allowance.take(Effort::Cover)
    }
}

fn might_strike_at(me: &Subject, threat: Vec2) -> bool {
    let longest = me.species.attacks.iter().map(|attack| attack.range).fold(0.0, f32::max);
    !me.is_hopelessly_far_from(threat, FURTHEST_PLACE, longest)
}

fn has_cause_to_hide(me: &Traveller, was_barred: bool) -> bool {
    was_barred || me.beliefs.seen.is_some() || me.tactics.backup > 0
}

fn choose(me: &mut Traveller, lead: Contact, was_barred: bool) -> Option<Barred> {
    let threat = lead.spot;
    // Whatever it finds, the want of a route has been dealt with.
    me.trip.take_if(|trip| trip.route.is_none());
    if me.world.has_a_way(me.cell, me.cell_at(threat), &me.walker) {
        return None;
    }
    let to_strike = place_to_strike(me, threat, |attack| !attack.last_resort);
    let at_bay = || place_to_strike(me, threat, |attack| attack.last_resort);
    let to_hide = || cover::find(me, threat).or_else(at_bay).or_else(|| furthest_from(me, threat));
    let spot = to_strike.or_else(|| has_cause_to_hide(me, was_barred).then(to_hide)?)?;
    Some(Barred { spot, can_strike: to_strike.is_some(), threat, chosen: me.now })
}

/// The nearest, which may be hard up against a ledge.
fn place_to_strike(me: &Subject, threat: Vec2, would_use: impl Fn(&Attack) -> bool) -> Option<Vec2> {
    if !might_strike_at(me, threat) {
        return None;
    }
    let grid = &me.world.grid;
    let person = &me.a_person().body;
    let inset = Vec2::splat((0.48 - me.body.radius).max(0.0));
    let nearest_in = |cell: Cell| match grid[cell].slant {
        Some(slant) => {
            let away = -slant.toward_wedge().normalize();
            slant.nearest_on_the_diagonal(cell, threat) + away * (me.body.radius + 0.02)
        }
        None => threat.clamp(cell.middle() - inset, cell.middle() + inset),
    };
    let will_do = |spot: &Vec2| {
        let gap = (threat.distance(*spot) - person.radius).max(0.0);
        let rise = grid[me.cell_at(threat)].floor - grid[me.cell_at(*spot)].floor;
        let chests_apart = rise + (person.height - me.body.height) / 2.0;
        let reaches = |attack: &Attack| {
            would_use(attack)
                && attack.kind != AttackKind::Lunge
                && (attack.nearest..=attack.range * MARGIN).contains(&gap)
                && attack::spans(me, attack, chests_apart)
        };
        me.species.attacks.iter().any(reaches) && cover::would_show(me, *spot, threat)
    };
    harmless_cells(me).flat_map(|cell| [me.middle(cell), nearest_in(cell)]).find(will_do)
}

/// With no cover and nothing to throw, it can at least make itself a long shot.
fn furthest_from(me: &Subject, threat: Vec2) -> Option<Vec2> {
    harmless_cells(me)
        .map(|cell| me.middle(cell))
        .max_by(|a, b| a.distance(threat).total_cmp(&b.distance(threat)))
}

fn harmless_cells(me: &Subject) -> impl Iterator<Item = Cell> {
    me.cells_within(FURTHEST_PLACE).filter(|&cell| me.world.grid[cell].is_safe_floor())
}
