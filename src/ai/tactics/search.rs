//! Searching together: how aliens share out the exits of a junction.

use std::sync::Arc;

use rand::seq::SliceRandom;

use super::prowl;
use crate::ai::navigation::{Departure, Traveller};
use crate::ai::subject::Subject;
use crate::content::{Prowl, Search, Ticks};
use crate::space::PointId;
use crate::world::{ActorId, GraphPlace, Parting, Searching, Task};

/// Those this near a junction are present at it.
const PRESENT_WITHIN: f32 = 3.5;
const RESTLESS_FOR: Ticks = Ticks::of(30.0);

/// Another searcher at a junction.
struct Searcher<'a> {
    id: ActorId,
    place: GraphPlace,
    searching: &'a Searching,
}

pub fn leave(me: &mut Traveller, searching: &mut Searching, point: PointId, exits: &[PointId]) -> Departure {
    let is_a_junction = exits.len() > 2;
    if !is_a_junction || me.now < me.routine.restless_until {
        return Departure::Now(prowl::choose(me, Prowl::Onward, exits));
    }
    let others = present(me.subject, point);
    match me.tactics.search {
        Search::Wait => wait(me, searching, point, exits, &others),
        Search::Split | Search::None => Departure::Now(split(me, point, exits, &others)),
    }
}

fn present<'a>(me: &Subject<'a>, junction: PointId) -> Vec<Searcher<'a>> {
    let world = me.world;
    let searcher = |id: ActorId| match &world[id].mind.task {
        Task::Search(searching) => Some(Searcher { id, place: world[id].mind.routine.on_graph, searching }),
        _ => None,
    };
    let nearby = world.crowd.around(world.stage.graph[junction].cell.middle(), PRESENT_WITHIN);
    nearby.filter(|&id| me.is_ally(id)).filter_map(searcher).collect()
}

/// Waits until there is a searcher for each exit that none of them came by.
fn wait(
    me: &mut Traveller,
    searching: &mut Searching,
    junction: PointId,
    exits: &[PointId],
    others: &[Searcher],
) -> Departure {
    let since = *searching.waiting.get_or_insert(me.now);
    // Whoever first sees that there are enough shares out the exits for all.
    let mut agreed = partings_since(others, since).filter(|parting| parting.junction == junction);
    if let Some(exit) = agreed.find_map(|parting| share_of(parting, me.id)) {
        return Departure::Now(Some(exit));
    }
    let waiting = others.iter().filter(|other| is_free_at(junction, other, others));
    let mut party: Vec<(ActorId, GraphPlace)> = waiting.map(|other| (other.id, other.place)).collect();
    party.push((me.id, me.routine.on_graph));
    let is_unsearched = |exit: &PointId| party.iter().all(|(_, place)| place.came_from != Some(*exit));
    let unsearched: Vec<PointId> = exits.iter().copied().filter(is_unsearched).collect();
    if party.len() >= unsearched.len() {
        let mut ways = if unsearched.is_empty() { exits.to_vec() } else { unsearched };
        ways.shuffle(me.dice);
        let shares = party.iter().map(|(id, _)| *id).zip(ways.into_iter().cycle()).collect();
        let parting = searching.parting.insert(Arc::new(Parting { junction, when: me.now, shares }));
        return Departure::Now(share_of(parting, me.id));
    }
    if me.now - since < me.tactics.patience {
        return Departure::NotYet;
    }
    me.routine.restless_until = me.now + RESTLESS_FOR;
    Departure::Now(prowl::choose(me, Prowl::Onward, exits))
}

/// Whether `searcher` is waiting at the junction, and has not yet been given an exit.
fn is_free_at(junction: PointId, searcher: &Searcher, others: &[Searcher]) -> bool {
    let Some(since) = searcher.searching.waiting else { return false };
    searcher.place.heading == Some(junction)
        && partings_since(others, since).all(|parting| share_of(parting, searcher.id).is_none())
}

fn partings_since<'a>(others: &'a [Searcher], since: Ticks) -> impl Iterator<Item = &'a Parting> {
    others
        .iter()
        .filter_map(|other| other.searching.parting.as_deref())
        .filter(move |parting| parting.when >= since)
}

fn share_of(parting: &Parting, id: ActorId) -> Option<PointId> {
    parting.shares.iter().find(|(sharer, _)| *sharer == id).map(|&(_, exit)| exit)
}

/// Without stopping, takes the exit that fewest of those present have taken or come by.
fn split(me: &mut Traveller, junction: PointId, exits: &[PointId], others: &[Searcher]) -> Option<PointId> {
    let mut exits = prowl::ahead(me, exits);
    exits.shuffle(me.dice);
    exits.into_iter().min_by_key(|&exit| {
        let outward = GraphPlace { came_from: Some(junction), heading: Some(exit) };
        let inward = GraphPlace { came_from: Some(exit), heading: Some(junction) };
        others.iter().filter(|other| [outward, inward].contains(&other.place)).count()
    })
}
