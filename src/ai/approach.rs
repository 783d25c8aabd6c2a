//! Coming at a target, in the way that the species does.

use glam::Vec2;
use rand::RngExt;

use super::Subject;
use super::destination::{Aim, EXACTLY};
use super::travel::{self, Progress};
use crate::content::{Approach, Band, Bearing, Cell, Manner, Ticks};
use crate::world::{ActorId, Contact, Evidence, Mind, Mode};

/// It stops at this share of its shortest attack's range, where the player can see all of it.
const STANDS_OFF: f32 = 0.8;
/// A flanker counts itself unseen this far round from the way that its target faces.
const OUT_OF_THE_CORNER_OF_THE_EYE: f32 = 70_f32.to_radians();
const FLANKS_NO_NEARER_THAN: f32 = 3.5;
const CHARGES_AFTER: Ticks = Ticks::of(4.0);
const FURTHEST_VANTAGE: f32 = 24.0;

/// For one that senses its target.
pub fn engage(me: &Subject, mind: &mut Mind, target: ActorId) -> Aim {
    let there = me.world[target].spot();
    let band = me.species.destination.band.filter(|band| me.body.distance_to(there) <= band.far);
    let aim = match (me.species.destination.approach, band) {
        // An orbit is a gait, which takes over once it is in its band.
        (_, Some(band)) if me.species.gait.manner != Manner::Orbit => keep_to_band(me, mind, there, band),
        (Approach::Flank, _) if let Some(aim) = flank(me, mind, target) => return aim,
        (Approach::Vantage, _) if has_a_shot(me, target) => Aim::watching(there),
        _ => close_on(me, mind, target),
    };
    if mind.mode == Mode::Fight { Aim { watch: Some(there), ..aim } } else { aim }
}

/// For one that knows only where its target was.
pub fn follow_lead(me: &Subject, mind: &mut Mind, lead: Contact) -> Aim {
    if mind.arrived.is_some() {
        return Aim::looking_round(me);
    }
    let is_certain = matches!(lead.evidence, Evidence::Entry | Evidence::Trail);
    let seeks_a_shot = me.species.destination.approach == Approach::Vantage && is_certain;
    let goal = seeks_a_shot.then(|| vantage(me, mind, lead.spot)).flatten().unwrap_or(lead.spot);
    if let Progress::Toward(point) = travel::head_for(me, mind, goal, EXACTLY) {
        return Aim::toward(point);
    }
    (mind.arrived, mind.hideout) = (Some(me.now), None);
    Aim::watching(lead.spot + me.body.facing.ahead() * EXACTLY * 2.0)
}

fn has_a_shot(me: &Subject, target: ActorId) -> bool {
    me.gap_to(target) <= me.species.reach() && me.body.has_sight_of(&me.world[target], &me.world.grid)
}

/// The nearest spot, by the way there, with a clear shot at `mark`.
fn vantage(me: &Subject, mind: &mut Mind, mark: Vec2) -> Option<Vec2> {
    let grid = &me.world.grid;
    let aloft = |spot: Vec2| spot.extend(grid[Cell::at(spot)].floor + 0.6);
    let will_do =
        |spot: &Vec2| spot.distance(mark) <= me.species.reach() && grid.is_clear(aloft(*spot), aloft(mark));
    let nearby =
        || grid.flood(me.body.cell(), &me.walker).take_while(|&(_, distance)| distance <= FURTHEST_VANTAGE);
    mind.hideout =
        mind.hideout.filter(will_do).or_else(|| nearby().map(|(cell, _)| cell.middle()).find(will_do));
    mind.hideout
}

fn close_on(me: &Subject, mind: &mut Mind, target: ActorId) -> Aim {
    let other = &me.world[target];
    let shortest = me.species.attacks.iter().map(|attack| attack.range).reduce(f32::min).unwrap_or(0.0);
    let near_enough = other.radius + (me.body.radius + 0.08).max(shortest.min(1.2) * STANDS_OFF);
    let progress = match me.species.destination.approach {
        Approach::Straight if me.body.distance_to(other.spot()) <= near_enough => Progress::Arrived,
        Approach::Straight => Progress::Toward(other.spot()),
        _ => travel::head_for(me, mind, other.spot(), near_enough),
    };
    match progress {
        Progress::Toward(point) if point == other.spot() => {
            Aim { is_direct: true, ..Aim::toward(point.move_towards(me.body.spot(), near_enough * 0.9)) }
        }
        Progress::Toward(point) => Aim::toward(point),
        _ => Aim::watching(other.spot()),
    }
}

/// Works round the edge of its target's view. `None` once it is unseen, or has given up on that.
fn flank(me: &Subject, mind: &mut Mind, target: ActorId) -> Option<Aim> {
    let other = &me.world[target];
    let (turn, distance) = (other.turn_to(me.body.spot()), me.body.distance_to(other.spot()));
    if turn.abs() > OUT_OF_THE_CORNER_OF_THE_EYE || !other.has_sight_of(me.body, &me.world.grid) {
        mind.watched_since = None;
        return None;
    }
    if me.now - *mind.watched_since.get_or_insert(me.now) >= CHARGES_AFTER || mind.mode == Mode::Fight {
        return None;
    }
    let from_target = Bearing::along(me.body.spot() - other.spot());
    let radius = (distance * 0.92).max(distance.min(FLANKS_NO_NEARER_THAN));
    let further_round =
        |side: f32| other.spot() + from_target.turned(side * (1.5 / radius).min(0.5)).ahead() * radius;
    let sides = [turn.signum(), -turn.signum()].into_iter().take(if turn.abs() < 0.1 { 2 } else { 1 });
    let step = sides.map(further_round).find(|&point| me.can_run_to(point));
    Some(step.map_or(Aim::watching(other.spot()), Aim::toward))
}

fn keep_to_band(me: &Subject, mind: &mut Mind, there: Vec2, band: Band) -> Aim {
    let here = me.body.spot();
    let away = (here - there).normalize_or_zero();
    if here.distance(there) < band.near {
        mind.whim = Some(here + away).filter(|&point| me.can_run_to(point));
    } else if me.now >= mind.rests_until {
        mind.rests_until = me.now + Ticks::of(mind.dice.random_range(1.0..2.5));
        let side = if mind.dice.random() { away.perp() } else { -away.perp() };
        mind.whim = Some(here + side).filter(|&point| me.can_run_to(point));
    }
    Aim { toward: mind.whim.filter(|point| here.distance(*point) <= 1.1), ..Aim::watching(there) }
}
