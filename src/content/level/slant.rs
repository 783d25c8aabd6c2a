//! The shape of a slanted cell.
//!
//! Its diagonal cuts off a wedge. The wedge is either solid, or belongs to the cell beside it and has that
//! cell's floor. So whatever asks what is at a spot gets one whole cell for an answer.

use glam::Vec2;

use crate::content::basics::Cell;

/// How far from the diagonal a body stands that is in the middle of the cell's own half.
const STANDS_OFF: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slant {
    /// Which of [`Cell::CORNERS`] is in the wedge.
    pub(super) corner: u8,
    /// Which of [`Cell::SIDES`] the wedge belongs to. With none, it is solid.
    pub(super) owner: Option<u8>,
    /// Whether something stands at the far corner, so that the way past is narrower than a cell.
    pub is_pinched: bool,
    /// Whether its neighbours leave it unclear which half is the wedge.
    pub(super) is_a_guess: bool,
}

impl Slant {
    /// The width of the way past one that is pinched.
    pub const NARROWEST: f32 = std::f32::consts::FRAC_1_SQRT_2;

    pub fn is_solid(self) -> bool {
        self.owner.is_none()
    }

    /// From the middle of the cell to twice as far as the wedge's corner.
    pub fn toward_wedge(self) -> Vec2 {
        let (cols, rows) = Cell::CORNERS[usize::from(self.corner)];
        Vec2::new(cols as f32, rows as f32)
    }

    /// The two of [`Cell::SIDES`] that the wedge lies along.
    pub fn wedge_sides(self) -> [usize; 2] {
        let first = usize::from(self.corner);
        [first, (first + 1) % 4]
    }

    pub fn own_sides(self) -> [usize; 2] {
        self.wedge_sides().map(Cell::opposite)
    }

    /// The cell that the wedge of `cell` is part of.
    pub fn wedge_owner(self, cell: Cell) -> Cell {
        self.owner.map_or(Cell::OUTSIDE, |side| cell.moved(Cell::SIDES[usize::from(side)]))
    }

    /// The cell whose ground lies along one side of `cell`.
    #[inline]
    pub fn ground_along(self, cell: Cell, side: usize) -> Cell {
        if self.wedge_sides().contains(&side) { self.wedge_owner(cell) } else { cell }
    }

    /// Above 0 in the wedge, and 1 at its corner.
    #[inline]
    pub fn depth(self, cell: Cell, spot: Vec2) -> f32 {
        (spot - cell.middle()).dot(self.toward_wedge())
    }

    /// Where a body stands in the cell's own half.
    pub fn middle(self, cell: Cell) -> Vec2 {
        cell.middle() - self.toward_wedge() * STANDS_OFF
    }

    pub fn nearest_on_the_diagonal(self, cell: Cell, spot: Vec2) -> Vec2 {
        let along = self.toward_wedge().perp();
        let share = (spot - cell.middle()).dot(along) / 2.0;
        cell.middle() + along * share.clamp(-0.5, 0.5)
    }

    /// The point of each half that is nearest to `spot`: the cell's own, then the wedge.
    pub fn nearest_in_halves(self, cell: Cell, spot: Vec2) -> [Vec2; 2] {
        let in_the_square = cell.nearest_to(spot);
        let on_the_diagonal = self.nearest_on_the_diagonal(cell, spot);
        if self.depth(cell, in_the_square) > 0.0 {
            [on_the_diagonal, in_the_square]
        } else {
            [in_the_square, on_the_diagonal]
        }
    }
}
