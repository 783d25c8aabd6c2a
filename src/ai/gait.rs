//! Stage five: how fast, and in what manner, it covers the ground. It only bends a velocity.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;

use super::Subject;
use super::destination::Aim;
use crate::content::{Band, Bearing, Manner, Ticks};
use crate::world::{Intent, Mind, Mode};

/// A jitter is up to this far off the way to go, and in any direction once it is there.
const JITTER: f32 = 100_f32.to_radians();
/// Weaving keeps the world's time, so that a group swings in step.
const WEAVE_SECONDS: f32 = 2.0;
/// Its sideways speed at the most, as a share of its speed ahead.
const WEAVE_SWING: f32 = 1.1;
const REVERSES_AT_MOST_EVERY: Ticks = Ticks::of(0.8);

pub fn carry(me: &Subject, mind: &mut Mind, aim: &Aim) -> Intent {
    let gait = &me.species.gait;
    let speed = match mind.mode {
        Mode::Sleep => 0.0,
        Mode::Roam | Mode::Search if mind.alerted => gait.walk * mind.pace * me.tactics.alerted_speed,
        Mode::Roam | Mode::Search => gait.walk * mind.pace,
        Mode::Fight if me.species.destination.band.is_some() && gait.manner != Manner::Orbit => gait.walk,
        Mode::Follow | Mode::Pursue | Mode::Lurk | Mode::Fight | Mode::Flee => gait.run,
    };
    let hops = gait.manner == Manner::Bounce;
    let plain = Intent {
        toward: aim.toward,
        speed,
        watch: aim.watch,
        altitude: altitude(me, mind),
        hops,
        action: None,
    };
    let is_charging = matches!(mind.mode, Mode::Pursue | Mode::Fight);
    let target = mind.seen.filter(|_| is_charging).map(|target| me.world[target].spot());
    let here = me.body.spot();
    match (gait.manner, target, aim.toward) {
        (Manner::Jitter, Some(target), toward) => {
            let most = if here.distance(target) < 1.5 { TAU / 2.0 } else { JITTER };
            let way =
                Bearing::along(toward.unwrap_or(target) - here).turned(mind.dice.random_range(-most..most));
            Intent { toward: Some(here + way.ahead()), watch: Some(target), ..plain }
        }
        // Off a route it would only weave into the walls.
        (Manner::Weave, Some(target), _) if aim.is_direct => {
            let swing = libm::sinf((me.now.seconds() / WEAVE_SECONDS).fract() * TAU) * WEAVE_SWING;
            let way = me.body.facing.ahead()
                + me.body.facing.right() * swing * (here.distance(target) / 2.0).min(1.0);
            Intent { toward: Some(here + way), speed: speed * way.length(), watch: Some(target), ..plain }
        }
        (Manner::Orbit, Some(target), toward) if let Some(band) = me.species.destination.band => Intent {
            toward: orbit(me, mind, target, band).map(|way| here + way).or(toward),
            watch: Some(target),
            ..plain
        },
        (.., Some(toward)) if gait.turns_first && me.body.turn_to(toward).abs() > 0.3 => {
            Intent { toward: None, watch: Some(toward), ..plain }
        }
        _ => plain,
    }
}

/// A flier dives at its target in a straight line, and otherwise keeps within its heights.
fn altitude(me: &Subject, mind: &Mind) -> Option<f32> {
    let (heights, floor) = (me.species.body.flies?, me.world.grid[me.body.cell()].floor);
    Some(match mind.seen.filter(|_| mind.mode != Mode::Flee) {
        Some(target) => me.world[target].chest().z - me.body.height * 0.2,
        None => mind.altitude.unwrap_or(floor).clamp(floor + heights.low, floor + heights.high),
    })
}

/// Straight sidesteps until it is out of its band, which make a jagged ring. `None` is closing in again.
fn orbit(me: &Subject, mind: &mut Mind, target: Vec2, band: Band) -> Option<Vec2> {
    let (orbit, distance) = (&mut mind.orbit, me.body.distance_to(target));
    let inward = (target - me.body.spot()).normalize_or(Vec2::X);
    let is_blocked = orbit.sidestep.is_some() && me.body.stalled >= Ticks(3);
    if is_blocked && me.now - orbit.reversed >= REVERSES_AT_MOST_EVERY {
        (orbit.is_clockwise, orbit.reversed) = (!orbit.is_clockwise, me.now);
        orbit.sidestep = orbit.sidestep.map(|way| -way);
    }
    let across = if orbit.is_clockwise { -inward.perp() } else { inward.perp() };
    orbit.sidestep = match orbit.sidestep {
        _ if distance > band.far => None,
        None if distance > (band.near + band.far) / 2.0 => None,
        _ if distance < band.near && !is_blocked => Some((across - inward).normalize()),
        way => way.or(Some(across)),
    };
    orbit.sidestep
}
