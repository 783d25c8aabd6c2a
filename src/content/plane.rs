//! Cells, and a value for each cell of a map.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A square of the map, counted from 0 at the top left. Cells sort in reading order.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    schemars::JsonSchema,
)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    /// North, east, south and west.
    pub const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
    pub const CORNERS: [(i32, i32); 4] = [(1, -1), (1, 1), (-1, 1), (-1, -1)];

    pub const fn new(col: i32, row: i32) -> Self {
        Self { row, col }
    }

    pub fn at(position: Vec2) -> Self {
        // Casting rounds toward zero, and is much quicker than `floor` without SSE4.
        let floor = |value: f32| value as i32 - i32::from(value < 0.0);
        Self::new(floor(position.x), floor(position.y))
    }

    pub fn corner(self) -> Vec2 {
        Vec2::new(self.col as f32, self.row as f32)
    }

    pub fn middle(self) -> Vec2 {
        self.corner() + 0.5
    }

    pub fn moved(self, (cols, rows): (i32, i32)) -> Self {
        Self::new(self.col + cols, self.row + rows)
    }

    pub fn sides(self) -> [Self; 4] {
        Self::SIDES.map(|side| self.moved(side))
    }

    /// How many king's moves away `other` is.
    pub fn moves_to(self, other: Self) -> i32 {
        (self.col - other.col).abs().max((self.row - other.row).abs())
    }

    /// Every cell that a square reaching `radius` from `centre` touches.
    pub fn around(centre: Vec2, radius: f32) -> impl Iterator<Item = Self> {
        let (first, last) = (Self::at(centre - radius), Self::at(centre + radius));
        (first.row..last.row + 1)
            .flat_map(move |row| (first.col..last.col + 1).map(move |col| Self::new(col, row)))
    }

    /// The point of this cell that is nearest to `position`.
    pub fn nearest_to(self, position: Vec2) -> Vec2 {
        position.clamp(self.corner(), self.corner() + 1.0)
    }
}

impl From<[i16; 2]> for Cell {
    fn from([col, row]: [i16; 2]) -> Self {
        Self::new(col.into(), row.into())
    }
}

impl From<Cell> for [i16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.col as i16, cell.row as i16]
    }
}

impl FromStr for Cell {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split_once(',')
            .and_then(|(col, row)| Some([col.trim().parse().ok()?, row.trim().parse().ok()?]))
            .map(|pair: [i16; 2]| Self::from(pair))
            .ok_or_else(|| "expected a cell as COL,ROW, such as 3,1".to_owned())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.col, self.row)
    }
}

/// A value for each cell. Reading beyond the edge gives one `outside` value, so that nothing
/// which walks the map needs a bounds check of its own.
#[derive(Clone, Debug, Default)]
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
