//! Which of its own kind are beside a creature, and what it can tell of them.

use std::cell::LazyCell;

use glam::Vec2;

use crate::ai::allowance::Effort;
use crate::ai::subject::Subject;
use crate::world::{ActKind, ActorId, Mode};

/// Allies this near count as backup, and share what they know.
const BESIDE: f32 = 5.0;
/// The longest way round a corner to an ally that is still beside it.
const BESIDE_BY_EAR: f32 = 7.0;
/// The longest walk from an ally that is still of use.
const BESIDE_ON_FOOT: f32 = 12.0;
/// In a throng it heeds only so many of the nearest.
const MOST_HEEDED: usize = 12;

/// An ally that would tell it of an enemy. One that is going in is heeded before one that is still hiding.
pub fn informant(me: &Subject) -> Option<ActorId> {
    if me.tactics.backup == 0 || me.before.mode() == Mode::Sleep {
        return None;
    }
    let gathering = me.world.crowd.gathering.near(me.body.spot(), BESIDE, MOST_HEEDED);
    let those = |are_hiding: bool| {
        gathering.iter().copied().filter(move |&ally| me.world[ally].mind.is_hiding() == are_hiding)
    };
    beside(me, those(false).chain(those(true))).find(can_come(me))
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
    let ways = if_there_is_time(me, || world.grid.ways_in(me.cell, &me.walker, BESIDE_ON_FOOT));
    move |&id| {
        let spot = world[id].spot();
        me.can_run_to(spot) || ways.as_ref().is_some_and(|ways| ways.length_from(me.cell_at(spot)).is_some())
    }
}

/// Those of `others` who are allies, near, and not walled off.
fn beside<'a>(
    me: &'a Subject,
    others: impl Iterator<Item = ActorId> + 'a,
) -> impl Iterator<Item = ActorId> + 'a {
    let grid = &me.world.grid;
    let earshot = if_there_is_time(me, || grid.earshot(me.cell, BESIDE_BY_EAR));
    others.filter(move |&id| {
        let other = &me.world[id];
        let is_heard =
            || earshot.as_ref().is_some_and(|earshot| earshot.at(me.cell_at(other.spot())).is_some());
        me.body.distance_to(other.spot()) <= BESIDE
            && me.is_ally(id)
            && (grid.is_clear(me.body.eye(), other.eye()) || is_heard())
    })
}

/// It is worked out when it is first wanted. Without it, only those in plain view are counted.
fn if_there_is_time<T>(
    me: &Subject,
    work_out: impl FnOnce() -> T,
) -> LazyCell<Option<T>, impl FnOnce() -> Option<T>> {
    LazyCell::new(move || me.allowance.take(Effort::Allies).then(work_out))
}
