//! Putting points along the skeleton's lines, and then making the author's changes.

use super::lines::Lines;
use super::skeleton::{SURVEYOR, Skeleton};
use super::{Clearance, Graph, Link, Point, PointId};
use crate::content::{Cell, Level};
use crate::space::grid::{Grid, TileKind};

/// A long corridor gets a point at least this often.
const LONGEST_LINK: usize = 8;

impl Graph {
    pub fn new(level: &Level, grid: &Grid) -> Self {
        let skeleton = Skeleton::new(grid, &level.points);
        let traced = Lines::new(&skeleton, grid);
        let mut graph = Self::default();
        for &cell in &traced.lone_cells {
            graph.point_at(cell);
        }
        for line in &traced.lines {
            graph.add_line(grid, line, &traced);
        }
        graph.link_teleporters(grid);
        graph.edit(level);
        graph
    }

    /// Puts points along a line, one wherever the next stretch would not be a straight walk.
    fn add_line(&mut self, grid: &Grid, line: &[Cell], traced: &Lines) {
        let mut from = 0;
        while from + 1 < line.len() {
            let cells_left = line.len() - 1 - from;
            let links_left = cells_left.div_ceil(LONGEST_LINK);
            let longest = cells_left.div_ceil(links_left);
            let is_straight = |to: &usize| {
                grid.is_straight_run(grid.middle(line[from]), grid.middle(line[*to]), &SURVEYOR)
                    || is_one_length_of_duct(grid, &line[from..=*to])
            };
            let to = (from + 2..=from + longest).take_while(is_straight).last().unwrap_or(from + 1);
            let a = self.point_at(traced.stand_in(line[from]));
            let b = self.point_at(traced.stand_in(line[to]));
            self.join(a, b, Clearance::along(&line[from..=to], grid));
            from = to;
        }
    }

    /// These links go one way only.
    fn link_teleporters(&mut self, grid: &Grid) {
        for (cell, pad) in self.by_cell.clone() {
            if let TileKind::Teleporter(landing) = grid[cell].kind
                && let Some(to) = self.at(landing)
            {
                self.links_mut(pad).push(Link { to, clearance: Clearance::ANY });
                self.points[pad.0 as usize].sends_on = true;
            }
        }
    }

    /// Makes the author's changes.
    fn edit(&mut self, level: &Level) {
        let edits = &level.graph_edits;
        for ends in &edits.link {
            let [a, b] = ends.map(|cell| self.point_at(cell));
            self.join(a, b, Clearance::ANY);
        }
        for &[from, to] in &edits.unlink {
            match (self.at(from), self.at(to)) {
                (Some(a), Some(b)) if self.has_link(a, b) => self.part(a, b),
                _ => self.missed_edits.push(from),
            }
        }
        for &cell in &edits.remove {
            match self.at(cell) {
                Some(point) => self.remove(point),
                None => self.missed_edits.push(cell),
            }
        }
    }

    /// The point at `cell`, which is added if there is none.
    fn point_at(&mut self, cell: Cell) -> PointId {
        *self.by_cell.entry(cell).or_insert_with(|| {
            self.points.push(Point { cell, links: Vec::new(), sends_on: false });
            PointId(self.points.len() as u32 - 1)
        })
    }

    /// The last point takes over the id of the one that has gone.
    fn remove(&mut self, gone: PointId) {
        let removed = self.points.swap_remove(gone.0 as usize);
        self.by_cell.remove(&removed.cell);
        if let Some(moved) = self.points.get(gone.0 as usize) {
            self.by_cell.insert(moved.cell, gone);
        }
        let last = PointId(self.points.len() as u32);
        for point in &mut self.points {
            point.links.retain(|link| link.to != gone);
            for link in &mut point.links {
                if link.to == last {
                    link.to = gone;
                }
            }
        }
    }

    fn join(&mut self, a: PointId, b: PointId, clearance: Clearance) {
        for (from, to) in [(a, b), (b, a)] {
            if from != to && !self.has_link(from, to) {
                self.links_mut(from).push(Link { to, clearance });
            }
        }
    }

    fn part(&mut self, a: PointId, b: PointId) {
        self.links_mut(a).retain(|link| link.to != b);
        self.links_mut(b).retain(|link| link.to != a);
    }

    fn has_link(&self, from: PointId, to: PointId) -> bool {
        self[from].links.iter().any(|link| link.to == to)
    }

    fn links_mut(&mut self, point: PointId) -> &mut Vec<Link> {
        &mut self.points[point.0 as usize].links
    }
}

fn is_one_length_of_duct(grid: &Grid, cells: &[Cell]) -> bool {
    let is_in_line = |cell: &Cell| cell.col == cells[0].col;
    let is_in_row = |cell: &Cell| cell.row == cells[0].row;
    cells[1..].iter().all(|&cell| grid[cell].is_duct())
        && (cells.iter().all(is_in_line) || cells.iter().all(is_in_row))
}
