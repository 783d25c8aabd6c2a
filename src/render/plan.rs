//! The level from above.

use glam::Vec2;

use super::canvas::{Canvas, Rect};
use crate::assets::{Ink, Ramp};
use crate::content::{Bearing, Cell, Key};
use crate::space::{Grid, Tile, TileKind};

/// Where the map lands on a canvas.
#[derive(Clone, Copy)]
pub struct Plan {
    origin: Vec2,
    pub pixels_per_cell: f32,
    area: Rect,
}

impl Plan {
    pub fn centred(area: Rect, on: Vec2, pixels_per_cell: f32) -> Self {
        Self { origin: (area.middle() - on * pixels_per_cell).round(), pixels_per_cell, area }
    }

    /// The whole map, as large as it will go.
    pub fn fitted(area: Rect, grid: &Grid) -> Self {
        let size = Vec2::new(grid.tiles().width() as f32, grid.tiles().height() as f32);
        let fit = (Vec2::new(area.width as f32, area.height as f32) / size).min_element().max(0.01);
        Self::centred(area, size / 2.0, if fit >= 2.0 { fit.floor().min(16.0) } else { fit })
    }

    pub fn place(&self, spot: Vec2) -> Vec2 {
        self.origin + spot * self.pixels_per_cell
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let [first, last] =
            [cell.corner(), cell.corner() + 1.0].map(|corner| self.place(corner).floor().as_ivec2());
        Rect::new(first.x, first.y, last.x - first.x, last.y - first.y)
    }

    /// Every cell of the map that may be in view.
    pub fn cells(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let centre = (self.area.middle() - self.origin) / self.pixels_per_cell;
        let reach = self.area.width.max(self.area.height) as f32 / 2.0 / self.pixels_per_cell + 1.0;
        Cell::around(centre, reach).filter(|&cell| grid.tiles().contains(cell))
    }

    pub fn draw(&self, grid: &Grid, canvas: &mut Canvas) {
        self.draw_where(
            grid,
            |cell| Cell::around(cell.middle(), 1.0).any(|near| !grid[near].is_wall()),
            canvas,
        );
    }

    pub fn draw_where(&self, grid: &Grid, shows: impl Fn(Cell) -> bool, canvas: &mut Canvas) {
        for cell in self.cells(grid).filter(|&cell| shows(cell)) {
            canvas.fill(self.square(cell), ink_of(&grid[cell]));
        }
    }

    /// A body, with a whisker to show which way it faces.
    pub fn figure(&self, spot: Vec2, facing: Bearing, ink: Ink, canvas: &mut Canvas) {
        let (at, size) = (self.place(spot), (self.pixels_per_cell * 0.55).clamp(3.0, 7.0));
        canvas.blob(at, size as i32 + 2, Ink::CLEAR);
        canvas.line(at, at + facing.ahead() * size * 1.4, 1, ink);
        canvas.blob(at, size as i32, ink);
    }
}

const WALL: Ink = Ramp::Slate.step(9);
const DOOR: Ink = Ramp::Brown.step(12);
const LIFT: Ink = Ramp::Olive.step(8);
const TELEPORTER: Ink = Ramp::Violet.step(10);
const EXIT: Ink = Ramp::Green.step(12);
const HARM: Ink = Ramp::Green.step(5);

/// What each colour of the plan means.
pub const KEY: [(Ink, &str); 11] = [
    (WALL, "wall"),
    (Ramp::Slate.step(2), "floor"),
    (Ramp::Slate.step(5), "higher floor"),
    (DOOR, "door"),
    (ink_of_key(Key::Red), "red lock, key"),
    (ink_of_key(Key::Blue), "blue lock, key"),
    (ink_of_key(Key::Yellow), "yellow lock, key"),
    (LIFT, "lift"),
    (TELEPORTER, "teleporter"),
    (HARM, "harmful floor"),
    (EXIT, "exit"),
];

pub const fn ink_of_key(key: Key) -> Ink {
    match key {
        Key::Red => Ramp::Red.step(11),
        Key::Blue => Ramp::Blue.step(11),
        Key::Yellow => Ramp::Gold.step(13),
    }
}

fn ink_of(tile: &Tile) -> Ink {
    match tile.kind {
        TileKind::Wall => WALL,
        TileKind::Door(door) if door.hidden => WALL,
        TileKind::Door(door) if door.edge > tile.floor => Ramp::Brown.step(5),
        TileKind::Door(door) => door.lock.map_or(DOOR, ink_of_key),
        TileKind::Lift(_) => LIFT,
        TileKind::Teleporter(_) => TELEPORTER,
        TileKind::Exit => EXIT,
        TileKind::Floor if tile.hurts => HARM,
        TileKind::Floor => Ramp::Slate.ink(shade_of(tile)),
    }
}

/// Higher floor is lighter.
pub fn shade_of(tile: &Tile) -> f32 {
    (0.16 + tile.floor * 0.14).clamp(0.05, 0.42)
}
