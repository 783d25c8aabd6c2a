//! A value for each cell, for work that touches only a few of them.

use crate::content::{Cell, LONGEST_SIDE};

const PAGE_SIDE: usize = 16;
const PAGES_ACROSS: usize = LONGEST_SIDE.div_ceil(PAGE_SIDE);
const NO_PAGE: u16 = u16::MAX;

/// It costs as much as the part of the map that is written to. The rest reads as the default.
pub struct SparsePlane<T> {
    /// For each square of the largest map, and last for all that is outside it.
    page_numbers: Vec<u16>,
    pages: Vec<[T; PAGE_SIDE * PAGE_SIDE]>,
}

impl<T> Default for SparsePlane<T> {
    fn default() -> Self {
        Self { page_numbers: vec![NO_PAGE; PAGES_ACROSS * PAGES_ACROSS + 1], pages: Vec::with_capacity(4) }
    }
}

impl<T: Copy + Default> SparsePlane<T> {
    #[inline]
    pub fn get(&self, cell: Cell) -> T {
        let (square, place) = address(cell);
        self.pages.get(usize::from(self.page_numbers[square])).map_or_else(T::default, |page| page[place])
    }

    #[inline]
    pub fn entry(&mut self, cell: Cell) -> &mut T {
        let (square, place) = address(cell);
        if self.page_numbers[square] == NO_PAGE {
            self.add_page(square);
        }
        &mut self.pages[usize::from(self.page_numbers[square])][place]
    }

    #[cold]
    fn add_page(&mut self, square: usize) {
        self.page_numbers[square] = self.pages.len() as u16;
        self.pages.push([T::default(); _]);
    }
}

#[inline]
fn address(cell: Cell) -> (usize, usize) {
    let col = cell.col as u32 as usize;
    let row = cell.row as u32 as usize;
    let is_inside = col.max(row) < PAGES_ACROSS * PAGE_SIDE;
    let square = if is_inside {
        row / PAGE_SIDE * PAGES_ACROSS + col / PAGE_SIDE
    } else {
        PAGES_ACROSS * PAGES_ACROSS
    };
    (square, row % PAGE_SIDE * PAGE_SIDE + col % PAGE_SIDE)
}
