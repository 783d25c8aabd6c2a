//! What was found in a strip of columns.

use std::ops::Range;

use super::slices::Slices;
use super::spans::Spans;
use super::veils::Veil;

const SAME_DEPTH_WITHIN: f32 = 0.01;

/// The rows of a column that are still open beyond a depth. Sprites are clipped to these.
struct Opening {
    depth: f32,
    rows: Range<i32>,
}

#[derive(Default)]
pub struct Strip {
    pub slices: Slices,
    pub spans: Spans,
    pub veils: Vec<Veil>,
    openings: Vec<Opening>,
    /// Where each column's openings end.
    ends: Vec<u32>,
}

impl Strip {
    pub(super) fn begin(&mut self, height: i32) {
        self.slices.begin(height);
        self.spans.begin(height);
        self.veils.clear();
        self.openings.clear();
        self.ends.clear();
    }

    pub(super) fn note_opening(&mut self, depth: f32, rows: Range<i32>) {
        self.openings.push(Opening { depth, rows });
    }

    pub(super) fn end_column(&mut self, x: i32) {
        self.spans.end_column(x);
        self.ends.push(self.openings.len() as u32);
    }

    /// The rows in which something at `depth` shows, in the strip's column `index`.
    pub fn open_rows(&self, index: usize, depth: f32) -> Range<i32> {
        let nearer = self.openings_of(index).iter().rfind(|opening| opening.depth <= depth);
        nearer.map_or(0..0, |opening| opening.rows.clone())
    }

    /// The rows that were covered from above and from below, on the way to a boundary at `depth`.
    pub fn rows_covered_at(&self, index: usize, depth: f32) -> [Range<i32>; 2] {
        let is_there = |pair: &&[Opening]| (pair[1].depth - depth).abs() < SAME_DEPTH_WITHIN;
        let Some([before, after]) = self.openings_of(index).windows(2).rfind(is_there) else {
            return [0..0, 0..0];
        };
        [before.rows.start..after.rows.start, after.rows.end..before.rows.end]
    }

    fn openings_of(&self, index: usize) -> &[Opening] {
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.openings[start as usize..self.ends[index] as usize]
    }
}
