//! Where a player can stand to do each chore.

use std::collections::{BTreeMap, BTreeSet};

use super::air::Air;
use super::chores::{Chore, Lever, Prey};
use super::patches::{Knack, PatchId, PatchMap, Skill};
use super::shots::{SURE_RANGE, doors_between, has_a_shot, mark_in};
use crate::content::{Cell, Deed};
use crate::space::{Grid, TileKind, Walker};
use crate::world::World;

/// How far one that cannot be got at is followed, to see whether it could come out.
const FURTHEST_PROWL: f32 = 80.0;
/// In cells looked at. Past this, a creature can be killed only from its own patch.
const MOST_WORK: usize = 3_000_000;

#[derive(Clone)]
pub struct Stand {
    pub lever: Lever,
    pub cell: Cell,
    /// The doors that must be open for a shot from here.
    pub through: Vec<Cell>,
}

/// For each patch.
pub fn all(world: &World, map: &PatchMap, levers: &[Lever], skill: Skill) -> Vec<Vec<Stand>> {
    let mut finder = Finder {
        world,
        map,
        skill,
        open: wide_open(&map.grid),
        shut: closed_by_events(world),
        air: None,
        known: BTreeMap::new(),
        work: 0,
    };
    let mut stands = vec![Vec::new(); map.patches.len()];
    for &lever in levers {
        for (cell, through) in finder.places_for(lever.chore) {
            if let Some(patch) = map.patch_of[cell] {
                stands[patch.0].push(Stand { lever, cell, through });
            }
        }
    }
    stands
}

/// A cell, and the doors between it and a target.
type Vantage = (Cell, Vec<Cell>);

/// A cell and, for a creature, all else that decides where it can be killed from.
type Target = (Cell, Option<(usize, Cell, bool)>);

struct Finder<'a> {
    world: &'a World,
    map: &'a PatchMap<'a>,
    skill: Skill,
    /// With every door raised.
    open: Grid,
    /// With every door sealed that an event can close.
    shut: Grid,
    air: Option<Air>,
    known: BTreeMap<Target, Vec<Vantage>>,
    work: usize,
}

impl Finder<'_> {
    fn places_for(&mut self, chore: Chore) -> Vec<Vantage> {
        let (cell, prey) = match chore {
            Chore::Step(cell) => return vec![(cell, Vec::new())],
            Chore::Throw(switch) => {
                return self.world.grid.within_reach_of(switch).map(|cell| (cell, Vec::new())).collect();
            }
            Chore::Break(cell) => (cell, None),
            Chore::Kill(prey) => (prey.cell, Some(prey)),
        };
        let key = (cell, prey.map(|prey| (prey.species.index(), prey.home, prey.is_abroad)));
        if !self.known.contains_key(&key) {
            let places = self.places_to_destroy(cell, prey);
            self.known.insert(key, places);
        }
        self.known[&key].clone()
    }

    /// No more than are needed: for each patch, the first with no door in the way, and any before that.
    fn places_to_destroy(&mut self, target: Cell, prey: Option<Prey>) -> Vec<Vantage> {
        let map = self.map;
        let mut candidates = vec![(target, Vec::new())];
        if self.work < MOST_WORK {
            // One that is only passing a gap cannot be counted on to pass it again.
            let haunt = prey.map_or(target, |prey| prey.home);
            candidates.push((haunt, Vec::new()));
            candidates.extend(self.shots_at(haunt, prey));
            let prowled = prey.filter(|prey| prey.is_abroad).map_or(Vec::new(), |prey| self.prowled_by(prey));
            candidates.extend(prowled.into_iter().map(|cell| (cell, Vec::new())));
        }
        if self.skill.has(Knack::Marksmanship) {
            let air = self.air.get_or_insert_with(|| Air::of(map));
            candidates.extend(air.shared_with(target).map(|cell| (cell, Vec::new())));
        }
        let mut kept: BTreeSet<(PatchId, Vec<Cell>)> = BTreeSet::new();
        candidates.retain(|(cell, through)| {
            map.patch_of[*cell].is_some_and(|patch| {
                !kept.contains(&(patch, Vec::new())) && kept.insert((patch, through.clone()))
            })
        });
        candidates
    }

    fn shots_at(&mut self, target: Cell, prey: Option<Prey>) -> Vec<Vantage> {
        let map = self.map;
        let height = prey.map(|prey| {
            self.world.stage.rules.species[prey.species].body.height_in(self.open[target].is_duct())
        });
        let mark = mark_in(&self.world.grid, target, height);
        let is_elsewhere =
            |&cell: &Cell| map.patch_of[cell].is_some() && map.patch_of[cell] != map.patch_of[target];
        let mut cells: Vec<Cell> = Cell::around(target.middle(), SURE_RANGE).filter(is_elsewhere).collect();
        cells.sort_by_key(|cell| cell.moves_to(target));
        self.work += cells.len() + 100;
        cells.retain(|&cell| has_a_shot(&self.open, &map.player, cell, mark));
        cells.into_iter().map(|cell| (cell, doors_between(&self.open, cell, mark))).collect()
    }

    fn prowled_by(&mut self, prey: Prey) -> Vec<Cell> {
        let walker = Walker::of(&self.world.stage.rules.species[prey.species]);
        let grid = &self.shut;
        // It cannot be counted on to stray into a teleporter.
        let flood = grid
            .flood(prey.cell, &walker)
            .take_while(|&(cell, way)| way <= FURTHEST_PROWL && !grid[cell].sends_on());
        let cells: Vec<Cell> = flood.map(|(cell, _)| cell).collect();
        self.work += cells.len() * 4;
        cells
    }
}

fn wide_open(shut: &Grid) -> Grid {
    let mut grid = shut.clone();
    for cell in shut.tiles().cells() {
        let tile = &mut grid[cell];
        if let TileKind::Door(door) = &mut tile.kind {
            door.edge = tile.ceiling;
        }
    }
    grid
}

fn closed_by_events(world: &World) -> Grid {
    let level = &world.stage.level;
    let mut grid = world.grid.clone();
    for deed in level.events.iter().flat_map(|event| &event.deeds) {
        let Deed::Close(tag) = deed else { continue };
        for &cell in level.wiring.cells_tagged(tag).iter().filter(|&&cell| !level.terrain[cell].is_a_pad()) {
            grid[cell] = world.stage.grid[cell];
            grid[cell].set_sealed(true);
        }
    }
    grid
}
