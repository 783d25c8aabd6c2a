//! A level cut into patches of floor, and what a player can get to from one of them and back.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs_reach;

use crate::content::{Cell, Feature, Level, Name, Plane, Rules};
use crate::space::grid::{Grid, KeyRing, TileKind, Walker};

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Inventory {
    pub keys: KeyRing,
    /// The tags of the switches that have been thrown.
    pub tags: BTreeSet<Name>,
}

impl Inventory {
    /// Says whether anything was new.
    pub fn take_in(&mut self, other: &Self) -> bool {
        let keys_before = self.keys;
        let tags_before = self.tags.len();
        self.keys = self.keys.and(other.keys);
        self.tags.extend(other.tags.iter().cloned());
        self.keys != keys_before || self.tags.len() != tags_before
    }
}

/// Floor that can be walked back and forth, or one door, lift, teleporter or exit.
#[derive(Default)]
struct Patch {
    steps: Vec<PatchStep>,
    gives: Inventory,
    is_exit: bool,
}

/// A step that may lead out of a patch.
#[derive(Clone, Copy)]
struct PatchStep {
    patch: usize,
    /// Out of a teleporter, this is where it lands.
    from: Cell,
    to: Cell,
}

/// All that can be reached without a step that cannot be taken back.
pub struct Region {
    pub patches: BTreeSet<usize>,
    pub has_exit: bool,
    /// Where the one-way steps out of it land, one for each patch.
    pub landings: Vec<Cell>,
}

pub struct PatchMap<'a> {
    level: &'a Level,
    grid: Grid,
    player: Walker,
    pub patch_of: Plane<Option<usize>>,
    patches: Vec<Patch>,
}

impl<'a> PatchMap<'a> {
    pub fn new(level: &'a Level, rules: &Rules, mut grid: Grid, player: Walker, profile: &str) -> Self {
        // What can be broken bars nothing.
        for thing in level.things.iter().filter(|thing| rules.things[thing.kind].health.is_some()) {
            grid[thing.cell].prop = None;
        }
        let patch_of = grid.tiles().map(None, |_, _| None);
        let mut map = Self { level, grid, player, patch_of, patches: Vec::new() };
        for cell in map.patch_of.cells() {
            let tile = &map.grid[cell];
            let is_open = !tile.is_wall() && (tile.prop.is_none() || cell == level.start);
            if is_open && map.patch_of[cell].is_none() {
                map.add_patch(cell);
            }
        }
        for cell in map.patch_of.cells() {
            map.note_steps_and_switches(cell);
        }
        map.note_keys_and_guards(rules, profile);
        map
    }

    fn add_patch(&mut self, first: Cell) {
        let grid = &self.grid;
        let player = self.player;
        let is_plain = |cell: Cell| grid[cell].kind == TileKind::Floor && grid[cell].prop.is_none();
        let are_joined =
            |a: Cell, b: Cell| is_plain(a) && is_plain(b) && grid.can_step_both_ways(&player, a, b);
        let joined = |&cell: &Cell| cell.sides().into_iter().filter(move |&side| are_joined(cell, side));
        for cell in bfs_reach(first, joined) {
            self.patch_of[cell] = Some(self.patches.len());
        }
        self.patches.push(Patch { is_exit: grid[first].kind == TileKind::Exit, ..Patch::default() });
    }

    fn note_steps_and_switches(&mut self, cell: Cell) {
        let Some(index) = self.patch_of[cell] else { return };
        let patch = &mut self.patches[index];
        let from = match self.grid[cell].kind {
            TileKind::Exit => return,
            // Arriving on a second pad does not set that one off.
            TileKind::Teleporter(to) if matches!(self.grid[to].kind, TileKind::Teleporter(_)) => to,
            TileKind::Teleporter(to) => {
                patch.steps.push(PatchStep { patch: index, from: to, to });
                return;
            }
            _ => cell,
        };
        for side in from.sides() {
            if let Feature::Switch(tag) = &self.level.terrain[side].feature {
                patch.gives.tags.insert(tag.clone());
            }
            if self.patch_of[side].is_some_and(|other| other != index) {
                patch.steps.push(PatchStep { patch: index, from, to: side });
            }
        }
    }

    /// A guard is a creature whose death works a tag.
    fn note_keys_and_guards(&mut self, rules: &Rules, profile: &str) {
        for thing in self.level.things.iter().filter(|thing| thing.omission.spares(profile)) {
            if let Some(patch) = self.patch_of[thing.cell]
                && let Some(gift) = &rules.things[thing.kind].gives
                && let Some(key) = gift.key
            {
                let gives = &mut self.patches[patch].gives;
                gives.keys = gives.keys.with(key);
            }
        }
        for placed in self.level.creatures.iter().filter(|placed| placed.omission.spares(profile)) {
            if let Some(patch) = self.patch_of[placed.cell]
                && let Some(tag) = &placed.opens
            {
                self.patches[patch].gives.tags.insert(tag.clone());
            }
        }
    }

    /// The region round the patch `first`. All that is to be had there goes into `inventory`.
    pub fn explore(&self, first: usize, inventory: &mut Inventory) -> Region {
        let mut walked = BTreeSet::from([first]);
        let mut to_walk = vec![first];
        let mut untaken: Vec<PatchStep> = Vec::new();
        while let Some(index) = to_walk.pop() {
            let patch = &self.patches[index];
            let mut to_try = Vec::new();
            let found_something = inventory.take_in(&patch.gives);
            if found_something {
                to_try.append(&mut untaken);
            }
            to_try.extend(&patch.steps);
            for step in to_try {
                let Some(next) = self.patch_of[step.to] else { continue };
                if !self.is_two_way(step, inventory) {
                    untaken.push(step);
                } else if walked.insert(next) {
                    to_walk.push(next);
                }
            }
        }
        Region {
            has_exit: walked.iter().any(|&patch| self.patches[patch].is_exit),
            landings: self.landings(&untaken, &walked, inventory),
            patches: walked,
        }
    }

    /// Where the first of `steps` that can be taken lands, in each patch that has not been `walked`.
    fn landings(&self, steps: &[PatchStep], walked: &BTreeSet<usize>, inventory: &Inventory) -> Vec<Cell> {
        let mut landings: BTreeMap<usize, Cell> = BTreeMap::new();
        for step in steps {
            if let Some(patch) = self.patch_of[step.to]
                && !walked.contains(&patch)
                && self.can_step(step.from, step.to, inventory)
            {
                landings.entry(patch).or_insert(step.to);
            }
        }
        landings.into_values().collect()
    }

    fn is_two_way(&self, PatchStep { patch, from, to }: PatchStep, inventory: &Inventory) -> bool {
        let leads_back = self.patch_of[from] == Some(patch)
            && !matches!(self.grid[to].kind, TileKind::Exit | TileKind::Teleporter(_))
            && !matches!(self.grid[from].kind, TileKind::Teleporter(_));
        leads_back && self.can_step(from, to, inventory) && self.can_step(to, from, inventory)
    }

    fn can_step(&self, from: Cell, to: Cell, inventory: &Inventory) -> bool {
        let tile_at = |cell: Cell| {
            let mut tile = self.grid[cell];
            if self.level.terrain[cell].tag.as_ref().is_some_and(|tag| inventory.tags.contains(tag)) {
                tile.unseal();
            }
            tile
        };
        let player = Walker { keys: inventory.keys, ..self.player };
        player.can_step(&tile_at(from), &tile_at(to))
    }
}
