//! Every way that a level can be played: where the player can be, with which keys and switches.

use std::collections::{BTreeMap, BTreeSet};

use super::patches::{Inventory, PatchMap, Region};
use crate::content::{Cell, Level, Plane, Rules};
use crate::space::grid::{Grid, Walker};

/// Past this many situations, those not yet looked into are given the benefit of the doubt.
const MOST_SITUATIONS: usize = 4096;

pub struct Reachability {
    pub reached: Plane<bool>,
    pub can_finish: bool,
    /// Where one-way steps land that lose a game that could have been won.
    pub traps: BTreeSet<Cell>,
    /// Everything that can be had, by one way or another.
    pub obtainable: Inventory,
}

impl Reachability {
    pub fn new(level: &Level, rules: &Rules, grid: &Grid, player: Walker, profile: &str) -> Self {
        let map = PatchMap::new(level, rules, grid.clone(), player, profile);
        let mut search = SituationSearch::default();
        search.arrivals.push(PlayerArrival {
            from: None,
            cell: level.start,
            inventory: Inventory::default(),
        });
        while let Some(arrival) = search.arrivals.pop() {
            search.follow(arrival, &map);
        }
        search.spread_wins();
        let is_reached = |patch: usize| search.reached.contains(&patch);
        Self {
            reached: map.patch_of.map(false, |_, patch| patch.is_some_and(is_reached)),
            can_finish: search.situations.first().is_some_and(|start| start.is_won),
            traps: search.traps(),
            obtainable: search.obtainable,
        }
    }
}

/// All that the player can reach and come back from, and all that can be had there.
struct Situation {
    is_won: bool,
    /// The cell landed on by each step that cannot be taken back, and the situation that it leads to.
    onward: Vec<(Cell, usize)>,
}

/// The player at the start, or just after a one-way step.
struct PlayerArrival {
    /// The situation that the step was taken from.
    from: Option<usize>,
    cell: Cell,
    inventory: Inventory,
}

#[derive(Default)]
struct SituationSearch {
    situations: Vec<Situation>,
    /// The index of each situation, by its lowest patch and its inventory.
    known: BTreeMap<(usize, Inventory), usize>,
    /// Those yet to be followed.
    arrivals: Vec<PlayerArrival>,
    /// The patches of every situation.
    reached: BTreeSet<usize>,
    obtainable: Inventory,
}

impl SituationSearch {
    fn follow(&mut self, PlayerArrival { from, cell, mut inventory }: PlayerArrival, map: &PatchMap) {
        let Some(first) = map.patch_of[cell] else { return };
        let region = map.explore(first, &mut inventory);
        let lowest_patch = region.patches.first().copied().unwrap_or(first);
        let key = (lowest_patch, inventory.clone());
        let index = match self.known.get(&key) {
            Some(&index) => index,
            None => self.add_situation(&region, &inventory),
        };
        self.known.insert(key, index);
        if let Some(from) = from {
            self.situations[from].onward.push((cell, index));
        }
        self.obtainable.take_in(&inventory);
        self.reached.extend(region.patches);
    }

    /// Gives its index.
    fn add_situation(&mut self, region: &Region, inventory: &Inventory) -> usize {
        let index = self.situations.len();
        let is_over_the_limit = index >= MOST_SITUATIONS;
        self.situations.push(Situation { is_won: region.has_exit || is_over_the_limit, onward: Vec::new() });
        if !is_over_the_limit {
            for &cell in &region.landings {
                self.arrivals.push(PlayerArrival { from: Some(index), cell, inventory: inventory.clone() });
            }
        }
        index
    }

    /// A situation that leads to a won one is won too.
    fn spread_wins(&mut self) {
        while let Some(index) = self.situations.iter().rposition(|situation| self.is_newly_won(situation)) {
            self.situations[index].is_won = true;
        }
    }

    fn is_newly_won(&self, situation: &Situation) -> bool {
        !situation.is_won && situation.onward.iter().any(|&(_, next)| self.situations[next].is_won)
    }

    fn traps(&self) -> BTreeSet<Cell> {
        let winnable = self.situations.iter().filter(|situation| situation.is_won);
        let steps = winnable.flat_map(|situation| &situation.onward);
        steps.filter(|&&(_, next)| !self.situations[next].is_won).map(|&(cell, _)| cell).collect()
    }
}
