//! Joining the floors and ceilings that columns find into horizontal spans, which paint faster.

use std::ops::Range;

use crate::assets::TextureId;
use crate::render::scene::tiling::BAND_HEIGHT;

/// A level surface.
#[derive(Clone, Copy, PartialEq)]
pub struct Flat {
    /// Bits are quicker to compare.
    height_bits: u32,
    pub texture: TextureId,
}

impl Flat {
    pub fn new(height: f32, texture: TextureId) -> Self {
        Self { height_bits: height.to_bits(), texture }
    }

    pub fn height(self) -> f32 {
        f32::from_bits(self.height_bits)
    }
}

#[derive(Clone, Copy)]
pub struct Span {
    pub y: u16,
    pub left: u16,
    pub right: u16,
    pub flat: Flat,
}

/// The rows of one column that show a flat.
#[derive(Clone, Copy, PartialEq)]
struct Patch {
    top: u16,
    bottom: u16,
    flat: Flat,
}

impl Patch {
    #[inline(always)]
    fn holds(&self, other: &Self) -> bool {
        self.flat == other.flat && self.top <= other.top && other.bottom <= self.bottom
    }
}

/// The patches of each column, from the nearest to the furthest.
#[derive(Default)]
struct Patches(Vec<Vec<Patch>>);

impl Patches {
    fn begin(&mut self, columns: usize) {
        self.0.resize_with(columns, Vec::new);
        self.0.iter_mut().for_each(Vec::clear);
    }

    #[inline(always)]
    fn add(&mut self, column: usize, rows: Range<i32>, flat: Flat) {
        let new = Patch { top: rows.start as u16, bottom: rows.end as u16, flat };
        let patches = &mut self.0[column];
        match patches.last_mut() {
            Some(last) if last.flat == flat && last.top == new.bottom => last.top = new.top,
            Some(last) if last.flat == flat && last.bottom == new.top => last.bottom = new.bottom,
            _ => patches.push(new),
        }
    }
}

#[derive(Default)]
pub struct Spans {
    /// The finished spans of each band.
    pub bands: Vec<Vec<Span>>,
    columns: Range<usize>,
    floors: Patches,
    ceilings: Patches,
    /// The column at which each row's open span began.
    starts: Vec<u16>,
}

impl Spans {
    pub(super) fn begin(&mut self, columns: Range<usize>, height: usize) {
        self.bands.resize_with(height.div_ceil(BAND_HEIGHT), Vec::new);
        self.bands.iter_mut().for_each(Vec::clear);
        self.floors.begin(columns.len());
        self.ceilings.begin(columns.len());
        self.starts.resize(height, 0);
        self.columns = columns;
    }

    #[inline(always)]
    pub(super) fn cover_floor(&mut self, x: usize, rows: Range<i32>, flat: Flat) {
        self.floors.add(x - self.columns.start, rows, flat);
    }

    #[inline(always)]
    pub(super) fn cover_ceiling(&mut self, x: usize, rows: Range<i32>, flat: Flat) {
        self.ceilings.add(x - self.columns.start, rows, flat);
    }

    /// Makes the spans, once every column is covered.
    #[inline(never)]
    pub(super) fn join(&mut self) {
        for patches in [&self.floors, &self.ceilings] {
            let mut previous: &[Patch] = &[];
            // An empty column past the last closes every span.
            let columns = patches.0.iter().map(Vec::as_slice).chain([previous]);
            for (x, current) in (self.columns.start as u16..).zip(columns) {
                for (index, old) in previous.iter().enumerate() {
                    for_rows_not_in(current, index, old, |y| {
                        let span = Span { y, left: self.starts[usize::from(y)], right: x, flat: old.flat };
                        self.bands[usize::from(y) / BAND_HEIGHT].push(span);
                    });
                }
                for (index, new) in current.iter().enumerate() {
                    for_rows_not_in(previous, index, new, |y| self.starts[usize::from(y)] = x);
                }
                previous = current;
            }
        }
    }
}

/// Visits the rows of `patch` in which `others` do not show the same flat. It is most likely the one at `index`.
#[inline(always)]
fn for_rows_not_in(others: &[Patch], index: usize, patch: &Patch, mut visit: impl FnMut(u16)) {
    if others.get(index).is_some_and(|other| other.holds(patch)) {
        return;
    }
    let mut y = patch.top;
    while y < patch.bottom {
        let shows_it = |other: &&Patch| other.flat == patch.flat && (other.top..other.bottom).contains(&y);
        match others.iter().find(shows_it) {
            Some(other) => y = other.bottom,
            None => {
                visit(y);
                y += 1;
            }
        }
    }
}
