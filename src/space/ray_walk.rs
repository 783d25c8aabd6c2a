//! The one walk across the grid that drawing, sight and shots all take, so that they agree.

use glam::{Vec2, Vec3};

use super::grid::{Axis, Grid};
use crate::content::{Cell, Screen, Slant};

/// What a line crosses between one stretch and the next.
#[derive(Clone, Copy, Debug)]
pub enum Edge {
    /// A side of a cell, or a panel that is parallel to one. The line crosses it along this axis.
    Square(Axis),
    /// It is crossed along this, or against it. Both of its parts are 1 or -1.
    Diagonal(Vec2),
}

/// The part of a [`RayWalk`] that is in one cell, or in one half of a slanted one. Distances are in
/// lengths of the walk's direction.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub cell: Cell,
    /// The cell whose ground it is over, which is another if this is a wedge.
    pub ground: Cell,
    pub enters: f32,
    pub leaves: f32,
    pub next: Cell,
    pub next_ground: Cell,
    pub edge: Edge,
}

/// The endless run of cells that a line passes through.
pub struct RayWalk<'a> {
    grid: &'a Grid,
    from: Vec2,
    direction: Vec2,
    cell: Cell,
    ground: Cell,
    slant: Option<Slant>,
    travelled: f32,
    /// The distances at which it next crosses a column's and a row's edge.
    edges: Vec2,
    spacing: Vec2,
    step: (i32, i32),
}

impl<'a> RayWalk<'a> {
    #[inline]
    pub fn new(grid: &'a Grid, from: Vec2, direction: Vec2) -> Self {
        Self::within(grid, from, direction, Cell::at(from), grid.cell_at(from))
    }

    /// One that has already got to `cell`, and is over the ground of `ground`.
    #[inline(always)]
    pub fn within(grid: &'a Grid, from: Vec2, direction: Vec2, cell: Cell, ground: Cell) -> Self {
        let spacing = direction.abs().max(Vec2::splat(1e-12)).recip();
        let inside = from - cell.corner();
        let to_edge = Vec2::select(direction.cmplt(Vec2::ZERO), inside, 1.0 - inside);
        let sign = |along: f32| if along < 0.0 { -1 } else { 1 };
        Self {
            grid,
            from,
            direction,
            cell,
            ground,
            slant: grid.glance(cell).slant,
            travelled: 0.0,
            edges: to_edge * spacing,
            spacing,
            step: (sign(direction.x), sign(direction.y)),
        }
    }

    #[inline(always)]
    pub fn advance(&mut self) -> Stretch {
        let Self { cell, ground, travelled: enters, .. } = *self;
        let edge = match self.slant {
            // The sides that it comes and goes by decide this, so no rounding can open a crack.
            Some(slant) if slant.ground_along(cell, self.side_ahead()) != ground => {
                self.cross_diagonal(slant)
            }
            _ => self.cross_side(),
        };
        Stretch {
            cell,
            ground,
            enters,
            leaves: self.travelled,
            next: self.cell,
            next_ground: self.ground,
            edge,
        }
    }

    /// Goes on for as long as the next cell, with the distance to it, is one to skip. Neither those nor the one
    /// that it is in may slant.
    #[inline(always)]
    pub fn skip_while(&mut self, is_to_be_skipped: impl Fn(Cell, f32) -> bool) {
        loop {
            let axis = self.axis_ahead();
            let next = self.cell_along(axis);
            if !is_to_be_skipped(next, self.edges[axis as usize]) {
                self.ground = self.cell;
                return;
            }
            self.step_along(axis);
            self.cell = next;
        }
    }

    /// The cell that the next stretch is in.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    #[inline(always)]
    fn axis_ahead(&self) -> Axis {
        if self.edges.x < self.edges.y { Axis::X } else { Axis::Y }
    }

    /// Which of [`Cell::SIDES`] it will leave its cell by.
    fn side_ahead(&self) -> usize {
        self.side_along(self.axis_ahead())
    }

    fn side_along(&self, axis: Axis) -> usize {
        match axis {
            Axis::X => (2 - self.step.0) as usize,
            Axis::Y => (1 + self.step.1) as usize,
        }
    }

    #[inline(always)]
    fn cell_along(&self, axis: Axis) -> Cell {
        match axis {
            Axis::X => self.cell.moved((self.step.0, 0)),
            Axis::Y => self.cell.moved((0, self.step.1)),
        }
    }

