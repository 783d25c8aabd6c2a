//! The control points that aliens travel between, generated from the map.
//!
//! The floor is thinned to a `skeleton`, that is cut into `lines`, and `build` puts points along them.

mod build;
mod lines;
mod skeleton;

use std::collections::BTreeMap;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::grid::{Grid, Tile, TileKind, Walker};
use crate::content::Cell;

pub use skeleton::SURVEYOR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PointId(u32);

#[derive(Debug)]
pub struct Point {
    pub cell: Cell,
    pub links: Vec<Link>,
    /// Whether it was an open teleporter as the level began.
    pub sends_on: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub to: PointId,
    clearance: Clearance,
}

/// What a link asks of whoever takes it.
#[derive(Clone, Copy, Debug)]
struct Clearance {
    /// Outside any duct.
    headroom: f32,
    is_by_a_duct: bool,
    lift: Option<Cell>,
}

impl Clearance {
    const ANY: Self = Self { headroom: f32::MAX, is_by_a_duct: false, lift: None };

    fn along(line: &[Cell], grid: &Grid) -> Self {
        let tiles = || line.iter().map(|&cell| &grid[cell]);
        let upright = tiles().filter(|tile| !tile.is_duct());
        Self {
            headroom: upright.map(Tile::headroom).fold(f32::MAX, f32::min),
            is_by_a_duct: tiles().any(Tile::is_duct),
            lift: line.iter().copied().find(|&cell| matches!(grid[cell].kind, TileKind::Lift(_))),
        }
    }

    fn admits(self, walker: &Walker, grid: &Grid) -> bool {
        let is_stopped =
            self.lift.is_some_and(|cell| matches!(grid[cell].kind, TileKind::Lift(lift) if lift.sealed));
        !is_stopped && self.headroom >= walker.height && (walker.crawls || !self.is_by_a_duct)
    }
}

#[derive(Debug, Default)]
pub struct Graph {
    points: Vec<Point>,
    by_cell: BTreeMap<Cell, PointId>,
    missed_edits: Vec<Cell>,
}

impl Graph {
    /// The cells at which the author asked to remove a point or link that is not there.
    pub fn missed_edits(&self) -> &[Cell] {
        &self.missed_edits
    }

    pub fn at(&self, cell: Cell) -> Option<PointId> {
        self.by_cell.get(&cell).copied()
    }

    pub fn has(&self, id: PointId) -> bool {
        (id.0 as usize) < self.points.len()
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The point that `pick` chooses when told how many there are.
    pub fn any(&self, pick: impl FnOnce(u32) -> u32) -> Option<PointId> {
        if self.points.is_empty() {
            return None;
        }
        Some(PointId(pick(self.points.len() as u32)))
    }

    /// The neighbours of a point that a walker can get to as things stand.
    pub fn exits(&self, point: PointId, grid: &Grid, walker: &Walker) -> Vec<PointId> {
        let is_open =
            |link: &&Link| link.clearance.admits(walker, grid) && walker.fits(&grid[self[link.to].cell]);
        self[point].links.iter().filter(is_open).map(|link| link.to).collect()
    }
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
