//! The named areas of a level.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::content::basics::{Cell, Name, Place, unknown};

pub const MOST_AREAS: usize = 256;

/// A value under `[areas]`.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected two opposite corners, as in [[1, 1], [7, 3]], or one [COL, ROW]")]
pub enum Outline {
    Corners([Cell; 2]),
    One(Cell),
}

impl Outline {
    /// The top left corner and the bottom right.
    pub fn corners(self) -> [Cell; 2] {
        match self {
            Self::Corners([a, b]) => {
                [Cell::new(a.col.min(b.col), a.row.min(b.row)), Cell::new(a.col.max(b.col), a.row.max(b.row))]
            }
            Self::One(cell) => [cell; 2],
        }
    }
}

/// Names ignore case, so two keys of the table may be one name.
pub fn each_named_once<'de, D: Deserializer<'de>>(table: D) -> Result<BTreeMap<Name, Outline>, D::Error> {
    let mut areas = BTreeMap::new();
    for (spelling, outline) in BTreeMap::<String, Outline>::deserialize(table)? {
        let name = Name::try_from(spelling).map_err(D::Error::custom)?;
        if areas.insert(name.clone(), outline).is_some() {
            return Err(D::Error::custom(format!(
                "two areas are named `{name}`, as names ignore case; rename one"
            )));
        }
    }
    Ok(areas)
}

/// A rectangle, some marked cells, or both.
#[derive(Debug, Default)]
pub struct Area {
    first: Cell,
    columns: usize,
    rows: usize,
    /// Those outside the rectangle, in reading order.
    marked: Vec<Cell>,
    /// The cell that it stands for where one is wanted: its floor that is nearest to its middle.
    pub anchor: Cell,
}

impl Area {
    pub(super) fn of(outline: Outline) -> Self {
        let [first, last] = outline.corners();
        Self {
            first,
            columns: last.col.abs_diff(first.col) as usize + 1,
            rows: last.row.abs_diff(first.row) as usize + 1,
            marked: Vec::new(),
            anchor: first,
        }
    }

    /// Cells must be marked in reading order.
    pub(super) fn mark(&mut self, cell: Cell) {
        if !self.contains(cell) {
            self.marked.push(cell);
        }
    }

    /// `unfitness` is least for the best kind of cell.
    pub(super) fn choose_anchor(&mut self, unfitness: impl Fn(Cell) -> u8) {
        let sum = self.cells().fold([0, 0], |[cols, rows], cell| [cols + cell.col, rows + cell.row]);
        let count = self.size().max(1) as i32;
        let off_middle = |cell: Cell| (cell.col * count - sum[0]).abs() + (cell.row * count - sum[1]).abs();
        self.anchor =
            self.cells().min_by_key(|&cell| (unfitness(cell), off_middle(cell))).unwrap_or_default();
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let is_within =
            |offset: i32, length: usize| usize::try_from(offset).is_ok_and(|offset| offset < length);
        (is_within(cell.col - self.first.col, self.columns)
            && is_within(cell.row - self.first.row, self.rows))
            || self.marked.binary_search(&cell).is_ok()
    }

    /// In cells.
    pub fn size(&self) -> usize {
        self.columns * self.rows + self.marked.len()
    }

    /// `index` is less than its size.
    pub fn cell(&self, index: usize) -> Cell {
        match index.checked_sub(self.columns * self.rows) {
            Some(beyond) => self.marked[beyond],
            None => self.first.moved(((index % self.columns) as i32, (index / self.columns) as i32)),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let in_a_row = move |row| (0..self.columns as i32).map(move |col| self.first.moved((col, row)));
        (0..self.rows as i32).flat_map(in_a_row).chain(self.marked.iter().copied())
    }
}

#[derive(Debug, Default)]
pub struct Areas(pub(super) BTreeMap<Name, Arc<Area>>);

impl Areas {
    pub fn iter(&self) -> impl Iterator<Item = (&Name, &Area)> {
        self.0.iter().map(|(name, area)| (name, &**area))
    }

    /// A single cell is an area too. The error says what name was perhaps meant.
    pub fn area(&self, place: &Place) -> Result<Arc<Area>, String> {
        match place {
            &Place::Cell(cell) => Ok(Arc::new(Area::of(Outline::One(cell)))),
            Place::Area(name) => self.0.get(name).cloned().ok_or_else(|| self.not_among(name)),
        }
    }

    pub fn cell(&self, place: &Place) -> Result<Cell, String> {
        self.area(place).map(|area| area.anchor)
    }

    /// For a place that is checked elsewhere.
    pub(super) fn cell_or_outside(&self, place: &Place) -> Cell {
        self.cell(place).unwrap_or(Cell::OUTSIDE)
    }

    fn not_among(&self, name: &Name) -> String {
        if self.0.is_empty() {
            return format!("unknown area `{name}`; name it under [areas]");
        }
        unknown("area", name.as_str(), self.0.keys().map(Name::as_str))
    }
}
