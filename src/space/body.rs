//! Moving an upright cylinder through the grid: sliding along walls and climbing steps.

use glam::{Vec2, Vec3};

use super::grid::{Grid, STEP_HEIGHT, Tile, TileKind, Walker};
use super::ray_walk::RayWalk;
use crate::content::Cell;

/// Bodies rest this far clear of what stopped them, so rounding never leaves them inside it.
const SKIN: f32 = 1e-3;

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub radius: f32,
    pub height: f32,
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
        tile.is_wall() || tile.floor > feet + STEP_HEIGHT || tile.roof() < feet.max(tile.floor) + self.height
    }
}

impl Grid {
    pub fn footing(&self, centre: Vec2, shape: Shape) -> Footing {
        let mut footing = Footing { floor: f32::MIN, roof: f32::MAX };
        Cell::around(centre, shape.radius).filter(|&cell| shape.overlaps(centre, cell)).for_each(|cell| {
            let tile = &self[cell];
            footing.floor = footing.floor.max(if tile.is_wall() { f32::MAX } else { tile.floor });
            footing.roof = footing.roof.min(tile.roof());
        });
        footing
    }

    /// Where a body with its feet at `from` gets to when it tries to move by `push`.
    pub fn slide(&self, from: Vec3, push: Vec2, shape: Shape) -> Vec2 {
        let hops = (push.length() / (shape.radius * 0.9)) as u32 + 1;
        let mut at = from.truncate();
        for _ in 0..hops {
            let next = self.push_clear(at + push / hops as f32, from.z, shape);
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
        let keep_off = |at: Vec2, point: Vec2, gap: f32| {
            let away = at - point;
            if away.length_squared() < gap * gap { point + away.normalize_or_zero() * gap } else { at }
        };
        Cell::around(at, shape.radius).for_each(|cell| {
            if let Some(prop) = self[cell].prop
                && feet < self[cell].floor + prop.height
            {
                at = keep_off(at, cell.middle(), prop.radius + shape.radius);
            }
        });
        // Faces before corners, or the seam between two cells of one wall would snag.
        let home = Cell::at(at);
        let nearer = |inside: f32| if inside < 0.5 { -1 } else { 1 };
        let cols = nearer(at.x - home.col as f32);
        let rows = nearer(at.y - home.row as f32);
        for cell in [home.moved((cols, 0)), home.moved((0, rows)), home.moved((cols, rows))] {
            if shape.is_blocked_by(feet, &self[cell]) {
                at = keep_off(at, cell.nearest_to(at), shape.radius + SKIN);
            }
        }
        at
    }

    /// Whether a walker can go straight from one place to another over plain, safe floor.
    pub fn is_straight_run(&self, from: Vec2, to: Vec2, walker: &Walker) -> bool {
        let side = (to - from).normalize_or_zero().perp() * walker.radius * 0.9;
        let ends = [Cell::at(from), Cell::at(to)];
        let is_open = |offset: Vec2| self.is_open_line(RayWalk::new(from + offset, to - from), ends, walker);
        [Vec2::ZERO, side, -side].into_iter().all(is_open)
    }

    /// Whether each step of `walk` can be taken and taken back. Only the `ends` need not be plain floor.
    fn is_open_line(&self, mut walk: RayWalk, ends: [Cell; 2], walker: &Walker) -> bool {
        loop {
            let stretch = walk.advance();
            if stretch.leaves >= 1.0 {
                return true;
            }
            let here = &self[stretch.cell];
            let next = &self[stretch.next];
            if !walker.can_step_both_ways(here, next) {
                return false;
            }
            let is_plain = next.kind == TileKind::Floor && next.prop.is_none() && (here.hurts || !next.hurts);
            if !is_plain && !ends.contains(&stretch.next) {
                return false;
            }
        }
    }
}
