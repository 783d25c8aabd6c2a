//! The map as physics sees it, with doors and lifts wherever they are now.

mod digest;
mod level_floor;
mod slants;
mod tile;
mod walker;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use pathfinding::prelude::bfs_reach;

use crate::content::{Cell, DoorKind, Feature, Level, Plane, Rules};
use digest::Digest;

pub use tile::{Axis, Door, Lift, MoverId, Prop, Tile, TileKind};
pub use walker::{GRAVITY, KeyRing, STEP_HEIGHT, WADING_SPEED, Walker};

#[derive(Clone, Debug)]
pub struct Grid {
    tiles: Plane<Tile>,
    digest: Arc<Digest>,
}

impl Grid {
    /// The level with every door shut and every lift down, and the cells of each of those.
    pub fn new(level: &Level, rules: &Rules) -> (Self, Vec<Vec<Cell>>) {
        let mut tiles = level.terrain.map(Tile::WALL, |cell, _| starting_tile(level, cell));
        for thing in &level.things {
            let kind = &rules.things[thing.kind];
            let breaks = kind.health.is_some();
            tiles[thing.cell].prop =
                kind.solid.map(|bulk| Prop { radius: bulk.radius, height: bulk.height, breaks });
        }
        let mut grid = Self { digest: Arc::new(Digest::new(level, &tiles)), tiles };
        let movers = grid.group_movers(level);
        (grid, movers)
    }

    /// Like cells that touch move as one: a wide door, or a broad lift.
    fn group_movers(&mut self, level: &Level) -> Vec<Vec<Cell>> {
        let mut movers: Vec<Vec<Cell>> = Vec::new();
        let mut grouped =
            self.tiles.map(true, |_, tile| !matches!(tile.kind, TileKind::Door(_) | TileKind::Lift(_)));
        for first in self.tiles.cells() {
            if grouped[first] {
                continue;
            }
            let model = &level.terrain[first];
            let is_alike = |cell: &Cell| {
                let other = &level.terrain[*cell];
                other.feature == model.feature
                    && other.floor == model.floor
                    && other.tag == model.tag
                    && other.is_sealed == model.is_sealed
            };
            let cells: Vec<Cell> =
                bfs_reach(first, |cell| cell.sides().into_iter().filter(is_alike)).collect();
            for &cell in &cells {
                grouped[cell] = true;
                if let TileKind::Door(Door { mover, .. }) | TileKind::Lift(Lift { mover, .. }) =
                    &mut self.tiles[cell].kind
                {
                    *mover = MoverId(movers.len() as u32);
                }
            }
            movers.push(cells);
        }
        movers
    }

    /// The grid as it is once every door and lift has been unsealed.
    pub fn unsealed(&self) -> Self {
        let mut grid = self.clone();
        for cell in self.tiles.cells() {
            grid[cell].set_sealed(false);
        }
        grid
    }

    /// The grid as it is once all that can be broken has been.
    pub fn without_breakables(&self) -> Self {
        let cleared = |_, tile: &Tile| match tile.kind {
            _ if !tile.is_breakable() => *tile,
            TileKind::Screen(_) => Tile { kind: TileKind::Floor, ..*tile },
            _ => Tile { prop: None, ..*tile },
        };
        Self { tiles: self.tiles.map(Tile::WALL, cleared), digest: self.digest.clone() }
    }

    /// Puts a prop in `cell` that no route goes through. It has no height, so it can be leapt.
    pub fn bar(&mut self, cell: Cell) {
        self[cell].prop = Some(Prop { radius: 0.0, height: 0.0, breaks: false });
        Arc::make_mut(&mut self.digest).forget_around(cell);
    }

    /// The cells from which a switch in this wall can be thrown.
    pub fn within_reach_of(&self, switch: Cell) -> impl Iterator<Item = Cell> {
        let faces_it = move |&side: &usize| {
            let cell = switch.sides()[side];
            !self[cell].is_wall() && self.ground_along(cell, Cell::opposite(side)) == cell
        };
        (0..4).filter(faces_it).map(move |side| switch.sides()[side])
    }

    pub fn tiles(&self) -> &Plane<Tile> {
        &self.tiles
    }

    /// The same as indexing, but quicker for a crowd that is spread over a large level.
    #[inline]
    pub fn glance(&self, cell: Cell) -> &Tile {
        self.digest.plain_tile(cell).unwrap_or_else(|| &self.tiles[cell])
    }
}

fn starting_tile(level: &Level, cell: Cell) -> Tile {
    let here = &level.terrain[cell];
    let mover = MoverId::default();
    let sealed = here.is_sealed;
    let kind = match here.feature {
        Feature::Wall | Feature::Switch(_) => return Tile::WALL,
        Feature::Floor | Feature::Window => TileKind::Floor,
        Feature::Screen(screen) => TileKind::Screen(screen),
        Feature::Duct => TileKind::Duct,
        Feature::Exit | Feature::Teleporter(_) => TileKind::of_a_pad(&here.feature, !sealed),
        Feature::Lift { top } => TileKind::Lift(Lift { mover, bottom: here.floor, top, sealed }),
        Feature::Door { kind, lock } => {
            let panel = match kind {
                DoorKind::Plain => Some(door_axis(level, cell)),
                DoorKind::Secret => None,
            };
            let hidden = kind == DoorKind::Secret;
            TileKind::Door(Door {
                mover,
                panel,
                edge: here.floor,
                lock,
                sealed,
                is_slamming: false,
                is_opening: false,
                is_open_for_good: false,
                hidden,
            })
        }
    };
    Tile {
        kind,
        floor: here.floor,
        ceiling: here.ceiling,
        rise: 0.0,
        prop: None,
        slant: here.slant,
        hurts: here.damage > 0,
        is_water: here.water,
        is_unsteady: here.is_slippery || here.current.is_some(),
        sky: here.sky,
    }
}

/// A door is crossed along the axis that has rooms at its ends.
fn door_axis(level: &Level, cell: Cell) -> Axis {
    let openness = |side: usize| {
        let beside = cell.sides()[side];
        // A slant is whichever of its halves lies against the door.
        let slant = level.terrain[beside].slant;
        let against = slant.map_or(beside, |slant| slant.ground_along(beside, Cell::opposite(side)));
        if level.terrain[against].is_open() {
            2
        } else if level.terrain[against].is_wall() {
            0
        } else {
            1
        }
    };
    let [north, east, south, west] = [0, 1, 2, 3].map(openness);
    if east + west >= north + south { Axis::X } else { Axis::Y }
}

impl Index<Cell> for Grid {
    type Output = Tile;

    #[inline]
    fn index(&self, cell: Cell) -> &Tile {
        &self.tiles[cell]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Tile {
        &mut self.tiles[cell]
    }
}
