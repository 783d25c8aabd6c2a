//! Prowling: which control point to make for next.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::ai::navigation::Traveller;
use crate::content::Prowl;
use crate::space::PointId;

/// `exits` are the neighbours of the point that it has reached.
pub fn choose(me: &mut Traveller, prowl: Prowl, exits: &[PointId]) -> Option<PointId> {
    if exits.is_empty() {
        return None;
    }
    match prowl {
        Prowl::Far => me.world.stage.graph.any(|count| me.dice.random_range(0..count)),
        Prowl::Onward => ahead(me, exits).choose(me.dice).or(exits.first()).copied(),
        Prowl::Random => exits.choose(me.dice).copied(),
    }
}

/// Every exit but the one that it came by.
pub fn ahead(me: &Traveller, exits: &[PointId]) -> Vec<PointId> {
    exits.iter().copied().filter(|&exit| Some(exit) != me.routine.on_graph.came_from).collect()
}
