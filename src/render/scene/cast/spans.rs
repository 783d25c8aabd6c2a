//! Joining the floors and ceilings that columns find into horizontal spans, which paint faster.

use std::ops::Range;

use crate::assets::TextureId;
use crate::render::scene::tiling::Bands;

/// A level surface.
#[derive(Clone, Copy, PartialEq)]
pub struct Flat {
    pub height: f32,
    pub texture: TextureId,
}

#[derive(Clone, Copy)]
pub struct Span {
    pub y: u16,
    pub left: u16,
    pub right: u16,
    pub flat: Flat,
}

/// The rows of one column that show a flat.
#[derive(PartialEq)]
struct FlatRows {
    rows: Range<i32>,
    flat: Flat,
}

impl FlatRows {
    fn adjoins(&self, other: &Self) -> bool {
        self.flat == other.flat && (self.rows.start == other.rows.end || self.rows.end == other.rows.start)
    }

    /// Visits the rows in which `others` do not show the same flat.
    fn for_rows_not_in(&self, others: &[Self], mut visit: impl FnMut(usize)) {
        let mut y = self.rows.start;
        while y < self.rows.end {
            match others.iter().find(|other| other.rows.contains(&y) && other.flat == self.flat) {
                Some(other) => y = other.rows.end,
                None => {
                    visit(y as usize);
                    y += 1;
                }
            }
        }
    }
}

#[derive(Default)]
pub struct Spans {
    /// The finished spans of each band.
    pub bands: Vec<Vec<Span>>,
    tiling: Bands,
    previous: Vec<FlatRows>,
    current: Vec<FlatRows>,
    /// The column at which each row's open span began.
    starts: Vec<u16>,
}

impl Spans {
    pub(super) fn begin(&mut self, height: i32) {
        self.tiling = Bands::of_a_view(height);
        self.tiling.clear(&mut self.bands);
        self.starts.resize(height as usize, 0);
    }

    /// Notes that a flat shows in some rows of the column in hand.
    pub(super) fn cover(&mut self, rows: Range<i32>, flat: Flat) {
        let new = FlatRows { rows, flat };
        // The latest floor and the latest ceiling are all that it can join.
        match self.current.iter_mut().rev().take(2).find(|old| old.adjoins(&new)) {
            Some(old) => old.rows = old.rows.start.min(new.rows.start)..old.rows.end.max(new.rows.end),
            None => self.current.push(new),
        }
    }

    /// Closes the spans that do not go on into column `x`, and opens those that begin there.
    pub(super) fn end_column(&mut self, x: i32) {
        if self.current != self.previous {
            for old in &self.previous {
                old.for_rows_not_in(&self.current, |y| {
                    let span = Span { y: y as u16, left: self.starts[y], right: x as u16, flat: old.flat };
                    self.bands[self.tiling.holding(y)].push(span);
                });
            }
            for new in &self.current {
                new.for_rows_not_in(&self.previous, |y| self.starts[y] = x as u16);
            }
        }
        std::mem::swap(&mut self.previous, &mut self.current);
        self.current.clear();
    }
}
