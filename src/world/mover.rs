//! The state of a door or lift.

use serde::{Deserialize, Serialize};

use crate::content::{Cell, Key, Ticks};
use crate::space::{Grid, Tile, TileKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// Shut or down. A lift will not start again before `until`.
    Low {
        until: Ticks,
    },
    Rising,
    High {
        until: Ticks,
    },
    Falling,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mover {
    pub phase: Phase,
    /// Of a door's lower edge, or a lift's floor.
    pub height: f32,
    /// Its height a tick ago.
    pub previous: f32,
    pub lock: Option<Key>,
    pub sealed: bool,
    pub hidden: bool,
    pub stays_open: bool,
}

impl Mover {
    pub fn new(tile: &Tile) -> Self {
        let (lock, sealed, hidden) = match tile.kind {
            TileKind::Door(door) => (door.lock, door.sealed, door.hidden),
            TileKind::Lift(lift) => (None, lift.sealed, false),
            _ => (None, false, false),
        };
        let phase = Phase::Low { until: Ticks(0) };
        Self {
            phase,
            height: tile.floor,
            previous: tile.floor,
            lock,
            sealed,
            hidden,
            stays_open: sealed || hidden,
        }
    }

    /// Brings its cells of the grid up to date.
    pub fn stamp(&self, cells: &[Cell], grid: &mut Grid) {
        for &cell in cells {
            let tile = &mut grid[cell];
            match &mut tile.kind {
                TileKind::Door(door) => {
                    let edge = self.height.min(tile.ceiling);
                    tile.rise = edge - door.edge;
                    (door.edge, door.lock, door.sealed, door.hidden) =
                        (edge, self.lock, self.sealed, self.hidden);
                }
                TileKind::Lift(lift) => {
                    tile.rise = self.height - tile.floor;
                    (tile.floor, lift.sealed) = (self.height, self.sealed);
                }
                _ => {}
            }
        }
    }
}
