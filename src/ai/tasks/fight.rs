//! Coming at a target that it senses, in the way that its species does, and fighting it.

use glam::Vec2;
use rand::RngExt;

use crate::ai::navigation::{Course, Traveller, travel};
use crate::content::{Approach, Band, Bearing, Manner, Ticks};
use crate::world::{Actor, ActorId, Footwork};

/// It stops at this share of its shortest attack's range, where a player can see all of it.
const STANDS_OFF: f32 = 0.8;
/// A flanker counts itself unseen this far round from the way that its target faces.
const OUT_OF_THE_CORNER_OF_THE_EYE: f32 = 70_f32.to_radians();
const FLANKS_NO_NEARER_THAN: f32 = 3.5;
const CHARGES_AFTER: Ticks = Ticks::of(4.0);

/// From out of range.
pub fn approach(me: &mut Traveller, footwork: &mut Footwork, target: ActorId) -> Course {
    let other = &me.subject.world[target];
    if let Some(band) = band_to_keep(me, other) {
        return keep_to_band(me, footwork, other.spot(), band);
    }
    if keeps_flanking(me, footwork, other) {
        return flank(me, other);
    }
    close_on(me, target)
}

/// In range, it never takes its eyes off its target.
pub fn next(me: &mut Traveller, footwork: &mut Footwork, target: ActorId) -> Course {
    let other = &me.subject.world[target];
    note_being_watched(me, footwork, other);
    let course = match band_to_keep(me, other) {
        Some(band) => keep_to_band(me, footwork, other.spot(), band),
        None => close_on(me, target),
    };
    Course { watch: Some(other.spot()), ..course }
}

/// An orbit is a gait, which takes over from this once it is in its band.
fn band_to_keep(me: &Traveller, target: &Actor) -> Option<Band> {
    let band = me.species.destination.band?;
    (me.species.gait.manner != Manner::Orbit && me.body.distance_to(target.spot()) <= band.far)
        .then_some(band)
}

fn keep_to_band(me: &mut Traveller, footwork: &mut Footwork, there: Vec2, band: Band) -> Course {
    let here = me.body.spot();
    let away = (here - there).normalize_or_zero();
    if here.distance(there) < band.near {
        footwork.step = Some(here + away).filter(|&point| me.can_run_to(point));
    } else if me.now >= footwork.next_step {
        footwork.next_step = me.now + Ticks::of(me.dice.random_range(1.0..2.5));
        let side = if me.dice.random() { away.perp() } else { -away.perp() };
        footwork.step = Some(here + side).filter(|&point| me.can_run_to(point));
    }
    Course { toward: footwork.step.filter(|point| here.distance(*point) <= 1.1), ..Course::watching(there) }
}

fn close_on(me: &mut Traveller, target: ActorId) -> Course {
    let other = &me.subject.world[target];
    let there = other.spot();
    let shortest = me.species.attacks.iter().map(|attack| attack.range).reduce(f32::min).unwrap_or(0.0);
    let near_enough = other.radius + (me.body.radius + 0.08).max(shortest.min(1.2) * STANDS_OFF);
    let step = match me.species.destination.approach {
        Approach::Vantage if has_a_shot(me, target) => None,
        Approach::Straight if me.body.distance_to(there) <= near_enough => None,
        Approach::Straight => Some(there),
        _ => travel::head_for(me, there, near_enough).step(),
    };
    match step {
        Some(point) if point == there => Course {
            is_direct: true,
            ..Course::toward(there.move_towards(me.body.spot(), near_enough * 0.9))
        },
        Some(point) => Course::toward(point),
        None => Course::watching(there),
    }
}

fn has_a_shot(me: &Traveller, target: ActorId) -> bool {
    me.gap_to(target) <= me.species.reach() && me.body.has_sight_of(&me.world[target], &me.world.grid)
}

/// A flanker comes straight in once it is unseen, or has given up on that.
fn keeps_flanking(me: &Traveller, footwork: &mut Footwork, target: &Actor) -> bool {
    note_being_watched(me, footwork, target);
    footwork.watched_since.is_some_and(|since| me.now - since < CHARGES_AFTER)
}

/// Only a flanker minds.
fn note_being_watched(me: &Traveller, footwork: &mut Footwork, target: &Actor) {
    let is_watched = me.species.destination.approach == Approach::Flank
        && target.turn_to(me.body.spot()).abs() <= OUT_OF_THE_CORNER_OF_THE_EYE
        && target.has_sight_of(me.body, &me.world.grid);
    footwork.watched_since = if is_watched { footwork.watched_since.or(Some(me.now)) } else { None };
}

/// A step round toward the edge of its target's view.
fn flank(me: &Traveller, target: &Actor) -> Course {
    let turn = target.turn_to(me.body.spot());
    let distance = me.body.distance_to(target.spot());
    let from_target = Bearing::along(me.body.spot() - target.spot());
    let radius = (distance * 0.92).max(distance.min(FLANKS_NO_NEARER_THAN));
    let further_round =
        |side: &f32| target.spot() + from_target.turned(side * (1.5 / radius).min(0.5)).ahead() * radius;
    let is_dead_ahead = turn.abs() < 0.1;
    let sides: &[f32] = if is_dead_ahead { &[turn.signum(), -turn.signum()] } else { &[turn.signum()] };
    let step = sides.iter().map(further_round).find(|&point| me.can_run_to(point));
    step.map_or(Course::watching(target.spot()), Course::toward)
}
