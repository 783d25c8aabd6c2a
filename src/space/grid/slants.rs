//! The questions about cells whose answers a slant changes.

use glam::Vec2;

use super::{Grid, Walker};
use crate::content::Cell;

impl Grid {
    /// The cell whose ground is at `spot`. In a wedge, that is not the cell that holds the spot.
    #[inline]
    pub fn cell_at(&self, spot: Vec2) -> Cell {
        let cell = Cell::at(spot);
        match self.glance(cell).slant {
            Some(slant) if slant.depth(cell, spot) > 0.0 => slant.wedge_owner(cell),
            _ => cell,
        }
    }

    /// Where a body stands that is in the middle of `cell`.
    #[inline]
    pub fn middle(&self, cell: Cell) -> Vec2 {
        self.glance(cell).slant.map_or(cell.middle(), |slant| slant.middle(cell))
    }

    /// The cell whose ground lies along one of the [`Cell::SIDES`] of `cell`.
    #[inline]
    pub fn ground_along(&self, cell: Cell, side: usize) -> Cell {
        self.glance(cell).slant.map_or(cell, |slant| slant.ground_along(cell, side))
    }

    /// Whether a walker can get from a cell to the one beside it.
    #[inline]
    pub fn can_step(&self, walker: &Walker, from: Cell, to: Cell) -> bool {
        let here = self.glance(from);
        let there = self.glance(to);
        if here.slant.is_none() && there.slant.is_none() {
            return walker.can_step(here, there);
        }
        let is_too_wide = there.slant.is_some_and(|slant| walker.is_pinched_by(slant));
        let [near_edge, far_edge] = self.grounds_between(from, to);
        !is_too_wide && self.can_cross(walker, [from, near_edge, far_edge, to])
    }

    pub fn can_step_both_ways(&self, walker: &Walker, a: Cell, b: Cell) -> bool {
        self.can_step(walker, a, b) && self.can_step(walker, b, a)
    }

    /// Whether it can get to the cell at one of the [`Cell::CORNERS`] of `from` over a wedge that touches both.
    #[inline]
    pub fn can_cut_across_a_wedge(&self, walker: &Walker, from: Cell, corner: usize) -> bool {
        let to = from.moved(Cell::CORNERS[corner]);
        [corner, (corner + 1) % 4].into_iter().any(|side| {
            let between = from.moved(Cell::SIDES[side]);
            self.glance(between).slant.is_some_and(|slant| {
                let wedge = slant.wedge_owner(between);
                (wedge == from || wedge == to)
                    && self.grounds_between(from, between) == [from, wedge]
                    && self.grounds_between(between, to) == [wedge, to]
                    && self.glance(from).is_safe_floor()
                    && self.glance(to).is_safe_floor()
                    && walker.can_step(self.glance(from), self.glance(to))
            })
        })
    }

    /// Whether there is no solid wedge between two cells that are side by side.
    #[inline]
    pub fn are_open_to_each_other(&self, a: Cell, b: Cell) -> bool {
        let is_square = self.glance(a).slant.is_none() && self.glance(b).slant.is_none();
        is_square || !self.grounds_between(a, b).contains(&Cell::OUTSIDE)
    }

    /// The cells whose ground lies on each side of the edge that two cells share.
    fn grounds_between(&self, from: Cell, to: Cell) -> [Cell; 2] {
        let side = from.sides().iter().position(|&side| side == to).unwrap_or_default();
        [self.ground_along(from, side), self.ground_along(to, Cell::opposite(side))]
    }

    fn can_cross(&self, walker: &Walker, grounds: [Cell; 4]) -> bool {
        grounds
            .windows(2)
            .all(|pair| pair[0] == pair[1] || walker.can_step(self.glance(pair[0]), self.glance(pair[1])))
    }

    /// Each part of `cell`, as the cell whose ground it is and the point of it that is nearest to `spot`.
    #[inline]
    pub(in crate::space) fn for_each_part(&self, cell: Cell, spot: Vec2, mut visit: impl FnMut(Cell, Vec2)) {
        let Some(slant) = self.glance(cell).slant else { return visit(cell, cell.nearest_to(spot)) };
        let [in_its_own_half, in_the_wedge] = slant.nearest_in_halves(cell, spot);
        visit(cell, in_its_own_half);
        visit(slant.wedge_owner(cell), in_the_wedge);
    }
}
