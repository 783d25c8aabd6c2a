//! The one walk across the grid that drawing, sight and shots all take, so that they agree.

use glam::{Vec2, Vec3};

use super::grid::Axis;
use crate::content::Cell;

/// One cell's stretch of a [`RayWalk`]. Distances are in lengths of the walk's direction.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub cell: Cell,
    pub enters: f32,
    pub leaves: f32,
    pub next: Cell,
    /// The axis along which it leaves for `next`.
    pub axis: Axis,
}

/// The endless run of cells that a line passes through.
pub struct RayWalk {
    from: Vec2,
    direction: Vec2,
    cell: Cell,
    travelled: f32,
    /// The distances at which it next crosses a column's and a row's edge.
    edges: Vec2,
    spacing: Vec2,
    step: (i32, i32),
}

impl RayWalk {
    #[inline]
    pub fn new(from: Vec2, direction: Vec2) -> Self {
        let cell = Cell::at(from);
        let spacing = direction.abs().max(Vec2::splat(1e-12)).recip();
        let inside = from - cell.corner();
        let to_edge = Vec2::select(direction.cmplt(Vec2::ZERO), inside, 1.0 - inside);
        let sign = |along: f32| if along < 0.0 { -1 } else { 1 };
        let step = (sign(direction.x), sign(direction.y));
        Self { from, direction, cell, travelled: 0.0, edges: to_edge * spacing, spacing, step }
    }

    #[inline]
    pub fn advance(&mut self) -> Stretch {
        let cell = self.cell;
        let enters = self.travelled;
        let axis = if self.edges.x < self.edges.y {
            self.travelled = self.edges.x;
            self.edges.x += self.spacing.x;
            self.cell.col += self.step.0;
            Axis::X
        } else {
            self.travelled = self.edges.y;
            self.edges.y += self.spacing.y;
            self.cell.row += self.step.1;
            Axis::Y
        };
        Stretch { cell, enters, leaves: self.travelled, next: self.cell, axis }
    }

    /// Where, in this stretch, it meets a door's panel across the middle of the cell.
    pub fn meets_panel(&self, stretch: &Stretch, axis: Axis) -> Option<f32> {
        let distance = ((stretch.cell.middle() - self.from) / self.direction)[axis as usize];
        (stretch.enters <= distance && distance <= stretch.leaves).then_some(distance)
    }

    /// The normal of a face that it meets along `axis`.
    pub(super) fn facing(&self, axis: Axis) -> Vec3 {
        match axis {
            Axis::X => Vec3::X * -self.step.0 as f32,
            Axis::Y => Vec3::Y * -self.step.1 as f32,
        }
    }
}
