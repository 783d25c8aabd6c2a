//! Wears the open floor down to lines one cell wide that keep every loop, branch and dead end.

use std::collections::VecDeque;

use super::grid::{Grid, KeyRing, TileKind, Walker};
use crate::content::{Cell, Plane};

/// The walker that the floor plan is drawn for. Each link notes its headroom for taller ones.
pub const SURVEYOR: Walker = Walker {
    radius: 0.15,
    height: 0.8,
    opens_doors: true,
    keys: KeyRing::ALL,
    knows_secrets: true,
    leaves_by_exits: false,
};

pub struct Skeleton {
    /// For each cell, whether it is joined to the one north, east, south and west of it.
    joins: Plane<[bool; 4]>,
    kept: Plane<bool>,
    /// Cells that must stay, and become control points.
    pub anchors: Plane<bool>,
    /// 1 beside a wall, and one more for each cell further out.
    pub clearance: Plane<u16>,
}

impl Skeleton {
    pub fn new(grid: &Grid, extra_points: &[Cell]) -> Self {
        let unsealed = grid.tiles().map(grid[Cell::new(-1, -1)], |_, tile| {
            let mut tile = *tile;
            tile.unseal();
            tile
        });
        let kept = unsealed.map(false, |_, tile| SURVEYOR.fits(tile) && !tile.hurts);
        let joins = unsealed.map([false; 4], |cell, here| {
            cell.sides().map(|side| {
                let there = &unsealed[side];
                kept[cell] && kept[side] && SURVEYOR.can_step(here, there) && SURVEYOR.can_step(there, here)
            })
        });
        let mut skeleton =
            Self { clearance: kept.map(0, |_, _| 0), anchors: kept.map(false, |_, _| false), joins, kept };
        skeleton.measure_clearance();
        skeleton.drop_anchors(grid, extra_points);
        skeleton.thin();
        skeleton.prune_stubs();
        skeleton
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.kept[cell]
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        (0..4).filter(move |&side| self.joins[cell][side]).map(move |side| cell.moved(Cell::SIDES[side]))
    }

    pub fn branches(&self, cell: Cell) -> usize {
        self.neighbours(cell).count()
    }

    /// The cells from `first` on, away from `start`, up to and including the first that `ends`.
    pub fn follow(&self, start: Cell, first: Cell, ends: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let (mut behind, mut here) = (start, first);
        let mut line = vec![here];
        while !ends(here) && here != start {
            let Some(next) = self.neighbours(here).find(|&next| next != behind) else { break };
            (behind, here) = (here, next);
            line.push(here);
        }
        line
    }

    /// How many of the four squares of cells that meet at `cell` are whole.
    fn squares(&self, cell: Cell) -> usize {
        let sides = cell.sides();
        (0..4)
            .filter(|&side| {
                let next = (side + 1) % 4;
                self.joins[cell][side]
                    && self.joins[cell][next]
                    && self.joins[sides[side]][next]
                    && self.joins[sides[next]][side]
            })
            .count()
    }

    fn remove(&mut self, cell: Cell) {
        for side in 0..4 {
            if std::mem::take(&mut self.joins[cell][side]) {
                self.joins[cell.moved(Cell::SIDES[side])][(side + 2) % 4] = false;
            }
        }
        self.kept[cell] = false;
    }

    fn rim(&self) -> impl Iterator<Item = Cell> + '_ {
        self.kept.cells().filter(|&cell| self.kept[cell] && self.squares(cell) < 4)
    }

    fn measure_clearance(&mut self) {
        let mut queue: VecDeque<(Cell, u16)> = self.rim().map(|cell| (cell, 1)).collect();
        while let Some((cell, clearance)) = queue.pop_front() {
            if self.clearance[cell] == 0 {
                self.clearance[cell] = clearance;
                queue.extend(self.neighbours(cell).map(|next| (next, clearance + 1)));
            }
        }
    }

    fn drop_anchors(&mut self, grid: &Grid, extra_points: &[Cell]) {
        for cell in self.kept.cells() {
            let in_a_doorway = grid[cell].door().is_some_and(|door| {
                // One point serves a wide door.
                let is_same = |side: (i32, i32)| {
                    grid[cell.moved(side)].door().is_some_and(|other| other.mover == door.mover)
                };
                !is_same((-1, 0)) && !is_same((0, -1))
            });
            // Without these a great hall would wear down to one point that nobody leaves.
            let in_a_halls_corner = self.clearance[cell] == 2
                && Cell::CORNERS.iter().any(|&(cols, rows)| {
                    self.clearance[cell.moved((cols * 3, rows * 3))] == 5
                        && self.clearance[cell.moved((-cols, 0))] == 1
                        && self.clearance[cell.moved((0, -rows))] == 1
                });
            let is_pad = matches!(grid[cell].kind, TileKind::Teleporter(_));
            self.anchors[cell] |= in_a_doorway || in_a_halls_corner || is_pad;
            if let TileKind::Teleporter(to) = grid[cell].kind {
                self.anchors[to] = true;
            }
        }
        for &cell in extra_points {
            self.anchors[cell] = true;
        }
    }

    /// Peels a layer from each side in turn, so that what is left runs down the middle.
    fn thin(&mut self) {
        let mut rim: Vec<Cell> = self.rim().collect();
        while !rim.is_empty() {
            let mut exposed: Vec<Cell> = Vec::new();
            for side in [0, 2, 1, 3] {
                let facing: Vec<Cell> =
                    rim.iter().chain(&exposed).copied().filter(|&cell| !self.joins[cell][side]).collect();
                for cell in facing {
                    let branches = self.branches(cell);
                    // With one more branch than whole squares, its neighbours stay joined without it.
                    if branches > 1 && branches == self.squares(cell) + 1 && !self.anchors[cell] {
                        exposed.extend(self.neighbours(cell));
                        self.remove(cell);
                    }
                }
            }
            exposed.retain(|&cell| self.kept[cell]);
            exposed.sort_unstable();
            exposed.dedup();
            rim = exposed;
        }
    }

    /// Removes branches too short to be a way anywhere, such as into a niche.
    fn prune_stubs(&mut self) {
        let tips: Vec<Cell> =
            self.kept.cells().filter(|&cell| self.branches(cell) == 1 && !self.anchors[cell]).collect();
        for tip in tips {
            let Some(first) = self.neighbours(tip).next() else { continue };
            let mut line = self.follow(tip, first, |cell| self.branches(cell) != 2 || self.anchors[cell]);
            let Some(root) = line.pop() else { continue };
            if self.branches(root) > 2 && line.len() < usize::from(self.clearance[root]) {
                for cell in line.into_iter().chain([tip]) {
                    self.remove(cell);
                }
            }
        }
    }
}
