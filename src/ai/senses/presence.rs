//! What some species know of without seeing it: a trail, a leader, or a player in their room.

use glam::Vec2;

use crate::ai::subject::Subject;
use crate::content::{Goal, Wakes};
use crate::world::{ActorId, Contact, Evidence};

/// A follower keeps its leader's scent from this far.
const FOLLOWS_FROM: f32 = 32.0;

#[derive(Clone, Copy)]
pub struct Presence {
    pub who: ActorId,
    pub contact: Contact,
}

pub fn of_an_enemy(me: &Subject) -> Option<Presence> {
    let (who, evidence) = match me.before.beliefs.quarry {
        Some(quarry) => (trail_of(me, quarry)?, Evidence::Trail),
        None => (intruder(me)?, Evidence::Entry),
    };
    let contact = Contact { spot: me.world[who].spot(), when: me.now, evidence };
    (!me.world.is_unseen(who)).then_some(Presence { who, contact })
}

pub fn of_a_leader(me: &Subject) -> Option<Vec2> {
    if me.species.temper.goal != Goal::Follow {
        return None;
    }
    let leader = me.world.nearest_player(me.body.spot())?;
    let has_the_scent = !me.world.is_unseen(leader.actor) && me.gap_to(leader.actor) <= FOLLOWS_FROM;
    has_the_scent.then(|| leader.body.spot())
}

pub fn is_left_alone(me: &Subject) -> bool {
    let rooms = &me.world.stage.rooms;
    me.species.temper.dozes
        && me.world.living_players().all(|player| rooms.are_two_apart(me.body.cell(), player.body.cell()))
}

/// One that was set on a player who has fallen turns to the nearest who has not.
fn trail_of(me: &Subject, quarry: ActorId) -> Option<ActorId> {
    if me.world[quarry].is_alive() {
        Some(quarry)
    } else if me.world[quarry].is_player() {
        Some(me.world.nearest_player(me.body.spot())?.actor)
    } else {
        None
    }
}

/// The nearest player in its room, if it is of a kind that guards one.
fn intruder(me: &Subject) -> Option<ActorId> {
    if me.species.senses.wakes != Wakes::Room || !me.world.is_hostile(me.id) {
        return None;
    }
    let rooms = &me.world.stage.rooms;
    let inside = me.world.living_players().filter(|player| rooms.share(me.body.cell(), player.body.cell()));
    inside.map(|player| player.actor).min_by(|&a, &b| me.gap_to(a).total_cmp(&me.gap_to(b)))
}
