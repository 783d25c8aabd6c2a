//! Cutting the skeleton into lines that run from one junction, dead end or anchor to the next.

use std::collections::BTreeMap;

use super::skeleton::Skeleton;
use crate::content::{Cell, Plane};
use crate::space::grid::Grid;

#[derive(Default)]
pub struct Lines {
    /// Each includes both of its ends.
    pub lines: Vec<Vec<Cell>>,
    /// The cells of the skeleton that are joined to no other.
    pub lone_cells: Vec<Cell>,
    /// For each fork that was merged with another, the one that stands for both.
    merged: BTreeMap<Cell, Cell>,
}

impl Lines {
    pub fn new(skeleton: &Skeleton, grid: &Grid) -> Self {
        let mut lines = Self::default();
        let mut traced = grid.tiles().map(true, |cell, _| !skeleton.has(cell));
        for start in traced.cells().filter(|&cell| skeleton.is_node(cell)) {
            lines.trace_from(start, skeleton, &mut traced);
        }
        // What is left are rings that have no node to start from.
        for start in traced.cells() {
            lines.trace_from(start, skeleton, &mut traced);
        }
        lines.merge_junctions(skeleton);
        lines
    }

    /// The cell that stands for `cell`, which is itself unless it is a merged fork.
    pub fn stand_in(&self, cell: Cell) -> Cell {
        self.merged.get(&cell).copied().unwrap_or(cell)
    }

    fn trace_from(&mut self, start: Cell, skeleton: &Skeleton, traced: &mut Plane<bool>) {
        if traced[start] {
            return;
        }
        for first in skeleton.neighbours(start) {
            if traced[first] {
                continue;
            }
            let line = skeleton.follow(start, first);
            // Other lines may yet start from its far end.
            for &cell in &line[..line.len() - 1] {
                traced[cell] = true;
            }
            self.lines.push([vec![start], line].concat());
        }
        traced[start] = true;
        if skeleton.branches(start) == 0 {
            self.lone_cells.push(start);
        }
    }

    /// A wide crossing thins to two forks side by side. Drops the line between them.
    fn merge_junctions(&mut self, skeleton: &Skeleton) {
        let is_fork = |cell: Cell| skeleton.branches(cell) > 2 && !skeleton.anchors[cell];
        for line in std::mem::take(&mut self.lines) {
            let first = line[0];
            let last = line[line.len() - 1];
            let clearance = skeleton.clearance[first].min(skeleton.clearance[last]);
            let width = usize::from(clearance.min(2)) * 2;
            if is_fork(first) && is_fork(last) && line.len() <= width && !self.merged.contains_key(&last) {
                let keeper = *self.merged.entry(first).or_insert(first);
                self.merged.insert(last, keeper);
            } else {
                self.lines.push(line);
            }
        }
    }
}
