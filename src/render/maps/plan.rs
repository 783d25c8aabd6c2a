//! Where a level lands on a canvas, and the drawing that the maps share.

use glam::Vec2;

use super::inks;
use crate::assets::{Ink, Ramp, Ui};
use crate::content::{Bearing, Cell, Key, Screen};
use crate::render::canvas::{Canvas, Rect};
use crate::space::{Graph, Grid, TileKind};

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
        let cells = Vec2::new(grid.tiles().width() as f32, grid.tiles().height() as f32);
        let pixels = Vec2::new(area.width as f32, area.height as f32);
        let fit = (pixels / cells).min_element().max(0.01);
        let pixels_per_cell = if fit >= 2.0 { fit.floor().min(16.0) } else { fit };
        Self::centred(area, cells / 2.0, pixels_per_cell)
    }

    pub fn place(&self, spot: Vec2) -> Vec2 {
        self.origin + spot * self.pixels_per_cell
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let first = self.place(cell.corner()).floor().as_ivec2();
        let last = self.place(cell.corner() + 1.0).floor().as_ivec2();
        Rect::new(first.x, first.y, last.x - first.x, last.y - first.y)
    }

    /// Every cell of the map that may be in view.
    pub fn cells(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let centre = (self.area.middle() - self.origin) / self.pixels_per_cell;
        let reach = self.area.width.max(self.area.height) as f32 / 2.0 / self.pixels_per_cell + 1.0;
        Cell::around(centre, reach).filter(|&cell| grid.tiles().contains(cell))
    }

    pub fn draw(&self, grid: &Grid, canvas: &mut Canvas) {
        let is_by_open_ground =
            |cell: Cell| Cell::around(cell.middle(), 1.0).any(|near| !grid[near].is_wall());
        self.draw_where(grid, is_by_open_ground, canvas);
    }

    pub fn draw_where(&self, grid: &Grid, shows: impl Fn(Cell) -> bool, canvas: &mut Canvas) {
        for cell in self.cells(grid).filter(|&cell| shows(cell)) {
            self.draw_cell(grid, cell, |ground| inks::of_tile(&grid[ground]), canvas);
        }
    }

    /// `ink_of` is asked about each cell that has ground in this one.
    pub(super) fn draw_cell(
        &self,
        grid: &Grid,
        cell: Cell,
        ink_of: impl Fn(Cell) -> Ink,
        canvas: &mut Canvas,
    ) {
        let square = self.square(cell);
        canvas.fill(square, ink_of(cell));
        if let Some(slant) = grid[cell].slant {
            canvas.triangle(square, slant.toward_wedge(), ink_of(slant.wedge_owner(cell)));
        } else if let TileKind::Screen(screen) = grid[cell].kind {
            self.draw_screen(square, screen, canvas);
        }
    }

    fn draw_screen(&self, square: Rect, screen: Screen, canvas: &mut Canvas) {
        let middle = square.middle();
        let reach = Vec2::new(square.width as f32, square.height as f32) / 2.0 - 0.5;
        for (cols, rows) in screen.runs_toward() {
            let end = middle + Vec2::new(cols as f32, rows as f32) * reach;
            canvas.line(middle, end, 1, inks::of_screen(screen.material));
        }
    }

    /// A body, with a whisker to show which way it faces.
    pub fn figure(&self, spot: Vec2, facing: Bearing, ink: Ink, canvas: &mut Canvas) {
        let at = self.place(spot);
        let size = (self.pixels_per_cell * 0.55).clamp(3.0, 7.0);
        canvas.blob(at, size as i32 + 2, Ink::CLEAR);
        canvas.line(at, at + facing.ahead() * size * 1.4, 1, ink);
        canvas.blob(at, size as i32, ink);
    }

    /// The key that a door wants, by its shape as well as its colour.
    pub(super) fn lock(&self, door: Cell, key: Key, ui: &Ui, canvas: &mut Canvas) {
        let at = self.place(door.middle()).as_ivec2();
        let icon = ui.key_icon(key);
        canvas.picture(&icon, at.x - icon.width as i32 / 2, at.y - icon.height as i32 / 2);
    }

    /// The control points and their links. A junction is larger.
    pub(super) fn graph(&self, graph: &Graph, grid: &Grid, canvas: &mut Canvas) {
        for point in graph.points() {
            let from = self.place(grid.middle(point.cell));
            // Each link is listed at both of its ends, and drawn from one.
            for to in point.links.iter().map(|link| graph[link.to].cell).filter(|&to| to > point.cell) {
                canvas.line(from, self.place(grid.middle(to)), 1, Ramp::Teal.ink(0.35));
            }
        }
        for point in graph.points() {
            let size = if point.links.len() > 2 { 3 } else { 2 };
            canvas.blob(self.place(grid.middle(point.cell)), size, Ramp::Teal.ink(0.65));
        }
    }
}
