//! Joining the floors and ceilings that columns find into horizontal spans, which paint faster.

use std::ops::Range;

use super::paint::BAND_HEIGHT;
use crate::assets::TextureId;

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

type Cover = (Range<i32>, Flat);

#[derive(Default)]
pub struct Spans {
    /// The finished spans of each band.
    pub bands: Vec<Vec<Span>>,
    previous: Vec<Cover>,
    current: Vec<Cover>,
    /// The column at which each row's open span began.
    starts: Vec<u16>,
}

impl Spans {
    pub fn begin(&mut self, height: i32) {
        self.bands.resize_with((height as usize).div_ceil(BAND_HEIGHT), Vec::new);
        self.bands.iter_mut().for_each(Vec::clear);
        self.starts.resize(height as usize, 0);
    }

    /// Notes that a flat shows in some rows of the column in hand.
    pub fn cover(&mut self, rows: Range<i32>, flat: Flat) {
        let adjoins = |(other, same): &&mut Cover| {
            *same == flat && (other.start == rows.end || other.end == rows.start)
        };
        match self.current.iter_mut().rev().take(2).find(adjoins) {
            Some((other, _)) => *other = other.start.min(rows.start)..other.end.max(rows.end),
            None => self.current.push((rows, flat)),
        }
    }

    /// Closes the spans that do not go on into column `x`, and opens those that begin there.
    pub fn end_column(&mut self, x: i32) {
        if self.current != self.previous {
            for cover in &self.previous {
                for_rows_not_in(cover, &self.current, &mut |y| {
                    let span = Span { y: y as u16, left: self.starts[y], right: x as u16, flat: cover.1 };
                    self.bands[y / BAND_HEIGHT].push(span);
                });
            }
            for cover in &self.current {
                for_rows_not_in(cover, &self.previous, &mut |y| self.starts[y] = x as u16);
            }
        }
        std::mem::swap(&mut self.previous, &mut self.current);
        self.current.clear();
    }
}

/// Visits the rows of `cover` in which `others` do not show the same flat.
fn for_rows_not_in((rows, flat): &Cover, others: &[Cover], visit: &mut impl FnMut(usize)) {
    let mut y = rows.start;
    while y < rows.end {
        match others.iter().find(|(other, same)| other.contains(&y) && same == flat) {
            Some((other, _)) => y = other.end,
            None => {
                visit(y as usize);
                y += 1;
            }
        }
    }
}
