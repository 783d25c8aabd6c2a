//! The map as physics sees it, with doors and lifts wherever they are now.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::ray::Axis;
use crate::content::{Cell, DoorKind, Feature, Key, Level, Plane, Rules};

/// The highest step that a walker climbs, with a little over for rounding.
pub const STEP_HEIGHT: f32 = 0.3001;

/// A door or lift, which may cover several cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoverId(pub u32);

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub kind: TileKind,
    pub floor: f32,
    pub ceiling: f32,
    /// How far its door or lift rose in the last tick.
    pub rise: f32,
    pub prop: Option<Prop>,
    pub hurts: bool,
    pub sky: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TileKind {
    Floor,
    Wall,
    Door(Door),
    Lift(Lift),
    Teleporter(Cell),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    pub mover: MoverId,
    /// The axis that one crosses its thin panel along. A secret door fills its cell instead.
    pub panel: Option<Axis>,
    /// The height of its lower edge.
    pub edge: f32,
    pub lock: Option<Key>,
    /// Waiting for a switch.
    pub sealed: bool,
    /// A secret that has not been found.
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lift {
    pub mover: MoverId,
    pub bottom: f32,
    pub top: f32,
    pub sealed: bool,
}

/// A solid thing standing in the middle of its cell.
#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub radius: f32,
    pub height: f32,
}

impl Tile {
    const WALL: Self = Self {
        kind: TileKind::Wall,
        floor: 0.0,
        ceiling: 0.0,
        rise: 0.0,
        prop: None,
        hurts: false,
        sky: false,
    };

    pub fn is_wall(&self) -> bool {
        matches!(self.kind, TileKind::Wall)
    }

    pub fn door(&self) -> Option<&Door> {
        match &self.kind {
            TileKind::Door(door) => Some(door),
            _ => None,
        }
    }

    /// What a body's head would meet.
    pub fn roof(&self) -> f32 {
        self.door().map_or(self.ceiling, |door| door.edge)
    }

    /// What a ray would meet anywhere in the cell: a thin door is met only at its panel.
    pub fn lid(&self) -> f32 {
        self.door().filter(|door| door.panel.is_none()).map_or(self.ceiling, |door| door.edge)
    }

    /// Makes it as it is once its switch has been thrown.
    pub fn unseal(&mut self) {
        if let TileKind::Door(Door { sealed, .. }) | TileKind::Lift(Lift { sealed, .. }) = &mut self.kind {
            *sealed = false;
        }
    }

    /// The lowest and highest that its floor can be brought to.
    fn levels(&self) -> (f32, f32) {
        match self.kind {
            TileKind::Lift(lift) if !lift.sealed => (lift.bottom, lift.top),
            _ => (self.floor, self.floor),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KeyRing(u8);

impl KeyRing {
    pub const ALL: Self = Self(u8::MAX);

    pub fn has(self, key: Key) -> bool {
        self.0 & 1 << key as u8 != 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key as u8)
    }
}

/// What decides where someone can go.
#[derive(Clone, Copy, Debug)]
pub struct Walker {
    pub radius: f32,
    pub height: f32,
    pub opens_doors: bool,
    pub keys: KeyRing,
    pub knows_secrets: bool,
    pub leaves_by_exits: bool,
}

impl Walker {
    pub fn can_open(&self, door: &Door) -> bool {
        self.opens_doors
            && !door.sealed
            && (!door.hidden || self.knows_secrets)
            && door.lock.is_none_or(|key| self.keys.has(key))
    }

    /// Whether it could stand on `tile`, after opening any door there.
    pub fn fits(&self, tile: &Tile) -> bool {
        let roof =
            if tile.door().is_some_and(|door| self.can_open(door)) { tile.ceiling } else { tile.roof() };
        !tile.is_wall() && roof - tile.levels().0 >= self.height
    }

    /// Whether it can get from one tile to the next, waiting for a lift if it must.
    #[inline]
    pub fn can_step(&self, from: &Tile, to: &Tile) -> bool {
        if matches!((from.kind, to.kind), (TileKind::Floor, TileKind::Floor)) {
            return to.floor <= from.floor + STEP_HEIGHT
                && from.ceiling.min(to.ceiling) - from.floor.max(to.floor) >= self.height;
        }
        let ((low, high), (landing, _)) = (from.levels(), to.levels());
        self.fits(to)
            && landing <= high + STEP_HEIGHT
            && from.ceiling.min(to.ceiling) - low.max(landing) >= self.height
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    tiles: Plane<Tile>,
}

impl Grid {
    /// The level with every door shut and every lift down, and the cells of each of those.
    pub fn new(level: &Level, rules: &Rules) -> (Self, Vec<Vec<Cell>>) {
        let terrain = &level.terrain;
        let mut tiles = terrain.map(Tile::WALL, |cell, here| {
            let kind = match here.feature {
                Feature::Wall | Feature::Switch(_) => return Tile::WALL,
                Feature::Floor | Feature::Window => TileKind::Floor,
                Feature::Exit => TileKind::Exit,
                Feature::Teleporter(to) => TileKind::Teleporter(to),
                Feature::Lift { top } => TileKind::Lift(Lift {
                    mover: MoverId::default(),
                    bottom: here.floor,
                    top,
                    sealed: here.tag.is_some(),
                }),
                Feature::Door { kind, lock } => TileKind::Door(Door {
                    mover: MoverId::default(),
                    panel: (kind == DoorKind::Plain).then(|| door_axis(level, cell)),
                    edge: here.floor,
                    lock,
                    sealed: here.tag.is_some(),
                    hidden: kind == DoorKind::Secret,
                }),
            };
            let (floor, ceiling) = (here.floor, here.ceiling);
            Tile { kind, floor, ceiling, hurts: here.damage > 0, sky: here.sky, ..Tile::WALL }
        });
        for thing in &level.things {
            tiles[thing.cell].prop =
                rules.things[thing.kind].solid.map(|bulk| Prop { radius: bulk.radius, height: bulk.height });
        }
        let mut grid = Self { tiles };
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
            let joins = |cell: &Cell| {
                let other = &level.terrain[*cell];
                (&other.feature, other.floor, &other.tag) == (&model.feature, model.floor, &model.tag)
            };
            let cells: Vec<Cell> =
                pathfinding::prelude::bfs_reach(first, |cell| cell.sides().into_iter().filter(joins))
                    .collect();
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

    pub fn tiles(&self) -> &Plane<Tile> {
        &self.tiles
    }
}

/// A door is crossed along the axis that has rooms at its ends.
fn door_axis(level: &Level, cell: Cell) -> Axis {
    let [north, east, south, west] = cell.sides().map(|side| {
        let terrain = &level.terrain[side];
        if terrain.is_wall() { 0 } else { 1 + i32::from(level.is_floor(side)) }
    });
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
