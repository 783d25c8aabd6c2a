//! A level cut into patches of floor, and the steps that lead from one to another.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs_reach;

use super::chores::{Chore, Workings};
use super::logic::{Flag, TagId};
use super::standing::Standing;
use super::stunts;
use crate::content::{Cell, Feature, Key, Level, Plane};
use crate::space::{Grid, KeyRing, TileKind, Walker};
use crate::world::Viewer;

/// What a survey credits a player with.
#[derive(Clone, Copy, PartialEq)]
pub enum Skill {
    /// What any player can do, and the bot does.
    Sure,
    /// That, and one thing more.
    With(Knack),
    /// All that might be done, and perhaps more.
    Utmost,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Knack {
    Stunts,
    Speed,
    Marksmanship,
}

impl Skill {
    pub fn has(self, knack: Knack) -> bool {
        self == Self::Utmost || self == Self::With(knack)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PatchId(pub usize);

/// Floor that can be walked back and forth, or one cell of a door, lift, teleporter or exit.
#[derive(Default)]
pub struct Patch {
    pub cells: Vec<Cell>,
    pub steps: Vec<Step>,
    /// The weighty flags that nobody can come here without raising.
    pub tripwires: Vec<Flag>,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub from: Cell,
    pub to: Cell,
    onward: Passage,
    back: Passage,
}

/// When a step can be taken.
#[derive(Clone, Copy, Default)]
struct Passage {
    /// By whether the cell that it leaves is sealed, and then by whether the one that it enters is.
    is_open: [[bool; 2]; 2],
    lock: Option<Key>,
}

impl Passage {
    const ALWAYS: Self = Self { is_open: [[true; 2]; 2], lock: None };
}

pub struct PatchMap<'a> {
    pub level: &'a Level,
    /// With every door shut, every lift down, every pad as floor, and all that can be broken gone.
    pub grid: Grid,
    pub player: Walker,
    pub patch_of: Plane<Option<PatchId>>,
    pub patches: Vec<Patch>,
    pub has_a_breakable: Plane<bool>,
    /// The tag of each cell that has one, and whether it is sealed at first.
    seals: Plane<Option<(TagId, bool)>>,
}

impl<'a> PatchMap<'a> {
    /// No patch has a cell that `is_barred`.
    pub fn new(me: Viewer<'a>, workings: &Workings, skill: Skill, is_barred: &dyn Fn(Cell) -> bool) -> Self {
        let world = me.world;
        let level = &*world.stage.level;
        let seal_of = |cell: Cell| {
            let tag = workings.logic.tags[level.terrain[cell].tag.as_ref()?];
            Some((tag, world.is_sealed(cell)))
        };
        let mut map = Self {
            level,
            grid: at_rest(&world.grid),
            player: Walker { keys: KeyRing::ALL, ..me.leaper() },
            patch_of: level.terrain.map(None, |_, _| None),
            patches: Vec::new(),
            has_a_breakable: world.grid.tiles().map(false, |_, tile| tile.is_breakable()),
            seals: level.terrain.map(None, |cell, _| seal_of(cell)),
        };
        let tripwires = tripwires(workings);
        let arrivals = places_of_arrival(me);
        for cell in map.patch_of.cells() {
            let tile = &map.grid[cell];
            let is_solid =
                tile.is_wall() || tile.material().is_some() || tile.is_duct() || tile.prop.is_some();
            if ((!is_solid && !is_barred(cell)) || arrivals.contains(&cell)) && map.patch_of[cell].is_none() {
                map.add_patch(cell, &tripwires, is_barred);
            }
        }
        for cell in map.patch_of.cells() {
            map.add_steps_from(cell, &tripwires);
        }
        if skill.has(Knack::Stunts) {
            for (from, to) in stunts::all(&map.grid, &map.player, &map.patch_of) {
                map.add_step(from, to, Passage::ALWAYS, Passage::default());
            }
        }
        map
    }

    fn add_patch(
        &mut self,
        first: Cell,
        tripwires: &BTreeMap<Cell, Vec<Flag>>,
        is_barred: &dyn Fn(Cell) -> bool,
    ) {
        let grid = &self.grid;
        let is_plain = |cell: Cell| {
            grid[cell].kind == TileKind::Floor
                && grid[cell].prop.is_none()
                && !self.level.terrain[cell].is_a_pad()
                && !is_barred(cell)
                && tripwires.get(&cell) == tripwires.get(&first)
        };
        let are_joined =
            |a: Cell, b: Cell| is_plain(a) && is_plain(b) && grid.can_step_both_ways(&self.player, a, b);
        let joined = |&cell: &Cell| cell.sides().into_iter().filter(move |&side| are_joined(cell, side));
        let cells: Vec<Cell> = bfs_reach(first, joined).collect();
        for &cell in &cells {
            self.patch_of[cell] = Some(PatchId(self.patches.len()));
        }
        let tripwires = tripwires.get(&first).cloned().unwrap_or_default();
        self.patches.push(Patch { cells, steps: Vec::new(), tripwires });
    }

