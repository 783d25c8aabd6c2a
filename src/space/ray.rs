//! The one walk across the grid that drawing, sight and shots all take, so that they agree.

use glam::{Vec2, Vec3};

use super::grid::Grid;
use crate::content::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// One cell's stretch of a [`Walk`]. Distances are in lengths of the walk's direction.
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
pub struct Walk {
    from: Vec2,
    direction: Vec2,
    cell: Cell,
    travelled: f32,
    /// The distances at which it next crosses a column's and a row's edge.
    edges: Vec2,
    spacing: Vec2,
    step: (i32, i32),
}

impl Walk {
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
        let (cell, enters) = (self.cell, self.travelled);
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

    fn facing(&self, axis: Axis) -> Vec3 {
        match axis {
            Axis::X => Vec3::X * -self.step.0 as f32,
            Axis::Y => Vec3::Y * -self.step.1 as f32,
        }
    }
}

/// A line from one point to another.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub from: Vec3,
    pub to: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// From 0 at the ray's start to 1 at its end.
    pub along: f32,
    pub normal: Vec3,
}

impl Ray {
    pub fn at(&self, along: f32) -> Vec3 {
        self.from.lerp(self.to, along)
    }

    /// Where it first touches an upright cylinder whose base is centred on `feet`.
    pub fn meets_cylinder(&self, feet: Vec3, radius: f32, height: f32) -> Option<f32> {
        let (run, offset) = (self.to - self.from, self.from - feet);
        let (flat_run, flat_offset) = (run.truncate(), offset.truncate());
        let length_squared = flat_run.length_squared().max(1e-12);
        let nearest = -flat_offset.dot(flat_run) / length_squared;
        let spare = radius * radius - (flat_offset + flat_run * nearest).length_squared();
        if spare < 0.0 {
            return None;
        }
        let half = (spare / length_squared).sqrt();
        let climb = if run.z == 0.0 { 1e-12 } else { run.z };
        let (base, top) = (-offset.z / climb, (height - offset.z) / climb);
        let enters = (nearest - half).max(base.min(top)).max(0.0);
        (enters <= (nearest + half).min(base.max(top)).min(1.0)).then_some(enters)
    }
}

impl Grid {
    /// The first wall, floor, ceiling or door that `ray` meets.
    pub fn trace(&self, ray: Ray) -> Option<Hit> {
        let run = ray.to - ray.from;
        let height_at = |along: f32| ray.from.z + run.z * along;
        let reaches = |height: f32| if run.z == 0.0 { 0.0 } else { (height - ray.from.z) / run.z };
        let mut walk = Walk::new(ray.from.truncate(), run.truncate());
        loop {
            let stretch = walk.advance();
            let tile = &self[stretch.cell];
            if let Some(door) = tile.door()
                && let Some(axis) = door.panel
                && let Some(along) = walk.meets_panel(&stretch, axis)
                && along <= 1.0
                && (door.edge..=tile.ceiling).contains(&height_at(along))
            {
                return Some(Hit { along, normal: walk.facing(axis) });
            }
            let end = stretch.leaves.min(1.0);
            let height = height_at(end);
            if height < tile.floor {
                return Some(Hit { along: reaches(tile.floor).clamp(stretch.enters, end), normal: Vec3::Z });
            }
            if height > tile.lid() {
                return Some(Hit { along: reaches(tile.lid()).clamp(stretch.enters, end), normal: -Vec3::Z });
            }
            if stretch.leaves >= 1.0 {
                return None;
            }
            let next = &self[stretch.next];
            if next.is_wall() || height < next.floor || height > next.lid() {
                return Some(Hit { along: end, normal: walk.facing(stretch.axis) });
            }
        }
    }

    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.trace(Ray { from, to }).is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::world;

    #[test]
    fn rays_stop_at_the_wall_from_every_named_angle() {
        let world = world("#####\n#...#\n#.@.#\n#...#\n#####", "");
        let from = Vec3::new(2.5, 2.5, 0.7);
        for (degrees, distance) in
            [(0.0, 1.5), (45.0, 2.1213), (90.0, 1.5), (180.0, 1.5), (210.0, 1.732), (270.0, 1.5)]
        {
            let to = from + crate::content::Bearing::from_degrees(degrees).ahead().extend(0.0) * 10.0;
            let hit = world.grid.trace(Ray { from, to }).unwrap();
            assert!((hit.along * 10.0 - distance).abs() < 1e-3, "{degrees}: {hit:?}");
        }
    }

    #[test]
    fn nothing_is_seen_through_the_crack_between_diagonal_walls() {
        let world = world("####\n#@##\n##.#\n####", "");
        assert!(!world.grid.is_clear(Vec3::new(1.5, 1.5, 0.7), Vec3::new(2.5, 2.5, 0.7)));
    }
}
