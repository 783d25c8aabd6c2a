//! Searching together: how aliens share out the exits of a junction.

use std::sync::Arc;

use rand::seq::SliceRandom;

use super::{Subject, prowl};
use crate::content::Ticks;
use crate::space::PointId;
use crate::world::{ActorId, Mind, Mode, Parting, Prowling};

/// Those this near a junction are present at it.
const PRESENT_WITHIN: f32 = 3.5;
const RESTLESS_FOR: Ticks = Ticks::of(30.0);

/// The other searchers present at a junction, and where each has come from and is going.
fn present<'a>(me: &'a Subject, junction: PointId) -> impl Iterator<Item = (ActorId, &'a Prowling)> {
    let spot = me.world.stage.graph[junction].cell.middle();
    (me.world.crowd.around(spot, PRESENT_WITHIN))
        .filter(|&id| me.is_ally(id) && me.world[id].mind.mode == Mode::Search)
        .map(|id| (id, &me.world[id].mind.prowling))
}

/// Waits until there is a searcher for each exit that none of them came by.
pub fn wait(me: &Subject, mind: &mut Mind, junction: PointId, exits: &[PointId]) -> Option<PointId> {
    let since = *mind.prowling.waiting.get_or_insert(me.now);
    // Whoever first sees that there are enough shares out the exits for all.
    let agreed = present(me, junction)
        .filter_map(|(_, other)| other.parting.as_ref())
        .filter(|parting| parting.junction == junction && parting.when >= since)
        .find_map(|parting| parting.shares.iter().find(|(id, _)| *id == me.id));
    if let Some(&(_, exit)) = agreed {
        return Some(exit);
    }
    let is_spoken_for = |id: ActorId, since: Ticks| {
        let mut partings = present(me, junction).filter_map(|(_, other)| other.parting.as_ref());
        partings
            .any(|parting| parting.when >= since && parting.shares.iter().any(|(sharer, _)| *sharer == id))
    };
    let party: Vec<(ActorId, Option<PointId>)> = present(me, junction)
        .filter(|(id, other)| {
            other.heading == Some(junction) && other.waiting.is_some_and(|since| !is_spoken_for(*id, since))
        })
        .map(|(id, other)| (id, other.came_from))
        .chain([(me.id, mind.prowling.came_from)])
        .collect();
    let mut unsearched: Vec<PointId> =
        exits.iter().copied().filter(|&exit| party.iter().all(|(_, by)| *by != Some(exit))).collect();
    if party.len() >= unsearched.len() {
        if unsearched.is_empty() {
            unsearched = exits.to_vec();
        }
        unsearched.shuffle(&mut mind.dice);
        let shares: Vec<(ActorId, PointId)> =
            party.iter().map(|(id, _)| *id).zip(unsearched.into_iter().cycle()).collect();
        let own = shares.last().map(|&(_, exit)| exit);
        mind.prowling.parting = Some(Arc::new(Parting { junction, when: me.now, shares }));
        return own;
    }
    if me.now - since < me.tactics.patience {
        return None;
    }
    mind.prowling.restless_until = me.now + RESTLESS_FOR;
    prowl::onward(mind, exits)
}

/// Without stopping, takes the exit that fewest of those present have taken or come by.
pub fn split(me: &Subject, mind: &mut Mind, junction: PointId, exits: &[PointId]) -> Option<PointId> {
    let mut exits: Vec<PointId> =
        exits.iter().copied().filter(|&exit| Some(exit) != mind.prowling.came_from).collect();
    exits.shuffle(&mut mind.dice);
    exits.into_iter().min_by_key(|&exit| {
        let ways = [(Some(junction), Some(exit)), (Some(exit), Some(junction))];
        present(me, junction).filter(|(_, other)| ways.contains(&(other.came_from, other.heading))).count()
    })
}
