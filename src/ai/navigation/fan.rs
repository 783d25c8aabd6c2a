//! Spreading out across open floor on the way in.

use glam::Vec2;

use crate::ai::subject::Subject;
use crate::content::{Assault, Bearing};
use crate::world::Actor;

const GOES_STRAIGHT_FROM: f32 = 3.2;
const VEERS_BY: f32 = 43_f32.to_radians();
/// Between it and each ally, as its target sees them.
const ROOM_WANTED: f32 = 135_f32.to_radians();

/// A step that takes it further from the sides that its allies have, or `None` to go straight in.
pub fn out(me: &Subject, target: &Actor) -> Option<Vec2> {
    if me.body.distance_to(target.spot()) < GOES_STRAIGHT_FROM {
        return None;
    }
    let way = round(me, target)?;
    let inward = Bearing::along(target.spot() - me.body.spot());
    let step = me.body.spot() + inward.turned(-way * VEERS_BY).ahead() * 1.5;
    me.can_run_to(step).then_some(step)
}

/// Which way round its target there is more room: 1 for clockwise, -1 for the other way.
pub fn round(me: &Subject, target: &Actor) -> Option<f32> {
    if me.tactics.attack != Assault::Pincer {
        return None;
    }
    let own = Bearing::along(me.body.spot() - target.spot());
    let going_in = me.pack().filter(|ally| ally.mind.committed.is_some());
    let apart = going_in.map(|ally| Bearing::along(ally.spot() - target.spot()).turn_to(own));
    let push: f32 = apart.map(|apart| apart.signum() * (ROOM_WANTED - apart.abs()).max(0.0)).sum();
    (push.abs() > 0.05).then_some(push.signum())
}
