//! What some species know of without seeing it: a trail, a leader, or a player in their room.

use glam::Vec2;

use crate::ai::subject::Subject;
use crate::content::{Goal, Wakes};
use crate::world::{ActorId, Contact, Evidence, Mode, Viewer};

/// A follower keeps its leader's scent from this far.
const FOLLOWS_FROM: f32 = 32.0;

pub fn of_its_quarry(me: &Subject) -> Option<Contact> {
    let quarry = trail_of(me, me.before.beliefs.quarry?)?;
    let contact = Contact { spot: me.world[quarry].spot(), when: me.now, evidence: Evidence::Trail };
    (!me.world.is_unseen(quarry)).then_some(contact)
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
        && me
            .world
            .living_players()
            .all(|player| rooms.are_two_apart(me.cell, me.cell_at(player.body.spot())))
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

/// Whether a player's being in its room wakes it. That tells it nothing of where the player is.
pub fn is_woken(me: &Subject) -> bool {
    let world = me.world;
    let is_in_its_room = |player: Viewer| {
        !world.is_unseen(player.actor) && world.stage.rooms.share(me.cell, me.cell_at(player.body.spot()))
    };
    me.before.mode() == Mode::Sleep
        && me.species.senses.wakes == Wakes::Room
        && world.living_players().any(is_in_its_room)
}
