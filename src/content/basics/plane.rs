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
    pub fn from_fn(width: i32, height: i32, outside: T, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity((width * height) as usize);
        for row in 0..height {
            values.extend((0..width).map(|col| value(Cell::new(col, row))));
        }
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
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Cell::new(col, row)))
    }

    /// In reading order.
    pub fn cells_where(&self, is_wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = Cell> {
        (0..).zip(&self.values).filter(move |(_, value)| is_wanted(value)).map(|(index, _)| self.cell(index))
    }

    /// The cells in which it differs from one of the same shape.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Cell>
    where
        T: PartialEq,
    {
        let pairs = (0..).zip(self.values.iter().zip(&other.values));
        pairs.filter(|(_, (own, theirs))| own != theirs).map(|(index, _)| self.cell(index))
    }

    fn cell(&self, index: i32) -> Cell {
        Cell::new(index % self.width, index / self.width)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (cell.col as u32) < self.width as u32 && (cell.row as u32) < self.height as u32
    }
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
