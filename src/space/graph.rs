//! The control points that aliens travel between, generated from the map.

use std::collections::BTreeMap;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::grid::{Grid, TileKind, Walker};
use super::skeleton::{SURVEYOR, Skeleton};
use crate::content::{Cell, Level};

/// A long corridor gets a point at least this often.
const LONGEST_LINK: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PointId(u32);

#[derive(Debug)]
pub struct Point {
    pub cell: Cell,
    pub links: Vec<Link>,
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub to: PointId,
    headroom: f32,
}

#[derive(Debug, Default)]
pub struct Graph {
    points: Vec<Point>,
    by_cell: BTreeMap<Cell, PointId>,
    missed_edits: Vec<Cell>,
}

impl Graph {
    pub fn new(level: &Level, grid: &Grid) -> Self {
        let skeleton = Skeleton::new(grid, &level.points);
        let is_node = |cell: Cell| skeleton.branches(cell) != 2 || skeleton.anchors[cell];
        let mut traced = grid.tiles().map(true, |cell, _| !skeleton.has(cell));
        let mut lines: Vec<Vec<Cell>> = Vec::new();
        let mut graph = Self::default();
        // The second pass finds rings that have no junction to start from.
        for needs_node in [true, false] {
            for start in traced.cells() {
                if traced[start] || (needs_node && !is_node(start)) {
                    continue;
                }
                for first in skeleton.neighbours(start) {
                    if !traced[first] {
                        let line = skeleton.follow(start, first, is_node);
                        for &cell in &line[..line.len() - 1] {
                            traced[cell] = true;
                        }
                        lines.push([vec![start], line].concat());
                    }
                }
                traced[start] = true;
                if skeleton.branches(start) == 0 {
                    graph.point_at(start);
                }
            }
        }
        let merged = merge_junctions(&skeleton, &mut lines);
        for line in &lines {
            graph.lay(grid, line, &merged);
        }
        for (cell, pad) in graph.by_cell.clone() {
            if let TileKind::Teleporter(to) = grid[cell].kind
                && let Some(to) = graph.at(to)
            {
                graph.points[pad.0 as usize].links.push(Link { to, headroom: f32::MAX });
            }
        }
        graph.edit(level);
        graph
    }

    /// Makes the author's changes.
    fn edit(&mut self, level: &Level) {
        let edits = &level.graph_edits;
        for ends in &edits.link {
            let [a, b] = ends.map(|cell| self.point_at(cell));
            self.join(a, b, f32::MAX);
        }
        for &[a, b] in &edits.unlink {
            let ends =
                self.at(a).zip(self.at(b)).filter(|&(a, b)| self[a].links.iter().any(|link| link.to == b));
            self.missed_edits.extend(ends.is_none().then_some(a));
            for (from, to) in ends.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
                self.points[from.0 as usize].links.retain(|link| link.to != to);
            }
        }
        for &cell in &edits.remove {
            let Some(gone) = self.by_cell.remove(&cell) else {
                self.missed_edits.push(cell);
                continue;
            };
            // The last point takes over its id.
            self.points.swap_remove(gone.0 as usize);
            let last = PointId(self.points.len() as u32);
            self.by_cell.extend(self.points.get(gone.0 as usize).map(|moved| (moved.cell, gone)));
            for point in &mut self.points {
                point.links.retain(|link| link.to != gone);
                point.links.iter_mut().filter(|link| link.to == last).for_each(|link| link.to = gone);
            }
        }
    }

    /// The cells at which the author asked to remove a point or link that is not there.
    pub fn missed_edits(&self) -> &[Cell] {
        &self.missed_edits
    }

    fn join(&mut self, a: PointId, b: PointId, headroom: f32) {
        for (from, to) in [(a, b), (b, a)] {
            let links = &mut self.points[from.0 as usize].links;
            if from != to && links.iter().all(|link| link.to != to) {
                links.push(Link { to, headroom });
            }
        }
    }

    /// Puts points along a line, one wherever the next stretch would not be a straight walk.
    fn lay(&mut self, grid: &Grid, line: &[Cell], merged: &BTreeMap<Cell, Cell>) {
        let mut from = 0;
        while from + 1 < line.len() {
            let left = line.len() - 1 - from;
            let longest = left.div_ceil(left.div_ceil(LONGEST_LINK));
            let is_straight =
                |to: &usize| grid.is_straight_run(line[from].middle(), line[*to].middle(), &SURVEYOR);
            let to = (from + 2..=from + longest).take_while(is_straight).last().unwrap_or(from + 1);
            let gap = |cell: &Cell| grid[*cell].ceiling - grid[*cell].floor;
            let headroom = line[from..=to].iter().map(gap).fold(f32::MAX, f32::min);
            let [a, b] =
                [line[from], line[to]].map(|cell| self.point_at(*merged.get(&cell).unwrap_or(&cell)));
            self.join(a, b, headroom);
            from = to;
        }
    }

    fn point_at(&mut self, cell: Cell) -> PointId {
        *self.by_cell.entry(cell).or_insert_with(|| {
            self.points.push(Point { cell, links: Vec::new() });
            PointId(self.points.len() as u32 - 1)
        })
    }

    pub fn at(&self, cell: Cell) -> Option<PointId> {
        self.by_cell.get(&cell).copied()
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The point that `pick` chooses when told how many there are.
    pub fn any(&self, pick: impl FnOnce(u32) -> u32) -> Option<PointId> {
        (!self.points.is_empty()).then(|| PointId(pick(self.points.len() as u32)))
    }

    /// The neighbours of a point that a walker can get to as things stand.
    pub fn exits(&self, point: PointId, grid: &Grid, walker: &Walker) -> Vec<PointId> {
        let is_open = |link: &&Link| link.headroom >= walker.height && walker.fits(&grid[self[link.to].cell]);
        self[point].links.iter().filter(is_open).map(|link| link.to).collect()
    }
}

