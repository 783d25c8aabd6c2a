//! The eight ways out of a cell, and what a step costs.

use crate::content::Cell;

/// Costs are tenths of a cell.
pub const STRAIGHT: u32 = 10;
pub const DIAGONAL: u32 = 14;

/// The cells round one, clockwise from north, so that sides and corners come in turn.
pub const RING: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

pub fn in_cells(cost: u32) -> f32 {
    cost as f32 / STRAIGHT as f32
}

/// Toward one of [`RING`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heading(u8);

impl Heading {
    #[inline]
    pub fn out_of(self, cell: Cell) -> Cell {
        cell.moved(RING[usize::from(self.0 % 8)])
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 4)
    }

    #[inline]
    pub fn length(self) -> u32 {
        if self.0.is_multiple_of(2) { STRAIGHT } else { DIAGONAL }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Headings(u8);

impl Headings {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u8::MAX);
    const SIDES: u8 = 0b0101_0101;

    pub fn those(is_one: impl Fn(Heading) -> bool) -> Self {
        Self(Self::ALL.filter(|&heading| is_one(heading)).map(|heading| 1 << heading.0).sum())
    }

    pub fn with(self, heading: Heading) -> Self {
        Self(self.0 | 1 << heading.0)
    }

    /// Those of [`Cell::SIDES`] that are marked, and each corner that lies between two of them.
    #[inline]
    pub fn spanning([north, east, south, west]: [bool; 4]) -> Self {
        let sides = u8::from(north) | u8::from(east) << 2 | u8::from(south) << 4 | u8::from(west) << 6;
        Self(sides | (sides.rotate_left(1) & sides.rotate_right(1)))
    }

    /// Less `heading`, and any corner that is beside it.
    pub fn going_round(self, heading: Heading) -> Self {
        let own = 1_u8 << heading.0;
        let corners = (own.rotate_left(1) | own.rotate_right(1)) & !Self::SIDES;
        Self(self.0 & !own & !corners)
    }

    /// Whether each is next to another, all the way from the first to the last.
    pub fn are_one_arc(self) -> bool {
        (self.0 & !self.0.rotate_left(1)).count_ones() <= 1
    }

    /// Less each corner that does not lie between two of its sides.
    pub fn cutting_no_corner(self) -> Self {
        Self(self.0 & (Self::SIDES | (self.0.rotate_left(1) & self.0.rotate_right(1))))
    }

    #[inline]
    pub fn has(self, heading: Heading) -> bool {
        self.0 >> heading.0 & 1 == 1
    }

    #[inline]
    pub fn covers(self, others: Self) -> bool {
        others.0 & !self.0 == 0
    }

    #[inline]
    pub fn is_none(self) -> bool {
        self.0 == 0
    }

    pub fn sides_first(self) -> impl Iterator<Item = Heading> {
        Self(self.0 & Self::SIDES).chain(Self(self.0 & !Self::SIDES))
    }
}

impl Iterator for Headings {
    type Item = Heading;

    #[inline]
    fn next(&mut self) -> Option<Heading> {
        let first = Heading(self.0.trailing_zeros() as u8);
        let is_one = !self.is_none();
        self.0 &= self.0.wrapping_sub(1);
        is_one.then_some(first)
    }
}
