//! An edge of a cell, or a panel across one, as the eye sees it.

use std::ops::Range;

use glam::Vec2;

use crate::assets::DIAGONAL;
use crate::content::Cell;
use crate::render::scene::camera::Camera;
use crate::render::scene::fast_floor::between;
use crate::space::{Axis, Edge};

/// A line on the map that runs the whole way across a cell.
#[derive(Clone, Copy)]
pub struct Segment {
    /// From the eye to its middle.
    pub middle: Vec2,
    /// Straight through it, away from the eye. It is as long as the segment is.
    pub through: Vec2,
}

impl Segment {
    /// The edge by which `ray` leaves `cell`, or one half of it.
    #[inline(always)]
    pub fn leaving(camera: &Camera, cell: Cell, edge: Edge, ray: Vec2) -> Self {
        let through = crossing(edge, ray);
        let beyond_the_middle = if let Edge::Square(_) = edge { through / 2.0 } else { Vec2::ZERO };
        Self { middle: cell.middle() + beyond_the_middle - camera.eye.truncate(), through }
    }

    /// The one through the middle of `cell` that lies as `edge` does.
    pub fn across(camera: &Camera, cell: Cell, edge: Edge) -> Self {
        let middle = cell.middle() - camera.eye.truncate();
        Self { middle, through: crossing(edge, middle) }
    }

    /// From its middle to its right-hand end.
    #[inline(always)]
    pub fn rightward(self) -> Vec2 {
        self.through.perp() / 2.0
    }

    /// Which of [`Cell::SIDES`] it is, of the cell that it is seen from, or else [`DIAGONAL`].
    pub fn side(self) -> usize {
        let through = (self.through.x as i32, self.through.y as i32);
        Cell::SIDES.iter().position(|&side| side == through).unwrap_or(DIAGONAL)
    }

    /// Those of `columns` whose rays meet it, between two shares of the way from its middle to its right-hand end.
    pub fn met_in(self, camera: &Camera, columns: Range<usize>, [left, right]: [f32; 2]) -> Range<usize> {
        let met = camera.columns_between([left, right].map(|share| self.middle + self.rightward() * share));
        met.start.max(columns.start)..met.end.min(columns.end)
    }

    #[inline(always)]
    pub fn scales(self, camera: &Camera) -> Scales {
        let distance = self.middle.dot(self.through).abs().max(1e-6);
        let furthest = self.middle.dot(camera.ahead) + self.rightward().dot(camera.ahead).abs();
        Scales {
            first: camera.ray(0.0).dot(self.through) * camera.focal / distance,
            step: camera.ahead.perp().dot(self.through) / distance,
            least: camera.scale(furthest),
            most: camera.scale(0.0),
            squareness: distance / furthest,
        }
    }
}

/// The way that something going along `direction` crosses `edge`.
#[inline(always)]
fn crossing(edge: Edge, direction: Vec2) -> Vec2 {
    let across = match edge {
        Edge::Square(Axis::X) => Vec2::X,
        Edge::Square(Axis::Y) => Vec2::Y,
        Edge::Diagonal(across) => across,
    };
    if across.dot(direction) < 0.0 { -across } else { across }
}

/// The camera's scale where each column's ray meets a segment. It changes evenly from column to column.
#[derive(Clone, Copy)]
pub struct Scales {
    first: f32,
    step: f32,
    /// Rounding can give it a ray that just misses it.
    least: f32,
    most: f32,
    /// How much of its length shows at its far end.
    squareness: f32,
}

impl Scales {
    /// Along it, at its far end.
    pub fn fewest_columns_to_a_cell(self) -> f32 {
        self.least * self.squareness
    }

    #[inline(always)]
    pub fn at(self, x: usize) -> f32 {
        between(self.first + self.step * x as i32 as f32, self.least, self.most)
    }
}
