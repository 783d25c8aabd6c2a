//! Quick answers for floor that is level all round, on which moving, routes and sound need no closer look.

use glam::Vec2;

use super::{Grid, Tile};
use crate::content::Cell;
use crate::space::headings::Headings;

/// A body that reaches further than this might touch a cell beyond those round its own.
const WIDEST_REACH: f32 = 0.9;
/// With more cells than this it is quicker to follow a line than to look at the whole box round it.
const LARGEST_BOX: i32 = 49;

impl Grid {
    /// Every way out of `cell`, if it is on level floor with room for something so tall.
    #[inline]
    pub(in crate::space) fn level_ways(&self, cell: Cell, height: f32) -> Option<Headings> {
        self.digest.level_ways(cell).filter(|_| self.glance(cell).headroom() >= height)
    }

    /// The tile at `centre`, if all the floor within `reach` of it is as high, and bare.
    #[inline]
    pub(in crate::space) fn level_floor_around(&self, centre: Vec2, reach: f32) -> Option<&Tile> {
        let cell = Cell::at(centre);
        let ways = self.digest.level_ways(cell)?;
        let near = (centre - reach).cmplt(cell.corner());
        let far = (centre + reach).cmpge(cell.corner() + 1.0);
        let touched = Headings::spanning([near.y, far.x, far.y, near.x]);
        self.digest.plain_tile(cell).filter(|_| ways.covers(touched) && reach <= WIDEST_REACH)
    }

    /// Whether it began with a prop that stood by itself on level floor, and so barred no way.
    pub(in crate::space) fn had_a_lone_prop(&self, cell: Cell) -> bool {
        self.digest.had_a_lone_prop(cell)
    }

    /// Whether a small box is known to be all one level floor, with room for something so tall.
    #[inline]
    pub(in crate::space) fn is_level_between(&self, least: Vec2, most: Vec2, height: f32) -> bool {
        let first = Cell::at(least);
        let last = Cell::at(most);
        let is_level = |row: i32| {
            (first.col..last.col + 1).all(|col| self.digest.level_ways(Cell::new(col, row)).is_some())
        };
        self.level_ways(first, height).is_some()
            && (last.col - first.col + 1).saturating_mul(last.row - first.row + 1) <= LARGEST_BOX
            && (first.row..last.row + 1).all(is_level)
    }
}