    fn add_steps_from(&mut self, from: Cell, tripwires: &BTreeMap<Cell, Vec<Flag>>) {
        if self.patch_of[from].is_none() {
            return;
        }
        for (side, to) in from.sides().into_iter().enumerate() {
            if self.leads_elsewhere(from, to) {
                let [onward, back] = [self.passage(from, to), self.passage(to, from)];
                self.add_step(from, to, onward, back);
            }
            let corner = from.moved(Cell::CORNERS[side]);
            let is_a_tripwire = |by: usize| tripwires.contains_key(&from.sides()[by % 4]);
            if self.grid.can_cut_across_a_wedge(&self.player, from, side)
                && !is_a_tripwire(side)
                && !is_a_tripwire(side + 1)
            {
                self.add_step(from, corner, Passage::ALWAYS, Passage::default());
            }
            let landings: Vec<Cell> = self.grid.leaps(&self.player, from, side).collect();
            for to in landings {
                let mut flown_over = (1..from.moves_to(to))
                    .map(|far| from.moved((Cell::SIDES[side].0 * far, Cell::SIDES[side].1 * far)));
                if flown_over
                    .all(|cell| !tripwires.contains_key(&cell) && !self.level.terrain[cell].is_a_pad())
                {
                    let can_leap_back =
                        self.grid.leaps(&self.player, to, Cell::opposite(side)).any(|cell| cell == from);
                    self.add_step(
                        from,
                        to,
                        Passage::ALWAYS,
                        if can_leap_back { Passage::ALWAYS } else { Passage::default() },
                    );
                }
            }
        }
    }

    fn leads_elsewhere(&self, from: Cell, to: Cell) -> bool {
        self.patch_of[to].is_some()
            && self.patch_of[to] != self.patch_of[from]
            && self.grid[to].prop.is_none()
    }

    fn add_step(&mut self, from: Cell, to: Cell, onward: Passage, back: Passage) {
        if let Some(patch) = self.patch_of[from]
            && self.leads_elsewhere(from, to)
        {
            self.patches[patch.0].steps.push(Step { from, to, onward, back });
        }
    }

    fn passage(&mut self, from: Cell, to: Cell) -> Passage {
        let mut is_open_with = |leaves_a_seal: bool, enters_a_seal: bool| {
            self.grid[from].set_sealed(leaves_a_seal);
            self.grid[to].set_sealed(enters_a_seal);
            self.grid[to].prop.is_none() && self.grid.can_step(&self.player, from, to)
        };
        let is_open = [true, false].map(|leaves| [true, false].map(|enters| is_open_with(leaves, enters)));
        Passage { is_open, lock: self.grid[to].door().and_then(|door| door.lock) }
    }

    pub fn cells_in(&self, is_one: impl Fn(PatchId) -> bool) -> Plane<bool> {
        self.patch_of.map(false, |_, patch| patch.is_some_and(&is_one))
    }

    pub fn is_sealed(&self, cell: Cell, standing: &Standing) -> bool {
        self.seals[cell].is_some_and(|(tag, at_first)| standing.is_sealed(tag, at_first))
    }

    fn is_passable(&self, passage: Passage, from: Cell, to: Cell, standing: &Standing) -> bool {
        let is_unsealed = |cell: Cell| usize::from(!self.is_sealed(cell, standing));
        passage.is_open[is_unsealed(from)][is_unsealed(to)]
            && passage.lock.is_none_or(|key| standing.keys.has(key))
    }

    pub fn can_take(&self, step: Step, standing: &Standing) -> bool {
        self.is_passable(step.onward, step.from, step.to, standing)
    }

    pub fn can_take_back(&self, step: Step, standing: &Standing) -> bool {
        self.is_passable(step.back, step.to, step.from, standing)
            && self.sends_on(step.from, standing).is_none()
    }

    /// Where whoever steps on `cell` is sent, if it is a teleporter that works.
    pub fn sends_on(&self, cell: Cell, standing: &Standing) -> Option<Cell> {
        match self.level.terrain[cell].feature {
            Feature::Teleporter(to)
                if !self.is_sealed(cell, standing) && self.grid[to].headroom() >= self.player.height =>
            {
                Some(to)
            }
            _ => None,
        }
    }

    pub fn is_an_open_exit(&self, cell: Cell, standing: &Standing) -> bool {
        self.level.terrain[cell].feature == Feature::Exit && !self.is_sealed(cell, standing)
    }

    /// Whether coming to `cell` would raise a weighty flag.
    pub fn trips(&self, cell: Cell, standing: &Standing) -> bool {
        self.tripwires_at(cell).iter().any(|&flag| !standing.has(flag))
    }

    pub fn tripwires_at(&self, cell: Cell) -> &[Flag] {
        self.patch_of[cell].map_or(&[], |patch| &self.patches[patch.0].tripwires)
    }
}

fn at_rest(live: &Grid) -> Grid {
    let mut grid = live.without_breakables();
    for cell in live.tiles().cells() {
        let tile = &mut grid[cell];
        match &mut tile.kind {
            TileKind::Door(door) => door.edge = tile.floor,
            TileKind::Lift(lift) => tile.floor = lift.bottom,
            TileKind::Exit | TileKind::Teleporter(_) => tile.kind = TileKind::Floor,
            _ => {}
        }
    }
    grid
}

/// What is stepped on, picked up or must be broken to get by, where that matters.
fn tripwires(workings: &Workings) -> BTreeMap<Cell, Vec<Flag>> {
    let mut tripwires: BTreeMap<Cell, Vec<Flag>> = BTreeMap::new();
    for lever in workings.levers.iter().filter(|lever| workings.logic.is_weighty(lever.flag)) {
        if let Chore::Step(cell) | Chore::Break(cell) = lever.chore {
            tripwires.entry(cell).or_default().push(lever.flag);
        }
    }
    tripwires
}

/// A player can be put in these even if a prop stands there.
fn places_of_arrival(me: Viewer) -> BTreeSet<Cell> {
    let terrain = &me.world.stage.level.terrain;
    let landings = terrain.cells().filter_map(|cell| match terrain[cell].feature {
        Feature::Teleporter(to) => Some(to),
        _ => None,
    });
    landings.chain([me.cell()]).filter(|&cell| terrain.contains(cell)).collect()
}