/// A wide crossing thins to two forks side by side. Drops the line between them, and says which
/// fork stands for both.
fn merge_junctions(skeleton: &Skeleton, lines: &mut Vec<Vec<Cell>>) -> BTreeMap<Cell, Cell> {
    let mut merged: BTreeMap<Cell, Cell> = BTreeMap::new();
    let is_fork = |cell: Cell| skeleton.branches(cell) > 2 && !skeleton.anchors[cell];
    lines.retain(|line| {
        let (a, b) = (line[0], line[line.len() - 1]);
        let width = usize::from(skeleton.clearance[a].min(skeleton.clearance[b]).min(2)) * 2;
        let merges = is_fork(a) && is_fork(b) && line.len() <= width && !merged.contains_key(&b);
        if merges {
            let keeper = *merged.entry(a).or_insert(a);
            merged.insert(b, keeper);
        }
        !merges
    });
    merged
}

impl Index<PointId> for Graph {
    type Output = Point;

    fn index(&self, id: PointId) -> &Point {
        &self.points[id.0 as usize]
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::world;

    /// The column, row and number of links of each point that is not in mid-corridor.
    fn landmarks(map: &str) -> Vec<(i32, i32, usize)> {
        let world = world(map, "");
        let points = world.stage.graph.points().iter().filter(|point| point.links.len() != 2);
        let mut found: Vec<_> =
            points.map(|point| (point.cell.col, point.cell.row, point.links.len())).collect();
        found.sort();
        found
    }

    #[test]
    fn a_tee_has_one_junction_and_three_dead_ends() {
        let map = "#########\n#@......#\n####.####\n####.####\n####.####\n#########";
        assert_eq!(landmarks(map), [(1, 1, 1), (4, 1, 3), (4, 4, 1), (7, 1, 1)]);
    }

    #[test]
    fn a_ring_has_a_point_at_each_corner_and_no_junction() {
        let map = "#######\n#@....#\n#.###.#\n#.###.#\n#.....#\n#######";
        assert_eq!(landmarks(map), []);
        assert_eq!(world(map, "").stage.graph.points().len(), 4);
    }

    #[test]
    fn a_wide_crossing_is_one_junction_of_four() {
        let arm = "#######...#######\n".repeat(6);
        let across = "#...............#\n";
        let wall = "#################\n";
        let map = format!("{wall}{arm}{across}#@..............#\n{across}{arm}{wall}");
        let junctions: Vec<_> = landmarks(&map).into_iter().filter(|point| point.2 > 2).collect();
        assert_eq!(junctions, [(8, 8, 4)]);
    }

    #[test]
    fn an_author_can_add_and_remove_points_and_links() {
        let map = "#########\n#@......#\n####.####\n####.####\n####.####\n#########";
        let links = |edits: &str| {
            let world = world(map, &format!("[graph]\n{edits}"));
            let graph = &world.stage.graph;
            let mut counts: Vec<_> =
                graph.points().iter().map(|point| (point.cell.col, point.links.len())).collect();
            counts.sort();
            counts
        };
        assert_eq!(links("remove = [[1, 1]]"), [(4, 1), (4, 2), (7, 1)]);
        assert_eq!(links("unlink = [[[4, 1], [7, 1]]]"), [(1, 1), (4, 1), (4, 2), (7, 0)]);
        assert_eq!(links("link = [[[1, 1], [7, 1]]]"), [(1, 2), (4, 1), (4, 3), (7, 2)]);
    }

    #[test]
    fn doorways_and_the_authors_marks_are_points() {
        let world = world("###########\n#@...#....#\n#....+....#\n#....#...*#\n###########", "");
        for cell in [(5, 2), (9, 3)] {
            let point = world.stage.graph.at(crate::content::Cell::new(cell.0, cell.1)).unwrap();
            assert!(!world.stage.graph[point].links.is_empty());
        }
    }
}
