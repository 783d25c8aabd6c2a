//! Stage four: where each mode takes a creature.

use glam::Vec2;
use rand::RngExt;

use super::travel::{self, Progress};
use super::{Subject, cover, prowl};
use crate::content::{Bearing, Roam, Ticks};
use crate::world::{ActorId, Cue, Mind, Mode};

/// Near enough to a spot to call it the exact one.
const EXACTLY: f32 = 0.2;
const WANDERS_UP_TO: f32 = 4.0;
const LOOKS_ROUND_AT: f32 = 150_f32.to_radians();

/// The next point on its way, and where it looks meanwhile.
#[derive(Default)]
pub struct Aim {
    pub toward: Option<Vec2>,
    pub watch: Option<Vec2>,
    pub cue: Option<Cue>,
}

impl Aim {
    pub fn toward(point: Vec2) -> Self {
        Self { toward: Some(point), ..Self::default() }
    }

    pub fn watching(spot: Vec2) -> Self {
        Self { watch: Some(spot), ..Self::default() }
    }

    /// Turning on the spot.
    pub fn looking_round(me: &Subject) -> Self {
        let turned = me.body.facing.turned(LOOKS_ROUND_AT * (me.now - me.body.mind.thought).seconds());
        Self::watching(me.body.spot() + turned.ahead() * 8.0)
    }
}

pub fn choose(me: &Subject, mind: &mut Mind) -> Aim {
    match (mind.mode, mind.seen, mind.contact) {
        (Mode::Sleep, ..) => Aim::default(),
        (Mode::Lurk, _, Some(contact)) => hide(me, mind, contact.spot),
        (Mode::Fight, Some(target), _) => fight(me, mind, target),
        (_, Some(target), _) => close_on(me, mind, target),
        (_, None, Some(contact)) => follow_lead(me, mind, contact.spot),
        (Mode::Search, ..) => prowl::next(me, mind),
        _ => roam(me, mind),
    }
}

fn roam(me: &Subject, mind: &mut Mind) -> Aim {
    if let Some(post) = mind.post {
        return match travel::head_for(me, mind, post.spot, 0.4) {
            Progress::Toward(point) => Aim::toward(point),
            _ => Aim::watching(me.body.spot() + post.facing.ahead()),
        };
    }
    if let Some(stop) = mind.patrol.get(mind.patrol_leg) {
        return match travel::head_for(me, mind, stop.middle(), 0.3) {
            Progress::Toward(point) => Aim::toward(point),
            _ => {
                mind.patrol_leg = (mind.patrol_leg + 1) % mind.patrol.len();
                Aim::default()
            }
        };
    }
    match mind.roam {
        Roam::Prowl => prowl::next(me, mind),
        Roam::Wander | Roam::Stay => wander(me, mind),
    }
}

/// Short straight walks, with a rest after each.
pub fn wander(me: &Subject, mind: &mut Mind) -> Aim {
    let here = me.body.spot();
    match mind.whim {
        Some(point) if here.distance(point) > 0.3 && me.body.stalled < Ticks::of(0.5) => {
            return Aim::toward(point);
        }
        Some(_) => {
            mind.whim = None;
            mind.rests_until = me.now + Ticks::of(mind.dice.random_range(0.5..2.5));
        }
        None if me.now >= mind.rests_until => {
            let bearing = Bearing::from_degrees(mind.dice.random_range(0.0..360.0));
            let point = here + bearing.ahead() * mind.dice.random_range(1.0..WANDERS_UP_TO);
            mind.whim = me.world.grid.is_straight_run(here, point, &me.walker).then_some(point);
        }
        None => {}
    }
    Aim::default()
}

fn follow_lead(me: &Subject, mind: &mut Mind, spot: Vec2) -> Aim {
    if mind.arrived.is_none() {
        if let Progress::Toward(point) = travel::head_for(me, mind, spot, EXACTLY) {
            return Aim::toward(point);
        }
        mind.arrived = Some(me.now);
        return Aim::watching(spot + me.body.facing.ahead() * EXACTLY * 2.0);
    }
    Aim::looking_round(me)
}

fn close_on(me: &Subject, mind: &mut Mind, target: ActorId) -> Aim {
    let spot = me.world[target].spot();
    match travel::head_for(me, mind, spot, me.body.radius + me.world[target].radius + 0.08) {
        Progress::Toward(point) => Aim::toward(point),
        _ => Aim::watching(spot),
    }
}

fn fight(me: &Subject, mind: &mut Mind, target: ActorId) -> Aim {
    let (here, there) = (me.body.spot(), me.world[target].spot());
    let distance = here.distance(there);
    let Some(band) = me.species.destination.band.filter(|band| distance <= band.far) else {
        return Aim { watch: Some(there), ..close_on(me, mind, target) };
    };
    let away = (here - there).normalize_or_zero();
    let is_open = |point: &Vec2| me.world.grid.is_straight_run(here, *point, &me.walker);
    if distance < band.near {
        mind.whim = Some(here + away).filter(is_open);
    } else if me.now >= mind.rests_until {
        mind.rests_until = me.now + Ticks::of(mind.dice.random_range(1.0..2.5));
        let side = if mind.dice.random() { away.perp() } else { -away.perp() };
        mind.whim = Some(here + side).filter(is_open);
    }
    Aim { toward: mind.whim.filter(|point| here.distance(*point) <= 1.1), ..Aim::watching(there) }
}

fn hide(me: &Subject, mind: &mut Mind, threat: Vec2) -> Aim {
    let is_found =
        mind.seen.is_some() && mind.arrived.is_some_and(|arrived| me.now - arrived > Ticks::of(1.5));
    if mind.hideout.is_none() || is_found {
        mind.hideout = Some(cover::find(me, mind, threat).unwrap_or(me.body.spot()));
        mind.arrived = None;
    }
    let mut cue = None;
    if let (Some(hideout), None) = (mind.hideout, mind.arrived) {
        if let Progress::Toward(point) = travel::head_for(me, mind, hideout, EXACTLY) {
            return Aim::toward(point);
        }
        mind.arrived = Some(me.now);
        mind.call_due = mind.call_due.map(|due| due.min(me.now));
        cue = (!is_found).then_some(Cue::Lurk);
    }
    Aim { cue, ..Aim::watching(threat) }
}
