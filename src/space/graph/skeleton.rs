//! Wears the open floor down to lines one cell wide that keep every loop, branch and dead end.

use std::collections::VecDeque;

use crate::content::{Cell, Plane};
use crate::space::grid::{Grid, KeyRing, TileKind, Walker};

/// The walker that the floor plan is drawn for. Each link notes what it asks of others.
pub const SURVEYOR: Walker = Walker {
    radius: 0.15,
    height: 0.8,
    opens_doors: true,
    crawls: true,
    keys: KeyRing::ALL,
    knows_secrets: true,
    leaves_by_exits: false,
    leaps_at: None,
    plans_far_ahead: false,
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
        let unsealed = grid.unsealed();
        let kept = unsealed.tiles().map(false, |_, tile| SURVEYOR.fits(tile) && !tile.hurts);
        let joins = unsealed.tiles().map([false; 4], |cell, _| {
            cell.sides()
                .map(|side| kept[cell] && kept[side] && unsealed.can_step_both_ways(&SURVEYOR, cell, side))
        });
        let mut skeleton =
            Self { clearance: kept.map(0, |_, _| 0), anchors: kept.map(false, |_, _| false), joins, kept };
        skeleton.measure_clearance();
        skeleton.mark_anchors(grid, extra_points);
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

    /// Whether lines end here: at a junction, a dead end or an anchor.
    pub fn is_node(&self, cell: Cell) -> bool {
        self.branches(cell) != 2 || self.anchors[cell]
    }

    /// The cells from `first` on, away from `start`, up to and including the next node.
    pub fn follow(&self, start: Cell, first: Cell) -> Vec<Cell> {
        let mut behind = start;
        let mut here = first;
        let mut line = vec![here];
        while !self.is_node(here) && here != start {
            let Some(next) = self.neighbours(here).find(|&next| next != behind) else { break };
            behind = here;
            here = next;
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
            if self.joins[cell][side] {
                self.joins[cell.moved(Cell::SIDES[side])][Cell::opposite(side)] = false;
            }
        }
        self.joins[cell] = [false; 4];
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

    fn mark_anchors(&mut self, grid: &Grid, extra_points: &[Cell]) {
        for cell in self.kept.cells() {
            if is_doorway(grid, cell) || self.is_corner_of_a_hall(cell) {
                self.anchors[cell] = true;
            }
            if let TileKind::Teleporter(landing) = grid[cell].kind {
                self.anchors[cell] = true;
                self.anchors[landing] = true;
            }
        }
        for &cell in extra_points {
            self.anchors[cell] = true;
        }
    }

    /// Without anchors at these, a great hall would wear down to one point that nobody leaves.
    fn is_corner_of_a_hall(&self, cell: Cell) -> bool {
        let opens_toward = |&(cols, rows): &(i32, i32)| {
            self.clearance[cell.moved((cols * 3, rows * 3))] == 5
                && self.clearance[cell.moved((-cols, 0))] == 1
                && self.clearance[cell.moved((0, -rows))] == 1
        };
        self.clearance[cell] == 2 && Cell::CORNERS.iter().any(opens_toward)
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
            let mut line = self.follow(tip, first);
            let Some(root) = line.pop() else { continue };
            if self.branches(root) > 2 && line.len() < usize::from(self.clearance[root]) {
                for cell in line.into_iter().chain([tip]) {
                    self.remove(cell);
                }
            }
        }
    }
}

/// One point serves a wide door, so only its top left cell counts.
fn is_doorway(grid: &Grid, cell: Cell) -> bool {
    let Some(door) = grid[cell].door() else { return false };
    let goes_on =
        |side: (i32, i32)| grid[cell.moved(side)].door().is_some_and(|other| other.mover == door.mover);
    !goes_on((-1, 0)) && !goes_on((0, -1))
}
