//! Every way that a level can be played: where the player can be, with which keys and switches.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs_reach;

use super::grid::{Grid, KeyRing, Tile, TileKind, Walker};
use crate::content::{Cell, Feature, Level, Name, Plane, Rules};

/// Past this many situations, those not yet looked into are given the benefit of the doubt.
const MOST_SITUATIONS: usize = 4096;

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Inventory {
    pub keys: KeyRing,
    pub tags: BTreeSet<Name>,
}

/// Floor that can be walked back and forth, or one door, lift, teleporter or exit.
#[derive(Default)]
struct Patch {
    /// Steps that may lead to another patch.
    steps: Vec<(Cell, Cell)>,
    gives: Inventory,
    is_exit: bool,
}

/// All that the player can reach and come back from, and all that can be had there.
struct Situation {
    is_won: bool,
    /// The cell landed on by each step that cannot be taken back, and the situation that it leads to.
    onward: Vec<(Cell, usize)>,
}

pub struct Progress {
    pub reached: Plane<bool>,
    pub can_finish: bool,
    /// Where one-way steps land that lose a game that could have been won.
    pub traps: BTreeSet<Cell>,
    /// Everything that can be had, by one way or another.
    pub obtainable: Inventory,
}

struct Atlas<'a> {
    level: &'a Level,
    grid: Grid,
    player: Walker,
    patch_of: Plane<Option<usize>>,
    patches: Vec<Patch>,
}

impl Progress {
    pub fn new(level: &Level, rules: &Rules, grid: &Grid, player: Walker, profile: &str) -> Self {
        let atlas = Atlas::new(level, rules, grid.clone(), player, profile);
        let (mut reached, mut obtainable) = (BTreeSet::new(), Inventory::default());
        let mut situations: Vec<Situation> = Vec::new();
        let mut known: BTreeMap<(usize, Inventory), usize> = BTreeMap::new();
        let mut arrivals: Vec<(Option<usize>, Cell, Inventory)> =
            vec![(None, level.start, Inventory::default())];
        while let Some((from, cell, mut inventory)) = arrivals.pop() {
            let Some(first) = atlas.patch_of[cell] else { continue };
            let (patches, drops) = atlas.roam(first, &mut inventory);
            let name = (patches.first().copied().unwrap_or(first), inventory.clone());
            let index = *known.entry(name).or_insert_with(|| {
                let is_last = situations.len() >= MOST_SITUATIONS;
                let is_won = is_last || patches.iter().any(|&patch| atlas.patches[patch].is_exit);
                let onward = drops.into_iter().filter(|_| !is_last);
                arrivals.extend(onward.map(|cell| (Some(situations.len()), cell, inventory.clone())));
                situations.push(Situation { is_won, onward: Vec::new() });
                situations.len() - 1
            });
            if let Some(from) = from {
                situations[from].onward.push((cell, index));
            }
            obtainable.take_in(&inventory);
            reached.extend(patches);
        }
        spread_wins(&mut situations);
        let winnable = situations.iter().filter(|situation| situation.is_won);
        let steps = winnable.flat_map(|situation| &situation.onward);
        Self {
            reached: atlas
                .patch_of
                .map(false, |_, patch| patch.is_some_and(|patch| reached.contains(&patch))),
            can_finish: situations.first().is_some_and(|start| start.is_won),
            traps: steps.filter(|(_, next)| !situations[*next].is_won).map(|&(cell, _)| cell).collect(),
            obtainable,
        }
    }
}

/// A situation that leads to a won one is won too.
fn spread_wins(situations: &mut [Situation]) {
    let leads_to_a_win = |situations: &[Situation], index: usize| {
        !situations[index].is_won && situations[index].onward.iter().any(|&(_, next)| situations[next].is_won)
    };
    while let Some(index) = (0..situations.len()).rfind(|&index| leads_to_a_win(situations, index)) {
        situations[index].is_won = true;
    }
}

impl Inventory {
    /// Says whether anything was new.
    fn take_in(&mut self, other: &Self) -> bool {
        let before = (self.keys, self.tags.len());
        self.keys = self.keys.and(other.keys);
        self.tags.extend(other.tags.iter().cloned());
        before != (self.keys, self.tags.len())
    }
}

