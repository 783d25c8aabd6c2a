//! Stage one: what reaches a creature's eyes, ears and skin. Only here does it learn of enemies.

pub mod allies;
mod hearing;
pub mod pack;
mod presence;
mod sight;

use std::sync::Arc;

use glam::Vec2;

use super::subject::Subject;
use crate::content::Goal;
use crate::world::{ActorId, Blow, Contact};

pub struct Percepts {
    /// The nearest enemy in sight.
    pub seen: Option<ActorId>,
    pub heard: Option<Contact>,
    pub struck: Option<Blow>,
    /// Where a dead ally lies that is news to it.
    pub fallen: Option<Vec2>,
    /// An ally beside it that is hiding from an enemy, or going in.
    pub informant: Option<ActorId>,
    /// The allies hunting the same target, if it has listened for them.
    pub pack: Option<Arc<[ActorId]>>,
    /// Where an enemy is whose trail it has.
    pub trail: Option<Contact>,
    pub is_woken: bool,
    /// Where the player that it follows is.
    pub leader: Option<Vec2>,
    /// Whether its room and those beside it are free of players.
    pub is_left_alone: bool,
}

pub fn sense(me: &Subject) -> Percepts {
    Percepts {
        seen: sight::look(me),
        heard: hearing::listen(me),
        struck: feel_blow(me),
        fallen: sight::look_for_the_fallen(me),
        informant: allies::informant(me),
        pack: pack::listen(me),
        trail: presence::of_its_quarry(me),
        is_woken: presence::is_woken(me),
        leader: presence::of_a_leader(me),
        is_left_alone: presence::is_left_alone(me),
    }
}

fn feel_blow(me: &Subject) -> Option<Blow> {
    let is_new =
        |blow: &Blow| blow.when >= me.before.thought && me.before.beliefs.last_felt != Some(blow.when);
    let blow = me.body.blow.filter(is_new)?;
    let by = blow.by?;
    let goal = me.species.temper.goal;
    let is_by_a_friend = by == me.id || me.is_ally(by) || (goal == Goal::Follow && me.world[by].is_player());
    // One that can neither fight, run nor call has no use for knowing who hit it.
    let minds_blows = !me.species.attacks.is_empty() || goal == Goal::Flee || me.species.is_a_lookout();
    (minds_blows && !is_by_a_friend && !me.world.is_unseen(by)).then_some(blow)
}
