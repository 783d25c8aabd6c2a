//! Which of its own kind are beside a creature, and what it can tell of them.

use std::cell::LazyCell;

use glam::Vec2;

use crate::ai::subject::Subject;
use crate::world::{ActKind, ActorId, Mode};

/// Allies this near count as backup, and share what they know.
const BESIDE: f32 = 5.0;
/// The longest way round a corner to an ally that is still beside it.
const BESIDE_BY_EAR: f32 = 7.0;
/// The longest walk from an ally that is still of use.
const BESIDE_ON_FOOT: f32 = 12.0;

/// An ally that would tell it of an enemy. One that is going in is heeded before one that is still hiding.
pub fn informant(me: &Subject) -> Option<ActorId> {
    if me.tactics.backup == 0 || me.before.mode() == Mode::Sleep {
        return None;
    }
    beside(me, me.world.crowd.gathering.iter().copied())
        .filter(can_come(me))
        .min_by_key(|&ally| me.world[ally].mind.is_hiding())
}

/// How many allies that are awake and armed stand beside it and could come with it, counting no further than it needs.
pub fn count_backup(me: &Subject) -> u32 {
    let world = me.world;
    let can_help =
        |&id: &ActorId| world[id].mind.mode() != Mode::Sleep && !world.species(id).attacks.is_empty();
    let near = world.crowd.around(me.body.spot(), BESIDE).filter(can_help);
    beside(me, near).filter(can_come(me)).take(me.tactics.backup as usize).count() as u32
}

/// Whether an ally beside it is already drawing breath.
pub fn sees_a_caller(me: &Subject) -> bool {
    let is_calling =
        |&id: &ActorId| me.world[id].act.is_some_and(|act| act.kind == ActKind::Call && me.now <= act.lands);
    let callers = me.world.crowd.around(me.body.spot(), BESIDE).filter(is_calling);
    beside(me, callers).find(can_come(me)).is_some()
}

/// Whether those who answered a scream from `spot` would find themselves beside it.
pub fn is_as_good_as_here(me: &Subject, spot: Vec2) -> bool {
    me.body.distance_to(spot) <= BESIDE
        && (me.can_run_to(spot) || me.is_within_a_run_of(spot, BESIDE_ON_FOOT))
}

/// A test of whether an ally could walk to it.
fn can_come<'a>(me: &'a Subject) -> impl Fn(&ActorId) -> bool + 'a {
    let world = me.world;
    let ways = LazyCell::new(|| world.grid.ways_in(me.cell, &me.walker, BESIDE_ON_FOOT));
    move |&id| me.can_run_to(world[id].spot()) || ways.length_from(me.cell_at(world[id].spot())).is_some()
}

/// Those of `others` who are allies, near, and not walled off.
fn beside<'a>(
    me: &'a Subject,
    others: impl Iterator<Item = ActorId> + 'a,
) -> impl Iterator<Item = ActorId> + 'a {
    let grid = &me.world.grid;
    let earshot = LazyCell::new(|| grid.earshot(me.cell, BESIDE_BY_EAR));
    others.filter(move |&id| {
        let other = &me.world[id];
        me.body.distance_to(other.spot()) <= BESIDE
            && me.is_ally(id)
            && (grid.is_clear(me.body.eye(), other.eye()) || earshot.at(me.cell_at(other.spot())).is_some())
    })
}
