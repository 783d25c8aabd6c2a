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
        let door = tile.door();
        let is_a_sealed_lift = matches!(tile.kind, TileKind::Lift(lift) if lift.sealed);
        let sealed = is_a_sealed_lift || door.is_some_and(|door| door.sealed);
        let hidden = door.is_some_and(|door| door.hidden);
        Self {
            phase: Phase::Low { until: Ticks(0) },
            height: tile.floor,
            previous: tile.floor,
            lock: door.and_then(|door| door.lock),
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
                    door.edge = edge;
                    door.lock = self.lock;
                    door.sealed = self.sealed;
                    door.is_slamming = self.sealed && self.phase == Phase::Falling;
                    door.is_opening = self.phase == Phase::Rising;
                    door.is_open_for_good =
                        self.stays_open && !self.sealed && !self.hidden && self.lock.is_none();
                    door.hidden = self.hidden;
                }
                TileKind::Lift(lift) => {
                    tile.rise = self.height - tile.floor;
                    tile.floor = self.height;
                    lift.sealed = self.sealed;
                }
                _ => {}
            }
        }
    }
}
