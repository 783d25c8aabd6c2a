//! The light that is everywhere: that of each cell, blended with its neighbours' and shaded in corners.

use glam::Vec2;

use super::lightmap::{Lightmap, lit_spot};
use crate::content::{Cell, Level, Plane};
use crate::space::grid::Grid;

/// By how many of the four cells at a node are open.
const CORNER_SHADE: [f32; 5] = [1.0, 0.6, 0.88, 1.0, 1.0];

/// The light of a cell and 1 or, for a wall, 0 and 0.
type Share = (f32, u8);

/// What it is spread over.
#[derive(Debug)]
pub struct Floor {
    is_open: Plane<bool>,
    /// The nodes that take their light from another spot, each with that.
    buried: Vec<(Vec2, Vec2)>,
}

impl Floor {
    pub fn new(level: &Level, grid: &Grid) -> Self {
        let on_its_sides = |cell: Cell| cell.sides().map(|side| cell.middle().midpoint(side.middle()));
        let nodes = grid.tiles().cells_where(|tile| tile.slant.is_some()).flat_map(on_its_sides);
        Self {
            is_open: level.terrain.map(false, |_, here| !here.is_wall()),
            buried: nodes
                .map(|node| (node, lit_spot(grid, node)))
                .filter(|(node, spot)| node != spot)
                .collect(),
        }
    }

    pub fn spread(&self, light_of: impl Fn(Cell) -> f32) -> Lightmap {
        let share_of = |cell: Cell| if self.is_open[cell] { (light_of(cell), 1) } else { (0.0, 0) };
        let width = self.is_open.width();
        let shares_of = |row: i32| (-1..width + 1).map(move |col| share_of(Cell::new(col, row))).collect();
        let mut map = Lightmap::dark(width, self.is_open.height());
        let mut upper: Vec<Share> = shares_of(-1);
        for row in 0..self.is_open.height() + 1 {
            let lower: Vec<Share> = shares_of(row);
            let pairs = upper.array_windows().zip(lower.array_windows());
            map.set_row(row, pairs.map(|(&upper, &lower)| at_the_nodes(upper, lower)));
            upper = lower;
        }
        for &(node, spot) in &self.buried {
            let beside =
                |(cols, rows): (i32, i32)| Cell::at(spot + Vec2::new(cols as f32, rows as f32) * 0.1);
            map.set(node, blend(Cell::CORNERS.map(beside).map(share_of)));
        }
        map
    }
}

/// At those of one cell, from its top left corner to its middle.
#[inline(always)]
fn at_the_nodes([above_left, above]: [Share; 2], [left, own]: [Share; 2]) -> [[f32; 2]; 2] {
    [
        [blend([above, own, left, above_left]), blend([above, own, own, above])],
        [blend([own, own, left, left]), blend([own; 4])],
    ]
}

/// From the cells that meet at a node, in the order of [`Cell::CORNERS`].
#[inline(always)]
fn blend([a, b, c, d]: [Share; 4]) -> f32 {
    let open = a.1 + b.1 + c.1 + d.1;
    (a.0 + b.0 + c.0 + d.0) / f32::from(open.max(1)) * CORNER_SHADE[usize::from(open)]
}
