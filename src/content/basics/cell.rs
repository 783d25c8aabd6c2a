//! The squares of a map.

use std::fmt;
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
    /// Beyond every map, and so solid.
    pub const OUTSIDE: Self = Self::new(-1, -1);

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

    /// Across from one of [`Self::SIDES`], or of [`Self::CORNERS`].
    pub const fn opposite(side: usize) -> usize {
        (side + 2) % 4
    }

    /// How many king's moves away `other` is.
    pub fn moves_to(self, other: Self) -> i32 {
        (self.col - other.col).abs().max((self.row - other.row).abs())
    }

    /// Every cell that a square reaching `radius` from `centre` touches.
    pub fn around(centre: Vec2, radius: f32) -> impl Iterator<Item = Self> {
        let first = Self::at(centre - radius);
        let last = Self::at(centre + radius);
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
        const EXPECTED: &str = "expected a cell as COL,ROW, such as 3,1";
        let number = |digits: &str| digits.trim().parse::<i16>().map_err(|_| EXPECTED);
        let (col, row) = text.split_once(',').ok_or(EXPECTED)?;
        Ok(Self::from([number(col)?, number(row)?]))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.col, self.row)
    }
}
