//! Stage four: where each mode takes a creature.

use glam::Vec2;

use super::senses::Percepts;
use super::travel::{self, Progress};
use super::{Subject, approach, cover, flight, prowl, wander};
use crate::content::{Cell, Roam, Ticks};
use crate::world::{Cue, Mind, Mode};

/// Near enough to a spot to call it the exact one.
pub const EXACTLY: f32 = 0.2;
const LOOKS_ROUND_AT: f32 = 150_f32.to_radians();
/// A follower stops this near its leader, and sets off again at the second distance.
const AT_HEEL: [f32; 2] = [1.6, 2.4];

/// The next point on its way, and where it looks meanwhile.
#[derive(Default)]
pub struct Aim {
    pub toward: Option<Vec2>,
    pub watch: Option<Vec2>,
    pub cue: Option<Cue>,
    /// Whether it has reached a way out of the level.
    pub escapes: bool,
    /// Whether it is going straight at its target.
    pub is_direct: bool,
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

pub fn choose(me: &Subject, mind: &mut Mind, percepts: &Percepts) -> Aim {
    match (mind.mode, mind.seen, mind.contact) {
        (Mode::Sleep, ..) => Aim::default(),
        (Mode::Follow, ..) if let Some(leader) = percepts.leader => heel(me, mind, leader),
        (Mode::Flee, _, Some(contact)) => flight::flee(me, mind, contact.spot),
        (Mode::Lurk, _, Some(contact)) => hide(me, mind, contact.spot),
        (_, Some(target), _) => approach::engage(me, mind, target),
        (_, None, Some(contact)) => approach::follow_lead(me, mind, contact),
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
        Roam::Wander | Roam::Stay => wander::next(me, mind),
    }
}

/// Keeps near its leader, and never comes to rest in a doorway.
fn heel(me: &Subject, mind: &mut Mind, leader: Vec2) -> Aim {
    let grid = &me.world.grid;
    if me.body.distance_to(leader) > AT_HEEL[usize::from(me.body.intent.toward.is_none())]
        && let Progress::Toward(point) = travel::head_for(me, mind, leader, EXACTLY)
    {
        return Aim::toward(point);
    }
    let is_clear_of_doors =
        |spot: Vec2| Cell::around(spot, me.body.radius + 0.1).all(|cell| grid[cell].door().is_none());
    let step_aside = || {
        let ways = me.body.cell().sides().into_iter().chain([me.body.cell()]).map(Cell::middle);
        let ways = ways.filter(|&spot| is_clear_of_doors(spot) && me.can_run_to(spot));
        ways.min_by(|a, b| a.distance(leader).total_cmp(&b.distance(leader)))
    };
    Aim {
        toward: if is_clear_of_doors(me.body.spot()) { None } else { step_aside() },
        ..Aim::watching(leader)
    }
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