    #[inline(always)]
    fn step_along(&mut self, axis: Axis) {
        match axis {
            Axis::X => {
                self.travelled = self.edges.x;
                self.edges.x += self.spacing.x;
            }
            Axis::Y => {
                self.travelled = self.edges.y;
                self.edges.y += self.spacing.y;
            }
        }
    }

    #[inline(always)]
    fn cross_side(&mut self) -> Edge {
        let axis = self.axis_ahead();
        self.cell = self.cell_along(axis);
        self.step_along(axis);
        self.slant = self.grid.glance(self.cell).slant;
        self.ground = match self.slant {
            Some(slant) => slant.ground_along(self.cell, Cell::opposite(self.side_along(axis))),
            None => self.cell,
        };
        Edge::Square(axis)
    }

    fn cross_diagonal(&mut self, slant: Slant) -> Edge {
        let distance = -slant.depth(self.cell, self.from) / self.direction.dot(slant.toward_wedge());
        self.travelled = distance.max(self.travelled).min(self.edges.min_element());
        self.ground = slant.ground_along(self.cell, self.side_ahead());
        Edge::Diagonal(slant.toward_wedge())
    }

    /// Where, in this stretch, it meets a panel across the middle of the cell.
    pub fn meets_panel(&self, stretch: &Stretch, axis: Axis) -> Option<f32> {
        let distance = ((stretch.cell.middle() - self.from) / self.direction)[axis as usize];
        (stretch.enters <= distance && distance <= stretch.leaves).then_some(distance)
    }

    /// Each place in this stretch where it meets an arm of a screen.
    pub fn meets_screen(&self, stretch: &Stretch, screen: Screen) -> impl Iterator<Item = (f32, Edge)> {
        let to_the_middle = stretch.cell.middle() - self.from;
        let within = stretch.enters..=stretch.leaves;
        screen_lines(screen).filter_map(move |line| {
            let distance = to_the_middle.perp_dot(line.along) / self.direction.perp_dot(line.along);
            let is_met =
                within.contains(&distance) && line.has_an_arm(self.direction * distance - to_the_middle);
            is_met.then_some((distance, line.edge))
        })
    }

    /// Where it passes the middle of this stretch's cell, if that is within `gap`.
    pub(super) fn grazes_middle(&self, stretch: &Stretch, gap: f32) -> Option<(f32, Edge)> {
        let to_the_middle = stretch.cell.middle() - self.from;
        let distance = to_the_middle.dot(self.direction) / self.direction.length_squared();
        let is_near = distance >= 0.0 && (self.direction * distance).distance(to_the_middle) <= gap;
        is_near.then_some((distance, stretch.edge))
    }

    /// The normal of a face that it meets at `edge`.
    pub(super) fn facing(&self, edge: Edge) -> Vec3 {
        match edge {
            Edge::Square(Axis::X) => Vec3::X * -self.step.0 as f32,
            Edge::Square(Axis::Y) => Vec3::Y * -self.step.1 as f32,
            Edge::Diagonal(across) => {
                let across = across.normalize();
                (across * -across.dot(self.direction).signum()).extend(0.0)
            }
        }
    }
}

/// A line through the middle of a cell, with an arm of a screen along one half of it or both.
pub struct ScreenLine {
    pub edge: Edge,
    along: Vec2,
    /// Whether there is an arm that way, and the other.
    arms: [bool; 2],
}

impl ScreenLine {
    pub fn has_an_arm(&self, toward: Vec2) -> bool {
        self.arms[usize::from(toward.dot(self.along) < 0.0)]
    }
}

pub fn screen_lines(screen: Screen) -> impl Iterator<Item = ScreenLine> {
    let [north, east, south, west] = screen.arms;
    let [north_east, south_east, south_west, north_west] = screen.diagonals;
    let lines = [
        (Vec2::Y, [south, north], Edge::Square(Axis::X)),
        (Vec2::X, [east, west], Edge::Square(Axis::Y)),
        (Vec2::new(1.0, -1.0), [north_east, south_west], Edge::Diagonal(Vec2::ONE)),
        (Vec2::ONE, [south_east, north_west], Edge::Diagonal(Vec2::new(1.0, -1.0))),
    ];
    let lines = lines.into_iter().map(|(along, arms, edge)| ScreenLine { edge, along, arms });
    lines.filter(|line| line.arms.contains(&true))
}
