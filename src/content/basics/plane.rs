//! A value for each cell of a map.

use std::ops::{Index, IndexMut};

use super::cell::Cell;

/// A value for each cell. Reading beyond the edge gives one `outside` value, so that nothing
/// which walks the map needs a bounds check of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plane<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
    outside: T,
}

impl<T> Plane<T> {
    pub fn from_fn(width: i32, height: i32, outside: T, value: impl FnMut(Cell) -> T) -> Self {
        let values = cells(width, height).map(value).collect();
        Self { width, height, values, outside }
    }

    /// A plane of the same shape.
    pub fn map<U>(&self, outside: U, mut value: impl FnMut(Cell, &T) -> U) -> Plane<U> {
        Plane::from_fn(self.width, self.height, outside, |cell| value(cell, &self[cell]))
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells(self.width, self.height)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (cell.col as u32) < self.width as u32 && (cell.row as u32) < self.height as u32
    }
}

fn cells(width: i32, height: i32) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |col| Cell::new(col, row)))
}

impl<T> Index<Cell> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        if self.contains(cell) {
            &self.values[(cell.row * self.width + cell.col) as usize]
        } else {
            &self.outside
        }
    }
}

impl<T> IndexMut<Cell> for Plane<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(self.contains(cell), "{cell} is outside the map");
        &mut self.values[(cell.row * self.width + cell.col) as usize]
    }
}