impl<'a> Atlas<'a> {
    fn new(level: &'a Level, rules: &Rules, mut grid: Grid, player: Walker, profile: &str) -> Self {
        for thing in level.things.iter().filter(|thing| rules.things[thing.kind].health.is_some()) {
            grid[thing.cell].prop = None;
        }
        let mut atlas =
            Self { level, patch_of: grid.tiles().map(None, |_, _| None), grid, player, patches: Vec::new() };
        for cell in atlas.patch_of.cells() {
            let is_open =
                !atlas.grid[cell].is_wall() && (atlas.grid[cell].prop.is_none() || cell == level.start);
            if is_open && atlas.patch_of[cell].is_none() {
                atlas.add_patch(cell);
            }
        }
        for cell in atlas.patch_of.cells() {
            atlas.note_steps(cell);
        }
        for thing in level.things.iter().filter(|thing| thing.omission.spares(profile)) {
            let key = rules.things[thing.kind].gives.as_ref().and_then(|gift| gift.key);
            if let Some((patch, key)) = atlas.patch_of[thing.cell].zip(key) {
                atlas.patches[patch].gives.keys = atlas.patches[patch].gives.keys.with(key);
            }
        }
        for placed in level.creatures.iter().filter(|placed| placed.omission.spares(profile)) {
            if let Some(patch) = atlas.patch_of[placed.cell] {
                atlas.patches[patch].gives.tags.extend(placed.opens.clone());
            }
        }
        atlas
    }

    fn add_patch(&mut self, first: Cell) {
        let (grid, player) = (&self.grid, &self.player);
        let is_plain = |tile: &Tile| tile.kind == TileKind::Floor && tile.prop.is_none();
        let joined = |&cell: &Cell| {
            cell.sides().into_iter().filter(move |&side| {
                let (here, there) = (&grid[cell], &grid[side]);
                is_plain(here)
                    && is_plain(there)
                    && player.can_step(here, there)
                    && player.can_step(there, here)
            })
        };
        for cell in bfs_reach(first, joined) {
            self.patch_of[cell] = Some(self.patches.len());
        }
        self.patches.push(Patch { is_exit: grid[first].kind == TileKind::Exit, ..Patch::default() });
    }

    fn note_steps(&mut self, cell: Cell) {
        let Some(index) = self.patch_of[cell] else { return };
        let patch = &mut self.patches[index];
        let onward_from = match self.grid[cell].kind {
            TileKind::Exit => return,
            // Arriving on a second pad does not set that one off.
            TileKind::Teleporter(to) if matches!(self.grid[to].kind, TileKind::Teleporter(_)) => to,
            TileKind::Teleporter(to) => return patch.steps.push((to, to)),
            _ => cell,
        };
        for side in onward_from.sides() {
            if let Feature::Switch(tag) = &self.level.terrain[side].feature {
                patch.gives.tags.insert(tag.clone());
            }
            if self.patch_of[side].is_some_and(|other| other != index) {
                patch.steps.push((onward_from, side));
            }
        }
    }

    fn can_step(&self, from: Cell, to: Cell, inventory: &Inventory) -> bool {
        let [from, to] = [from, to].map(|cell| {
            let mut tile = self.grid[cell];
            if self.level.terrain[cell].tag.as_ref().is_some_and(|tag| inventory.tags.contains(tag)) {
                tile.unseal();
            }
            tile
        });
        Walker { keys: inventory.keys, ..self.player }.can_step(&from, &to)
    }

    /// Gathers all that is to be had without a one-way step. Gives the patches walked, and where such steps land.
    fn roam(&self, first: usize, inventory: &mut Inventory) -> (BTreeSet<usize>, Vec<Cell>) {
        let (mut walked, mut to_walk) = (BTreeSet::from([first]), vec![first]);
        let mut untaken: Vec<(usize, Cell, Cell)> = Vec::new();
        while let Some(patch) = to_walk.pop() {
            let retried = if inventory.take_in(&self.patches[patch].gives) { 0 } else { untaken.len() };
            untaken.extend(self.patches[patch].steps.iter().map(|&(from, to)| (patch, from, to)));
            for (patch, from, to) in untaken.split_off(retried) {
                let Some(next) = self.patch_of[to] else { continue };
                let leads_back = self.patch_of[from] == Some(patch)
                    && !matches!(self.grid[to].kind, TileKind::Exit | TileKind::Teleporter(_))
                    && !matches!(self.grid[from].kind, TileKind::Teleporter(_));
                if !(leads_back && self.can_step(from, to, inventory) && self.can_step(to, from, inventory)) {
                    untaken.push((patch, from, to));
                } else if walked.insert(next) {
                    to_walk.push(next);
                }
            }
        }
        let drops = untaken.into_iter().rev().filter(|&(_, from, to)| self.can_step(from, to, inventory));
        let mut landings: BTreeMap<usize, Cell> =
            drops.filter_map(|(.., to)| Some((self.patch_of[to]?, to))).collect();
        landings.retain(|patch, _| !walked.contains(patch));
        (walked, landings.into_values().collect())
    }
}
