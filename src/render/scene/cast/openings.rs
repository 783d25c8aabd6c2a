//! The rows of each column that are not yet covered, and those that were open at each depth on the way.
//!
//! Depths are given as the camera's scales, so the greater is the nearer.

use std::ops::{Index, IndexMut, Range};

/// As a share of the depth.
const SAME_DEPTH_WITHIN: f32 = 0.004;

/// The rows from `top` up to `bottom` are not yet covered.
#[derive(Clone, Copy)]
pub struct Column {
    pub top: i32,
    pub bottom: i32,
    /// How many grates and panes its ray has passed through.
    pub screens: u32,
    /// The index of the furthest of its openings.
    furthest: u32,
}

impl Column {
    #[inline(always)]
    pub fn is_covered(self) -> bool {
        self.top >= self.bottom
    }
}

/// The rows of a column that are still open beyond a depth. Sprites are clipped to these.
struct Opening {
    scale: f32,
    rows: Range<i32>,
    /// The index of the one before it. The first is the whole column, and comes before itself.
    nearer: u32,
}

#[derive(Default)]
pub struct Openings {
    first: usize,
    columns: Vec<Column>,
    noted: Vec<Opening>,
}

impl Openings {
    pub(super) fn begin(&mut self, columns: Range<usize>, height: i32) {
        self.first = columns.start;
        self.columns.clear();
        self.columns.resize(columns.len(), Column { top: 0, bottom: height, screens: 0, furthest: 0 });
        self.noted.clear();
        self.noted.push(Opening { scale: f32::MAX, rows: 0..height, nearer: 0 });
    }

    /// Records how column `x` stands beyond a depth.
    #[inline(always)]
    pub(super) fn note(&mut self, x: usize, scale: f32) {
        let column = &mut self.columns[x - self.first];
        let opening = Opening { scale, rows: column.top..column.bottom, nearer: column.furthest };
        column.furthest = self.noted.len() as u32;
        self.noted.push(opening);
    }

    /// `columns`, less those at either end that are covered.
    #[inline]
    pub(super) fn trimmed(&self, mut columns: Range<usize>) -> Range<usize> {
        while !columns.is_empty() && self[columns.start].is_covered() {
            columns.start += 1;
        }
        while !columns.is_empty() && self[columns.end - 1].is_covered() {
            columns.end -= 1;
        }
        columns
    }

    /// That of the furthest surface in any column.
    pub fn least_scale(&self) -> f32 {
        let furthest = self.columns.iter().map(|column| self.noted[column.furthest as usize].scale);
        furthest.fold(f32::MAX, |least, scale| if scale < least { scale } else { least })
    }

    /// The rows of column `x` in which something at a depth shows.
    #[inline]
    pub fn open_rows(&self, x: usize, scale: f32) -> Range<i32> {
        let mut opening = &self.noted[self[x].furthest as usize];
        while opening.scale <= scale {
            opening = &self.noted[opening.nearer as usize];
        }
        opening.rows.clone()
    }

    /// The rows of column `x` that were covered from above and from below, at a boundary at a depth.
    pub fn rows_covered_at(&self, x: usize, scale: f32) -> [Range<i32>; 2] {
        let before = self.open_rows(x, scale * (1.0 + SAME_DEPTH_WITHIN));
        let after = self.open_rows(x, scale * (1.0 - SAME_DEPTH_WITHIN));
        [before.start..after.start, after.end..before.end]
    }
}

impl Index<usize> for Openings {
    type Output = Column;

    #[inline(always)]
    fn index(&self, x: usize) -> &Column {
        &self.columns[x - self.first]
    }
}

impl IndexMut<usize> for Openings {
    #[inline(always)]
    fn index_mut(&mut self, x: usize) -> &mut Column {
        &mut self.columns[x - self.first]
    }
}
