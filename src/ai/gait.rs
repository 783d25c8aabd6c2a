//! Stage five: how fast, and in what manner, it covers the ground. It only bends a velocity.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use rand::RngExt;

use super::navigation::Course;
use super::subject::Subject;
use crate::content::{Band, Bearing, Manner, Pursue, Ticks};
use crate::world::{
    Actor, Dice, Evidence, Intent, Mind, Mode, Orbit, Pursuit, Reason, Searching, Task, Wandering,
};

/// A jitter is up to this far off the way to go, and in any direction once it is there.
const JITTER: f32 = 100_f32.to_radians();
/// Weaving keeps the world's time, so that a group swings in step.
const WEAVE_SECONDS: f32 = 2.0;
/// Its sideways speed at the most, as a share of its speed ahead.
const WEAVE_SWING: f32 = 1.1;
const REVERSES_AT_MOST_EVERY: Ticks = Ticks::of(0.8);
/// Further than it can go between thoughts.
const LOOKS_AHEAD: f32 = 0.6;

pub fn carry(me: &Subject, mind: &mut Mind, course: &Course) -> Intent {
    let plain = Intent {
        toward: course.toward,
        speed: speed(me, mind) * me.species.haste(me.body.phases_begun),
        watch: course.watch,
        altitude: altitude(me, mind),
        hops: me.species.gait.manner == Manner::Bounce,
        action: None,
    };
    if let Some(bent) = charge(me, mind, course, plain) {
        return bent;
    }
    match course.toward {
        Some(toward) if me.species.gait.turns_first && me.body.turn_to(toward).abs() > 0.3 => {
            Intent { toward: None, watch: Some(toward), ..plain }
        }
        _ => plain,
    }
}

fn wandering(task: &Task) -> Option<&Wandering> {
    match task {
        Task::Roam(wandering) | Task::Search(Searching { wandering, .. }) => Some(wandering),
        _ => None,
    }
}

fn speed(me: &Subject, mind: &Mind) -> f32 {
    let gait = &me.species.gait;
    let pace = wandering(&mind.task).and_then(|wandering| wandering.walk).map_or(1.0, |walk| walk.pace);
    let keeps_its_distance = me.species.destination.band.is_some() && gait.manner != Manner::Orbit;
    // One that hunts only by sight runs only at what it has seen.
    let is_only_curious = me.tactics.pursue == Pursue::InSight
        && matches!(mind.reason, Reason::Lead(Evidence::Racket | Evidence::Decoy));
    match mind.mode() {
        Mode::Sleep => 0.0,
        Mode::Roam | Mode::Search if mind.beliefs.alerted => gait.walk * pace * me.tactics.alerted_speed,
        Mode::Roam | Mode::Search => gait.walk * pace,
        Mode::Pursue if is_only_curious => gait.walk,
        Mode::Fight if keeps_its_distance => gait.walk,
        Mode::Follow | Mode::Pursue | Mode::Lurk | Mode::Flank | Mode::Fight | Mode::Flee => gait.run,
    }
}

/// A flier dives at its target in a straight line, and otherwise keeps within its heights.
fn altitude(me: &Subject, mind: &Mind) -> Option<f32> {
    let heights = me.species.body.flies?;
    if let Some(target) = mind.beliefs.seen
        && mind.mode() != Mode::Flee
    {
        return Some(me.world[target].chest().z - me.body.height * 0.2);
    }
    let floor = me.world.grid[me.cell].floor;
    let chosen = wandering(&mind.task).and_then(|wandering| wandering.altitude);
    Some(chosen.unwrap_or(floor).clamp(floor + heights.low, floor + heights.high))
}

/// `plain` bent by its manner, if it is going at a target and has a manner for that.
fn charge(me: &Subject, mind: &mut Mind, course: &Course, plain: Intent) -> Option<Intent> {
    let (Task::Fight(footwork) | Task::Pursue(Pursuit { footwork, .. })) = &mut mind.task else {
        return None;
    };
    let other = &me.world[mind.beliefs.seen?];
    let target = other.spot();
    let here = me.body.spot();
    let intent = Intent { watch: Some(target), ..plain };
    match me.species.gait.manner {
        Manner::Jitter => {
            let way = jitter(here, course.toward.unwrap_or(target), target, &mut mind.dice);
            Some(Intent { toward: Some(here + way), ..intent })
        }
        // Off a route it would only weave into the walls.
        Manner::Weave if course.is_direct => {
            let way = weave(me, target);
            Some(Intent { toward: Some(here + way), speed: plain.speed * way.length(), ..intent })
        }
        Manner::Orbit => {
            let way = orbit(me, &mut footwork.orbit, other, me.species.destination.band?);
            Some(Intent { toward: way.map(|way| here + way).or(course.toward), ..intent })
        }
        Manner::Straight | Manner::Bounce | Manner::Weave => None,
    }
}

fn jitter(here: Vec2, toward: Vec2, target: Vec2, dice: &mut Dice) -> Vec2 {
    let most = if here.distance(target) < 1.5 { PI } else { JITTER };
    Bearing::along(toward - here).turned(dice.random_range(-most..most)).ahead()
}

fn weave(me: &Subject, target: Vec2) -> Vec2 {
    let swing = libm::sinf((me.now.seconds() / WEAVE_SECONDS).fract() * TAU) * WEAVE_SWING;
    let room = (me.body.distance_to(target) / 2.0).min(1.0);
    me.body.facing.ahead() + me.body.facing.right() * swing * room
}

/// Straight sidesteps until it is out of its band, which make a jagged ring. `None` is closing in again.
fn orbit(me: &Subject, orbit: &mut Orbit, target: &Actor, band: Band) -> Option<Vec2> {
    let distance = me.body.distance_to(target.spot());
    let inward = (target.spot() - me.body.spot()).normalize_or(Vec2::X);
    let loses_sight = |way: Vec2| !me.would_see_from(me.body.spot() + way * LOOKS_AHEAD, target);
    let is_blocked = orbit.sidestep.is_some_and(|way| me.body.stalled >= Ticks(3) || loses_sight(way));
    if is_blocked && me.now - orbit.reversed >= REVERSES_AT_MOST_EVERY {
        orbit.is_clockwise = !orbit.is_clockwise;
        orbit.reversed = me.now;
        orbit.sidestep = orbit.sidestep.map(|way| -way);
    }
    let across = if orbit.is_clockwise { -inward.perp() } else { inward.perp() };
    let is_still_closing = orbit.sidestep.is_none() && distance > (band.near + band.far) / 2.0;
    if distance > band.far || is_still_closing {
        orbit.sidestep = None;
    } else if distance < band.near && !is_blocked {
        orbit.sidestep = (across - inward).try_normalize();
    } else if orbit.sidestep.is_none() {
        orbit.sidestep = Some(across);
    }
    // It would rather stand than step out of sight and have to come back.
    orbit.sidestep.map(|way| if loses_sight(way) { Vec2::ZERO } else { way })
}
