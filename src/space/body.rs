//! Moving an upright cylinder through the grid: sliding along walls and climbing steps.

use glam::{Vec2, Vec3};

use super::grid::{Grid, STEP_HEIGHT, Tile, TileKind, Walker};
use super::ray_walk::RayWalk;
use crate::content::Cell;

/// Bodies rest this far clear of what stopped them, so rounding never leaves them inside it.
const SKIN: f32 = 1e-3;
/// In a corner that is sharper than a right angle, it is stopped by what is left.
const MOST_WALLS_TOUCHED: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub radius: f32,
    pub height: f32,
    pub crawls: bool,
}

/// The highest floor and lowest roof that a body overlaps.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub floor: f32,
    pub roof: f32,
}

impl Shape {
    pub fn overlaps(self, centre: Vec2, cell: Cell) -> bool {
        cell.nearest_to(centre).distance_squared(centre) < self.radius * self.radius
    }

    fn is_blocked_by(self, feet: f32, tile: &Tile) -> bool {
        tile.is_wall()
            || tile.floor > feet + STEP_HEIGHT
            || self.roof_of(tile) < feet.max(tile.floor) + self.height
    }

    /// However small it is, only a crawler finds room in a duct.
    fn roof_of(self, tile: &Tile) -> f32 {
        if tile.is_duct() && !self.crawls { tile.floor } else { tile.roof() }
    }
}

impl Grid {
    pub fn footing(&self, centre: Vec2, shape: Shape) -> Footing {
        if let Some(tile) = self.level_floor_around(centre, shape.radius) {
            return Footing { floor: tile.floor, roof: tile.ceiling };
        }
        let mut footing = Footing { floor: f32::MIN, roof: f32::MAX };
        let mut stand_on = |ground: Cell, nearest: Vec2| {
            if nearest.distance_squared(centre) < shape.radius * shape.radius {
                let tile = self.glance(ground);
                footing.floor = footing.floor.max(if tile.is_wall() { f32::MAX } else { tile.floor });
                footing.roof = footing.roof.min(shape.roof_of(tile));
            }
        };
        Cell::around(centre, shape.radius).for_each(|cell| self.for_each_part(cell, centre, &mut stand_on));
        footing
    }

    /// Where a body with its feet at `from` gets to when it tries to move by `push`.
    pub fn slide(&self, from: Vec3, push: Vec2, shape: Shape) -> Vec2 {
        let hops = (push.length() / (shape.radius * 0.9)) as u32 + 1;
        let mut at = from.truncate();
        for _ in 0..hops {
            let wished = at + push / hops as f32;
            let level_floor = self.level_floor_around(wished, shape.radius + SKIN);
            if level_floor.is_some_and(|tile| !shape.is_blocked_by(from.z, tile)) {
                at = wished;
                continue;
            }
            let next = self.push_clear(wished, from.z, shape);
            let footing = self.footing(next, shape);
            let is_too_high = footing.floor > from.z + STEP_HEIGHT;
            let is_too_tight = footing.roof < footing.floor.max(from.z) + shape.height;
            if is_too_high || is_too_tight {
                break;
            }
            at = next;
        }
        at
    }

    fn push_clear(&self, mut at: Vec2, feet: f32, shape: Shape) -> Vec2 {
        Cell::around(at, shape.radius).for_each(|cell| {
            if let Some(prop) = self.glance(cell).prop
                && feet < self.glance(cell).floor + prop.height
            {
                at = keep_off(at, cell.middle(), prop.radius + shape.radius);
            }
        });
        // The nearest first, or the seam between two cells of one wall would snag.
        let mut dealt_with = [None; MOST_WALLS_TOUCHED];
        for index in 0..MOST_WALLS_TOUCHED {
            let Some((cell, point)) = self.nearest_obstacle(at, feet, shape, &dealt_with) else { break };
            at = keep_off(at, point, shape.radius + SKIN);
            dealt_with[index] = Some(cell);
        }
        at
    }

    /// The nearest wall, step or roof that a body is pressing on, as its cell and its nearest point.
    fn nearest_obstacle(
        &self,
        at: Vec2,
        feet: f32,
        shape: Shape,
        skipped: &[Option<Cell>],
    ) -> Option<(Cell, Vec2)> {
        let reach = shape.radius + SKIN;
        let mut nearest = None;
        let mut least = reach * reach;
        Cell::around(at, reach).for_each(|cell| {
            self.for_each_part(cell, at, |ground, point| {
                let distance = point.distance_squared(at);
                // There is no way to be pushed off what it is right over.
                let is_pressed_on = distance < least && distance > 0.0;
                if is_pressed_on
                    && shape.is_blocked_by(feet, self.glance(ground))
                    && !skipped.contains(&Some(cell))
                {
                    least = distance;
                    nearest = Some((cell, point));
                }
            });
        });
        nearest
    }

    /// Whether a walker can go straight from one place to another over plain, safe floor.
    pub fn is_straight_run(&self, from: Vec2, to: Vec2, walker: &Walker) -> bool {
        let margin = walker.radius * 0.9 + SKIN;
        if self.is_level_between(from.min(to) - margin, from.max(to) + margin, walker.height) {
            return true;
        }
        let side = (to - from).normalize_or_zero().perp() * walker.radius * 0.9;
        let ends = [self.cell_at(from), self.cell_at(to)];
        let is_open =
            |offset: Vec2| self.is_open_line(RayWalk::new(self, from + offset, to - from), ends, walker);
        [Vec2::ZERO, side, -side].into_iter().all(is_open)
    }

    /// Whether each step of `walk` can be taken and taken back. Only the `ends` need not be plain floor.
    fn is_open_line(&self, mut walk: RayWalk, ends: [Cell; 2], walker: &Walker) -> bool {
        loop {
            let stretch = walk.advance();
            if stretch.leaves >= 1.0 {
                return true;
            }
            let here = self.glance(stretch.ground);
            let next = self.glance(stretch.next_ground);
            if self.level_ways(stretch.ground, walker.height).is_some() {
                if next.is_wall() {
                    return false;
                }
                continue;
            }
            if !walker.can_step(here, next) || !walker.can_step(next, here) {
                return false;
            }
            let is_plain = next.kind == TileKind::Floor && next.prop.is_none() && (here.hurts || !next.hurts);
            if !is_plain && !ends.contains(&stretch.next_ground) {
                return false;
            }
        }
    }
}

fn keep_off(at: Vec2, point: Vec2, gap: f32) -> Vec2 {
    let away = at - point;
    if away.length_squared() < gap * gap { point + away.normalize_or_zero() * gap } else { at }
}
