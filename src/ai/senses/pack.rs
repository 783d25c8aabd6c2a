//! Which allies a creature can hear hunting the same target.

use std::cell::LazyCell;
use std::sync::Arc;

use crate::ai::allowance::Effort;
use crate::ai::subject::Subject;
use crate::content::{Assault, Call, Ticks};
use crate::world::{ActorId, Noise};

/// More than this many are a swarm, which needs no plan.
pub const LARGEST_PACK: usize = 16;
/// Contacts this near each other are taken for one target.
const SAME_TARGET_WITHIN: f32 = 12.0;
const LISTENS_EVERY: Ticks = Ticks::of(0.6);

/// `None` if it is not time to listen for them.
pub fn listen(me: &Subject) -> Option<Arc<[ActorId]>> {
    let beliefs = &me.before.beliefs;
    let cooperates = me.tactics.attack == Assault::Pincer || me.tactics.backup > 0;
    let own = beliefs.contact.filter(|_| cooperates && !me.is_within(LISTENS_EVERY, beliefs.pack.counted))?;
    let world = me.world;
    let earshot = LazyCell::new(|| {
        me.allowance.take(Effort::Pack);
        world.grid.earshot(me.cell, Noise::SCREAM_CARRIES)
    });
    let shares_a_mind = me.tactics.call == Call::Report;
    let is_of_the_pack = |&id: &ActorId| {
        let theirs = world[id].mind.beliefs.contact;
        me.is_ally(id)
            && theirs.is_some_and(|theirs| theirs.spot.distance(own.spot) <= SAME_TARGET_WITHIN)
            && (shares_a_mind || earshot.at(me.cell_at(world[id].spot())).is_some())
    };
    if shares_a_mind {
        let like_minded = world.crowd.hunted_at.in_order_within(SAME_TARGET_WITHIN, own.spot);
        return Some(like_minded.filter(is_of_the_pack).take(LARGEST_PACK).collect());
    }
    if !me.allowance.has_room_for(Effort::Pack) {
        return None;
    }
    let mut near = world.crowd.hunting.near(me.body.spot(), Noise::SCREAM_CARRIES, usize::MAX).into_owned();
    near.sort_unstable();
    Some(near.into_iter().filter(is_of_the_pack).take(LARGEST_PACK).collect())
}
