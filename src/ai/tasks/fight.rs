//! Coming at a target that it senses, in the way that its species does, and fighting it.

use glam::Vec2;
use rand::RngExt;

use super::creep;
use crate::ai::navigation::{Course, Traveller, fan, travel};
use crate::content::{Approach, Band, Manner, Ticks};
use crate::world::{Actor, ActorId, Footwork};

/// It stops at this share of its shortest attack's range, where a player can see all of it.
const STANDS_OFF: f32 = 0.8;

/// From out of range.
pub fn approach(me: &mut Traveller, footwork: &mut Footwork, target: ActorId) -> Course {
    let other = &me.subject.world[target];
    if let Some(band) = band_to_keep(me, other) {
        return keep_to_band(me, footwork, other, band);
    }
    creep::next(me, footwork, target).unwrap_or_else(|| close_on(me, target))
}

/// In range, it never takes its eyes off its target.
pub fn next(me: &mut Traveller, footwork: &mut Footwork, target: ActorId) -> Course {
    let other = &me.subject.world[target];
    let course = match band_to_keep(me, other) {
        Some(band) => keep_to_band(me, footwork, other, band),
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

fn keep_to_band(me: &mut Traveller, footwork: &mut Footwork, target: &Actor, band: Band) -> Course {
    let subject = me.subject;
    let here = me.body.spot();
    let there = target.spot();
    let away = (here - there).normalize_or_zero();
    let will_do = |point: &Vec2| subject.can_run_to(*point) && subject.would_see_from(*point, target);
    if here.distance(there) < band.near {
        footwork.step = Some(here + away).filter(will_do);
    } else if let Some(way) = fan::round(subject, target) {
        footwork.step = Some(here + away.perp() * way).filter(will_do);
    } else if me.now >= footwork.next_step {
        footwork.next_step = me.now + Ticks::of(me.dice.random_range(1.0..2.5));
        let side = if me.dice.random() { away.perp() } else { -away.perp() };
        footwork.step = Some(here + side).filter(will_do);
    }
    Course { toward: footwork.step.filter(|point| here.distance(*point) <= 1.1), ..Course::watching(there) }
}

fn close_on(me: &mut Traveller, target: ActorId) -> Course {
    let other = &me.subject.world[target];
    let there = other.spot();
    let shortest = me.species.usual_attacks().map(|attack| attack.range).reduce(f32::min).unwrap_or(0.0);
    let near_enough = other.radius + (me.body.radius + 0.08).max(shortest.min(1.2) * STANDS_OFF);
    let step = match me.species.destination.approach {
        _ if is_as_near_as_it_likes(me, target) => None,
        Approach::Straight if me.body.distance_to(there) <= near_enough => None,
        Approach::Straight => Some(there),
        _ => travel::head_for(me, there, near_enough).step(),
    };
    match step {
        Some(point) if point != there => Course::toward(point),
        Some(_) if let Some(aside) = fan::out(me, other) => Course::toward(aside),
        Some(_) => Course {
            is_direct: true,
            ..Course::toward(there.move_towards(me.body.spot(), near_enough * 0.9))
        },
        None => Course::watching(there),
    }
}

fn is_as_near_as_it_likes(me: &Traveller, target: ActorId) -> bool {
    let destination = &me.species.destination;
    let for_a_shot = (destination.approach == Approach::Vantage).then(|| me.species.reach());
    destination.stops_at.or(for_a_shot).is_some_and(|gap| me.gap_to(target) <= gap)
        && me.body.has_a_shot_at(&me.world[target], &me.world.grid)
}
